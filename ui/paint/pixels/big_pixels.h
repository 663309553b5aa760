// A small image as squares, and the marks that go over them. The picture's top left corner is at the
// painter's origin. Nothing relies on clipping, which SVG files lose.
#pragma once

#include "core/pipeline/pixel_zoom.h"
#include "ui/paint/theme.h"

#include <QImage>

class QPainter;

namespace pipelens {

/// The image covers the frame's grid, whatever its own size. In vector files the squares are shapes, as long
/// as there are not too many.
void paintBigPixels(QPainter& painter, const QImage& image, PixelFrame frame, bool asShapes);

/// The lines between the pixels and, if asked for, their centres, where there is room for them.
void paintPixelGrid(QPainter& painter, const PixelFrame& frame, const Theme& theme, bool centres);

void paintSelectedPixel(QPainter& painter, const PixelFrame& frame, const Theme& theme, Size pixel);

struct LegendEntry {
    QColor color;
    Text meaning;
};

/// One row in the middle of `room`.
void paintLegend(QPainter& painter, const std::vector<LegendEntry>& entries, const QRectF& room,
                 const Theme& theme);

} // namespace pipelens
