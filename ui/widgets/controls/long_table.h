#pragma once

#include <QTableView>

namespace pipelens {

/// A compact table of rows that does nothing for each of them, so that it can have millions.
class LongTable : public QTableView {
public:
    /// The columns divide the width in the ratio of `shares`.
    LongTable(QAbstractItemModel& rows, std::vector<int> shares);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    void keyboardSearch(const QString& /*search*/) override {}

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 3; }

    std::vector<int> shares_;
};

} // namespace pipelens
