#include "ui/widgets/window/faces/face_model.h"

#include "core/io/translate.h"
#include "ui/document/document.h"

namespace pipelens {
namespace {

QString signedNumber(double value, int decimals) {
    const QString digits = value != 0 && std::abs(value) < 0.001
                               ? QString::number(value, 'e', 1).replace(u'-', u'−')
                               : QString::fromStdString(fixedNumber(value, decimals));
    return value > 0 ? '+' + digits : digits;
}

/// Among faces that face the same way, those for which a short cut is wrong come first.
double faceSortKey(const Verdict& verdict, int column, double zSign) {
    if (column == FaceModel::FacingColumn)
        return 2 * int(verdict.facing) + (verdict.nzWrong() || verdict.zzWrong() ? 0 : 1);
    return zSign * (column == FaceModel::Nz ? verdict.nz.value_or(0) : verdict.zz);
}

} // namespace

FaceModel::FaceModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document), job_([this](Survey done) {
          if (done.faceCount == subject_.mesh->faceCount()) {
              survey_ = std::move(done);
              announce();
          }
      }) {
    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &FaceModel::survey);
}

void FaceModel::refresh() {
    const Scene& scene = *document_.scene();
    const std::size_t object = document_.selection().object;
    const Subject now{document_.object().mesh, document_.chain().viewFromModel(object),
                      document_.chain().glProjection, scene.show.zIntoScreen ? -1.0 : 1.0,
                      document_.view().hidden == Hidden::Facing};
    if (now == subject_)
        return;
    const bool otherRows = int(now.mesh->faceCount()) != rowCount();
    if (otherRows)
        beginResetModel();
    if (otherRows || now.concealed)
        survey_.reset();
    subject_ = now;
    judge_.emplace(scene, document_.chain(), object);
    if (otherRows)
        endResetModel();

    if (!large() && !job_.busy()) {
        survey();
        return;
    }
    if (!pause_.isActive())
        pause_.start();
    announce();
}

bool FaceModel::large() const {
    return subject_.mesh->faceCount() > (sortColumn_ == Number ? 10000 : 3000);
}

void FaceModel::survey() {
    job_.request(
        [judge = *judge_, count = subject_.mesh->faceCount(), zSign = subject_.zSign,
         descending = descending_, column = subject_.concealed ? int(Number) : sortColumn_] {
            Survey result{judge.counts(), count, descending};
            if (column == Number)
                return result;
            std::vector<std::pair<double, Index>> keyed(count);
            for (Index face = 0; face < count; ++face)
                keyed[face] = {(descending ? -1 : 1) * faceSortKey(judge(face), column, zSign), face};
            std::ranges::sort(keyed);
            result.faceOfRow.resize(count);
            result.rowOfFace.resize(count);
            for (Index row = 0; row < count; ++row) {
                result.faceOfRow[row] = keyed[row].second;
                result.rowOfFace[keyed[row].second] = row;
            }
            return result;
        },
        large());
}

void FaceModel::announce() {
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

void FaceModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = std::max(column, 0);
    descending_ = order == Qt::DescendingOrder;
    if (judge_)
        survey();
}

Index FaceModel::faceAt(int row) const {
    if (survey_ && !survey_->faceOfRow.empty() && !subject_.concealed)
        return survey_->faceOfRow[row];
    return survey_ && survey_->reversed ? rowCount() - 1 - row : row;
}

int FaceModel::rowOf(Index face) const {
    if (survey_ && !survey_->rowOfFace.empty() && !subject_.concealed)
        return int(survey_->rowOfFace[face]);
    return int(faceAt(int(face)));
}

std::optional<FacingCounts> FaceModel::counts() const {
    return survey_ && !subject_.concealed ? std::optional(survey_->counts) : std::nullopt;
}

int FaceModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !subject_.mesh ? 0 : int(subject_.mesh->faceCount());
}

int FaceModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString FaceModel::cellText(const Verdict& verdict, int column) const {
    if (column == FacingColumn)
        return toQString(facingTitle(verdict.facing));
    if (column == Zz)
        return signedNumber(subject_.zSign * verdict.zz, 3);
    return verdict.nz ? signedNumber(subject_.zSign * *verdict.nz, 3) : QString("–");
}

QVariant FaceModel::data(const QModelIndex& index, int role) const {
    const Index face = faceAt(index.row());
    if (index.column() == Number || subject_.concealed) {
        const QString text = index.column() == Number ? QString::number(face) : QString("?");
        return role == Qt::DisplayRole ? text : QVariant();
    }
    const Verdict verdict = (*judge_)(face);
    const bool wrong =
        (index.column() == Nz && verdict.nzWrong()) || (index.column() == Zz && verdict.zzWrong());
    switch (role) {
    case Qt::DisplayRole: return cellText(verdict, index.column());
    case Qt::ToolTipRole: return wrong ? Tr::tr("This short cut disagrees with OpenGL.") : QVariant();
    case WrongRole: return wrong;
    case BarRole: return index.column() == Nz ? subject_.zSign * verdict.nz.value_or(0) : QVariant();
    default: return {};
    }
}

QVariant FaceModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::DisplayRole)
        return std::array<QString, ColumnCount>{Tr::tr("Face"), "nz", "zz", Tr::tr("facing")}[section];
    if (role == Qt::ToolTipRole) {
        return std::array{Tr::tr("Counted from 0, in the order of the file."),
                          Tr::tr("z of the face's unit normal in view space."),
                          Tr::tr("z of (p1 − p0) × (p2 − p0) in view space."),
                          Tr::tr("What OpenGL decides, from the winding on the screen.")}[section];
    }
    return {};
}

} // namespace pipelens
