#include "ui/widgets/tools/mesh/index_list.h"

#include "core/io/translate.h"
#include "ui/widgets/controls/long_table.h"
#include "ui/widgets/controls/small_parts.h"

#include <QVBoxLayout>

namespace pipelens {

class IndexList::Rows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Tells whether anything has changed.
    bool show(const MeshPtr& mesh, int count, bool shortIndices) {
        if (mesh == mesh_ && count == count_ && shortIndices == short_)
            return false;
        beginResetModel();
        mesh_ = mesh;
        count_ = count;
        short_ = shortIndices;
        endResetModel();
        return true;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : count_;
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : 4;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignCenter);
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == 0)
            return QString::number(index.row());
        const Index vertex = (*mesh_->indices())[3 * std::size_t(index.row()) + index.column() - 1];
        const Index stored = short_ ? std::uint16_t(vertex) : vertex;
        return (stored != vertex ? "≠ " : "") + QString::number(stored);
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical || role != Qt::DisplayRole)
            return {};
        return section == 0 ? Tr::tr("Triangle") : "p" + QString::number(section - 1);
    }

private:
    MeshPtr mesh_;
    int count_ = 0;
    bool short_ = false;
};

IndexList::IndexList(Document& shown)
    : ToolWidget(shown), rows_(new Rows(this)), table_(new LongTable(*rows_, {1, 1, 1, 1})) {
    table_->setObjectName("indexList");
    table_->setAccessibleName(Tr::tr("Indices"));
    stackIn(*this, {table_})->setContentsMargins({});
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (rows.isEmpty())
                    return;
                Selection selection = document.selection();
                selection.face = document.object().mesh->faceOfTriangle(rows.first().top());
                document.select(selection);
            });
}

void IndexList::refresh() {
    const Scene& scene = *document.scene();
    const MeshPtr& mesh = document.object().mesh;
    double reached = std::round(double(scene.triangleCount()) * scene.draw.progress);
    for (const Object& earlier : std::span(scene.objects).first(document.selection().object))
        reached -= double(earlier.mesh->triangleCount());
    const int count = int(std::clamp(reached, 0.0, double(mesh->triangleCount())));
    if (rows_->show(mesh, count, scene.draw.indexBits == IndexBits::Bits16) && scene.draw.progress < 1)
        table_->scrollToBottom();

    const std::optional<Index> face = document.selection().face;
    const QModelIndexList selected = table_->selectionModel()->selectedRows();
    if (!face) {
        table_->clearSelection();
    } else if (selected.isEmpty() || mesh->faceOfTriangle(selected.first().row()) != *face) {
        const QModelIndex row = rows_->index(int(mesh->data().firstTriangle(*face)), 0);
        table_->setCurrentIndex(row);
        table_->scrollTo(row);
    }
}

} // namespace pipelens
