#include "ui/widgets/window/faces/face_table.h"

#include "core/io/translate.h"
#include "ui/widgets/controls/long_table.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/window/faces/face_model.h"

#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace pipelens {
namespace {

class FaceCellPainter : public QStyledItemDelegate {
public:
    FaceCellPainter(const Document& document, QObject* parent)
        : QStyledItemDelegate(parent), document_(document) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool wrong = index.data(FaceModel::WrongRole).toBool();
        const QColor warning = document_.theme().color(Ink::Warning);
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        const QColor ink = selected ? option.palette.highlightedText().color()
                           : wrong  ? warning
                                    : option.palette.text().color();

        QRect cell = option.rect.adjusted(4, 0, -4, 0);
        if (const QVariant bar = index.data(FaceModel::BarRole); bar.isValid()) {
            const double reach = cell.width() / 8.0;
            const QPointF zero(cell.right() - reach, cell.top() + 2);
            const QColor side =
                bar.toDouble() > 0 ? option.palette.highlight().color() : document_.theme().color(Ink::Ghost);
            painter->fillRect(
                QRectF(zero + QPointF(0, 3), QSizeF(reach * bar.toDouble(), cell.height() - 10)).normalized(),
                selected ? ink : side);
            painter->fillRect(QRectF(zero, QSizeF(1, cell.height() - 4)), ink);
            cell.setRight(int(zero.x() - reach) - 4);
        }
        painter->setPen(ink);
        const Qt::Alignment align =
            index.column() == FaceModel::FacingColumn ? Qt::AlignHCenter : Qt::AlignRight;
        painter->drawText(cell, int(align | Qt::AlignVCenter) | Qt::TextDontClip,
                          (wrong ? "≠ " : "") + index.data().toString());
    }

private:
    const Document& document_;
};

} // namespace

FaceTable::FaceTable(Document& shown)
    : ToolWidget(shown), model_(new FaceModel(shown, this)), table_(new LongTable(*model_, {11, 21, 16, 17})),
      counts_(plainLabel()) {
    table_->setObjectName("faceTable");
    table_->setAccessibleName(Tr::tr("Faces"));
    table_->setItemDelegate(new FaceCellPainter(document, table_));
    table_->horizontalHeader()->setSortIndicator(FaceModel::Number, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    // The header takes no keys, so the context menu sorts too.
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (int column = 0; column < FaceModel::ColumnCount; ++column) {
        const QString name = model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        table_->addAction(Tr::tr("Sort by %1").arg(name), this,
                          [this, column] { table_->sortByColumn(column, Qt::AscendingOrder); });
    }
    counts_->setObjectName("faceCounts");
    stackIn(*this, {table_, counts_})->setStretch(0, 1);

    connect(model_, &FaceModel::dataChanged, this, [this] {
        showCounts();
        showSelection();
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (following_ || rows.isEmpty())
                    return;
                Selection selection = document.selection();
                scrolledTo_ = selection.face = model_->faceAt(rows.first().top());
                document.select(selection);
            });
}

void FaceTable::refresh() {
    const int rows = model_->rowCount();
    model_->refresh();
    if (model_->rowCount() != rows) { // another mesh
        table_->scrollToTop();
        scrolledTo_.reset();
    }
    showCounts();
    showSelection();
}

void FaceTable::showCounts() {
    QString text = Tr::tr("Faces: %1").arg(model_->rowCount()) + '\n';
    if (const auto counts = model_->counts()) {
        text = Tr::tr("%1 front, %2 back").arg(counts->front).arg(counts->back);
        if (counts->edgeOn > 0)
            text += " · " + Tr::tr("%1 edge-on").arg(counts->edgeOn);
        if (counts->degenerate > 0)
            text += " · " + Tr::tr("%1 of no area").arg(counts->degenerate);
        text += '\n' + Tr::tr("nz calls %1 front").arg(counts->nzFront);
        if (counts->nzWrong + counts->zzWrong > 0)
            text += " · " + Tr::tr("≠ wrong: nz %1, zz %2").arg(counts->nzWrong).arg(counts->zzWrong);
    }
    counts_->setText(text);
}

void FaceTable::showSelection() {
    const QScopedValueRollback guard(following_, true);
    const std::optional<Index> face = document.selection().face;
    const bool listed = face && int(*face) < model_->rowCount();
    const QModelIndex row = listed ? model_->index(model_->rowOf(*face), 0) : QModelIndex();
    table_->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect |
                                                       QItemSelectionModel::Rows);
    if (std::exchange(scrolledTo_, face) != face && listed)
        table_->scrollTo(row);
}

} // namespace pipelens
