#include "ui/export/paper/pages.h"

#include "core/teach/figures.h"
#include "ui/export/paper/lesson_text.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

namespace pipelens {
namespace {

QFont pageFont(int size, bool bold = false) {
    QFont font = Theme().font(1, bold);
    font.setPixelSize(size);
    return font;
}

Pages::Block emptyBlock(const QFont& font, double room) {
    auto block = std::make_unique<QTextDocument>();
    block->setDefaultFont(font);
    block->setDocumentMargin(0);
    block->setUseDesignMetrics(true);
    block->setTextWidth(room);
    return block;
}

/// The lowest edge of a line of text that is not below `limit`.
double lastBreakAbove(const QTextDocument& text, double limit) {
    double lowest = 0;
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        const double top = text.documentLayout()->blockBoundingRect(block).top();
        for (int line = 0; line < block.layout()->lineCount(); ++line) {
            if (const double bottom = top + block.layout()->lineAt(line).rect().bottom(); bottom <= limit)
                lowest = std::max(lowest, bottom);
        }
    }
    return lowest;
}

} // namespace

Pages::Pages(QIODevice& file, const QString& title) : output_(file), title_(title.simplified()) {
    pdf_.setCreator("Pipelens");
    pdf_.setTitle(title_);
    pdf_.setResolution(96);
    pdf_.setPageSize(QPageSize(QPageSize::A4));
    pdf_.setPageMargins({});
    painter_.begin(&pdf_);
    painter_.translate((pdf_.width() - width) / 2, 52);
    beginPage();
}

void Pages::beginPage() {
    if (page_++ > 0)
        pdf_.newPage();
    y = 0;
    const QRectF foot(0, height + 14, width, 20);
    painter_.setFont(pageFont(11));
    painter_.setPen(QColor(mutedInk));
    painter_.drawText(foot, Qt::AlignLeft,
                      painter_.fontMetrics().elidedText(title_, Qt::ElideRight, int(width) - 60));
    painter_.drawText(foot, Qt::AlignRight, QString::number(page_));
}

Pages::Block Pages::plain(const QString& words, double room, int size, bool bold) {
    Block block = emptyBlock(pageFont(size, bold), room);
    block->setPlainText(words);
    return block;
}

Pages::Block Pages::markdown(const QString& words) {
    Block block = emptyBlock(pageFont(bodySize), width);
    setLessonText(*block, words);
    return block;
}

void Pages::reserve(double needed) {
    if (y + needed > height && (needed <= height || y > height / 2))
        beginPage();
}

void Pages::write(const Block& block, QRgb ink) {
    const double total = heightOf(block);
    for (double done = 0; done < total;) {
        const double room = height - y;
        double end = total - done <= room ? total : lastBreakAbove(*block, done + room);
        if (end <= done && y == 0)
            end = done + room;
        if (end > done) {
            QAbstractTextDocumentLayout::PaintContext context;
            context.palette.setColor(QPalette::Text, QColor(ink));
            painter_.save();
            painter_.translate(0, y - done);
            if (end - done < total) {
                context.clip = QRectF(0, done + 1, width, end - done - 2);
                painter_.setClipRect(context.clip.adjusted(0, -1, 0, 1));
            }
            block->documentLayout()->draw(&painter_, context);
            painter_.restore();
            y += end - done;
            done = end;
        }
        if (done < total)
            beginPage();
    }
}

void Pages::writeMatrix(const QString& before, const Mat4& matrix, QRgb ink) {
    constexpr double column = 3.4 * bodySize;
    painter_.setFont(pageFont(bodySize));
    painter_.setPen(QPen(QColor(ink), 1));
    const double left = QFontMetricsF(painter_.font()).horizontalAdvance(before) + 6;
    const QRectF box(left, y + 4, 4 * column + 12, matrixHeight() - 8);
    painter_.drawText(QRectF(0, box.top(), left, box.height()), Qt::AlignVCenter | Qt::TextDontClip, before);
    for (int row = 0; row < 4; ++row) {
        for (int at = 0; at < 4; ++at) {
            const QRectF cell(left + at * column, box.top() + row * box.height() / 4, column,
                              box.height() / 4);
            painter_.drawText(cell, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                              QString::fromStdString(plainNumber(matrix[at][row])));
        }
    }
    for (const auto& [x, serif] : {std::pair(box.left(), 5.0), std::pair(box.right(), -5.0)})
        painter_.drawPolyline(QPolygonF(
            {{x + serif, box.top()}, {x, box.top()}, {x, box.bottom()}, {x + serif, box.bottom()}}));
    y += matrixHeight();
}

void Pages::rule() {
    painter_.setPen(QPen(QColor(0xb8c0cc), 0.8));
    painter_.drawLine(QLineF(0, y + 6, width, y + 6));
    y += 14;
}

std::optional<Problem> Pages::draw(const Figure& figure, const QRectF& area) {
    return paintFigure(painter_, area, figure, {2, true});
}

} // namespace pipelens
