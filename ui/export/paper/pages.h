// A4 pages of selectable text and figures, filled from the top down.
#pragma once

#include "ui/export/figure.h"
#include "ui/export/pdf_output.h"

#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

namespace pipelens {

/// Lengths are in 96ths of an inch, from the top left corner of the type area.
class Pages {
public:
    static constexpr double width = 680;
    static constexpr double height = 1000;
    static constexpr int bodySize = 14;
    static constexpr QRgb mutedInk = 0x566173;
    static constexpr QRgb accentInk = 0x1f4fb0;

    using Block = std::unique_ptr<QTextDocument>;

    Pages(QIODevice& file, const QString& title);

    static Block plain(const QString& words, double room = width, int size = bodySize, bool bold = false);
    static Block markdown(const QString& words);
    static double heightOf(const Block& block) { return block->isEmpty() ? 0 : block->size().height(); }

    /// Starts a new page unless this much is left, or nothing would fit on any.
    void reserve(double needed);
    /// Runs on over as many pages as it needs.
    void write(const Block& block, QRgb ink = 0);
    /// On one line with the words before it.
    void writeMatrix(const QString& before, const Mat4& matrix, QRgb ink);
    static double matrixHeight() { return 4 * 1.3 * bodySize + 8; }
    void rule();
    /// Leaves `y` where it is.
    std::optional<Problem> draw(const Figure& figure, const QRectF& area);

    double y = 0;

private:
    void beginPage();

    PdfOutput output_;
    QPdfWriter pdf_{&output_};
    QPainter painter_;
    QString title_;
    int page_ = 0;
};

} // namespace pipelens
