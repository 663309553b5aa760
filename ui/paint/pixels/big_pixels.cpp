#include "ui/paint/pixels/big_pixels.h"

#include "core/io/translate.h"

#include <QPainter>

namespace pipelens {
namespace {

constexpr int mostPixelShapes = 160 * 120;
constexpr double smallestLinedCell = 6;
constexpr double smallestDottedCell = 10;

QPointF placeOn(const PixelFrame& frame, Vec2 cell) {
    const Vec2 at = frame.place(cell);
    return {at.x, at.y};
}

QRectF pictureRect(const PixelFrame& frame) {
    return {0, 0, frame.size.x, frame.size.y};
}

QRectF cellsRect(const PixelFrame& frame, Size from, Size to) {
    return {placeOn(frame, from), placeOn(frame, to)};
}

void paintPixelShapes(QPainter& painter, const QImage& image, const PixelFrame& frame) {
    const Size first = frame.cellAt({0, 0}), last = frame.cellAt(frame.size);
    // Viewers antialias each shape by itself, and the paper would show between them. So a run reaches a
    // little under the opaque ones that follow it.
    const double overlap = std::min(0.7, frame.cellSize().x / 4);
    const auto opaque = [&](int x, int y) { return image.valid(x, y) && qAlpha(image.pixel(x, y)) == 255; };
    for (int y = first.y; y <= last.y; ++y) {
        for (int begin = first.x, end = begin; begin <= last.x; begin = end) {
            bool coveredBelow = true;
            for (; end <= last.x && image.pixel(end, y) == image.pixel(begin, y); ++end)
                coveredBelow = coveredBelow && opaque(end, y + 1);
            const QRectF run = cellsRect(frame, {begin, y}, {end, y + 1})
                                   .adjusted(0, 0, opaque(end, y) ? overlap : 0, coveredBelow ? overlap : 0);
            if (qAlpha(image.pixel(begin, y)) > 0)
                painter.fillRect(run & pictureRect(frame), image.pixelColor(begin, y));
        }
    }
}

} // namespace

void paintBigPixels(QPainter& painter, const QImage& image, PixelFrame frame, bool asShapes) {
    if (image.isNull())
        return;
    frame.grid = {image.width(), image.height()};
    const Size first = frame.cellAt({0, 0}), end = frame.cellAt(frame.size) + 1;
    const QImage visible = image.copy(first.x, first.y, end.x - first.x, end.y - first.y);
    const QRectF target = cellsRect(frame, first, end);
    if (!asShapes) {
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
        painter.setClipRect(pictureRect(frame), Qt::IntersectClip);
        painter.drawImage(target, visible);
        painter.restore();
    } else if (visible.width() * visible.height() <= mostPixelShapes) {
        paintPixelShapes(painter, image, frame);
    } else {
        // Viewers smooth an image, so each pixel goes in as a block.
        const int block = std::max(1, 2400 / std::max(visible.width(), visible.height()));
        const QImage blocks = visible.scaled(visible.size() * block);
        const double scale = blocks.width() / target.width(), downScale = blocks.height() / target.height();
        const QRectF inside(-target.left() * scale, -target.top() * downScale, frame.size.x * scale,
                            frame.size.y * downScale);
        painter.drawImage(pictureRect(frame), blocks.copy(inside.toRect()));
    }
}

void paintPixelGrid(QPainter& painter, const PixelFrame& frame, const Theme& theme, bool centres) {
    const double cell = std::min(frame.cellSize().x, frame.cellSize().y);
    if (cell < smallestLinedCell)
        return;
    const Size first = frame.cellAt({0, 0}), last = frame.cellAt(frame.size);
    QList<QLineF> lines;
    for (int x = first.x + 1; x <= last.x; ++x)
        lines << QLineF(frame.place({x, 0}).x, 0, frame.place({x, 0}).x, frame.size.y);
    for (int y = first.y + 1; y <= last.y; ++y)
        lines << QLineF(0, frame.place({0, y}).y, frame.size.x, frame.place({0, y}).y);
    painter.setPen(QPen(QColor(120, 126, 138, 110), 0.8, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
    if (!centres || cell < smallestDottedCell)
        return;

    QPolygonF dots;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (const QPointF dot = placeOn(frame, Vec2(x, y) + 0.5); pictureRect(frame).contains(dot))
                dots << dot;
        }
    }
    // A dark dot in a light one shows on any colour.
    const double size = std::clamp(cell / 7, 1.8, 6 * theme.scale);
    for (const auto& [color, diameter] :
         {std::pair(QColor(255, 255, 255, 150), 1.7 * size), {QColor(60, 68, 84), size}}) {
        painter.setPen(QPen(color, diameter, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(dots);
    }
}

void paintSelectedPixel(QPainter& painter, const PixelFrame& frame, const Theme& theme, Size pixel) {
    const QRectF cell = cellsRect(frame, pixel, pixel + 1) & pictureRect(frame);
    if (cell.isEmpty())
        return;
    const double width = 1.8 * theme.lineWidth();
    const double out = width / 2 + std::max(0.0, 4 - frame.cellSize().x / 2);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, width + 2.5), QPen(theme.color(Ink::Selection), width)}) {
        painter.setPen(pen);
        painter.drawRect(cell.adjusted(-out, -out, out, out));
    }
}

void paintLegend(QPainter& painter, const std::vector<LegendEntry>& entries, const QRectF& room,
                 const Theme& theme) {
    if (entries.empty())
        return;
    painter.setFont(theme.font(0.9));
    const QFontMetricsF metrics(painter.font(), painter.device());
    const double swatch = painter.font().pixelSize(), gap = swatch / 3;
    const auto widthOf = [&](const LegendEntry& entry) {
        return swatch +
               (entry.meaning.empty() ? 0 : 4 * gap + metrics.horizontalAdvance(toQString(entry.meaning)));
    };
    double width = 0;
    for (const LegendEntry& entry : entries)
        width += widthOf(entry);

    painter.save();
    painter.translate(room.center());
    const double shrink = std::min(1.0, room.width() / (width + 2 * gap));
    painter.scale(shrink, shrink);
    QColor patch = theme.paper;
    patch.setAlphaF(patch.alphaF() * 0.85F);
    painter.fillRect(QRectF(-width / 2 - gap, -0.8 * swatch, width + 2 * gap, 1.6 * swatch), patch);
    double x = gap - width / 2;
    for (const LegendEntry& entry : entries) {
        painter.setPen(QPen(theme.color(Ink::Muted), 1));
        painter.setBrush(entry.color);
        painter.drawRect(QRectF(x, -swatch / 2, swatch, swatch));
        painter.setPen(theme.color(Ink::Text));
        painter.drawText(QRectF(x + swatch + gap, -swatch, width, 2 * swatch), Qt::AlignVCenter,
                         toQString(entry.meaning));
        x += widthOf(entry);
    }
    painter.restore();
}

} // namespace pipelens
