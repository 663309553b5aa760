#pragma once

#include <QTableWidget>

namespace pipelens {

/// A small table to read, exactly as high as its rows. Changing a number costs no layout.
class Readout : public QTableWidget {
public:
    /// With no headings, `columns` says how many there are.
    Readout(const QString& name, const QString& title, int rows, int columns,
            const QStringList& headings = {});

    /// An invalid colour is the palette's.
    void put(int row, int column, const QString& text, const QColor& color = {}, bool bold = false);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void changeEvent(QEvent* event) override;

private:
    void fitRows();
};

} // namespace pipelens
