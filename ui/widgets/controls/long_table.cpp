#include "ui/widgets/controls/long_table.h"

#include <QHeaderView>

#include <numeric>

namespace pipelens {

LongTable::LongTable(QAbstractItemModel& rows, std::vector<int> shares) : shares_(std::move(shares)) {
    setModel(&rows);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setAutoScroll(false); // a live sort moves the selected row, and must not drag the view along
    setShowGrid(false);
    setAlternatingRowColors(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(lineHeight());
}

QSize LongTable::sizeHint() const {
    return minimumSizeHint();
}

QSize LongTable::minimumSizeHint() const {
    return {100, 5 * lineHeight()};
}

void LongTable::resizeEvent(QResizeEvent* event) {
    if (verticalHeader()->defaultSectionSize() != lineHeight())
        verticalHeader()->setDefaultSectionSize(lineHeight());
    const int total = std::accumulate(shares_.begin(), shares_.end(), 0);
    for (int column = 0; column < int(shares_.size()); ++column)
        setColumnWidth(column, viewport()->width() * shares_[column] / total);
    QTableView::resizeEvent(event);
}

void LongTable::keyPressEvent(QKeyEvent* event) {
    QTableView::keyPressEvent(event);
    scrollTo(currentIndex());
}

} // namespace pipelens
