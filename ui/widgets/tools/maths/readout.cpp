#include "ui/widgets/tools/maths/readout.h"

#include <QEvent>
#include <QHeaderView>

namespace pipelens {

Readout::Readout(const QString& name, const QString& title, int rows, int columns,
                 const QStringList& headings)
    : QTableWidget(rows, columns) {
    setObjectName(name);
    setAccessibleName(title);
    setHorizontalHeaderLabels(headings);
    horizontalHeader()->setVisible(!headings.isEmpty());
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    verticalHeader()->hide();
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (int cell = 0; cell < rows * columns; ++cell) {
        auto* entry = new QTableWidgetItem;
        entry->setTextAlignment(Qt::AlignCenter);
        setItem(cell / columns, cell % columns, entry);
    }
    fitRows();
}

void Readout::put(int row, int column, const QString& text, const QColor& color, bool bold) {
    QTableWidgetItem& entry = *item(row, column);
    entry.setText(text);
    entry.setData(Qt::ForegroundRole, color.isValid() ? QVariant(QBrush(color)) : QVariant());
    QFont weight;
    weight.setBold(true);
    entry.setData(Qt::FontRole, bold ? QVariant(weight) : QVariant());
}

QSize Readout::sizeHint() const {
    const int heading = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
    return {fontMetrics().horizontalAdvance("−00.000") * columnCount(),
            heading + verticalHeader()->length() + 2 * frameWidth()};
}

void Readout::changeEvent(QEvent* event) {
    QTableWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitRows();
}

void Readout::fitRows() {
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    updateGeometry();
}

} // namespace pipelens
