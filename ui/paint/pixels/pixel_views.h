// What the CPU rasteriser can show of a pass, with the words that explain it.
#pragma once

#include "core/pipeline/draw_call.h"
#include "core/raster/inspect.h"
#include "ui/paint/pixels/big_pixels.h"

namespace pipelens {

struct ExplainedImage {
    QImage image;
    std::vector<Text> notes;
    std::vector<LegendEntry> legend;
};

ExplainedImage depthView(const RenderPass& pass);
ExplainedImage overdrawView(const RenderPass& pass);
ExplainedImage forwardView(const RenderPass& pass);
/// A null picture from OpenGL leaves the CPU's, with a note that there is nothing to compare.
ExplainedImage differenceView(const Image& byCpu, const QImage& byGl);

/// As a percentage, which is 100 only when every pixel agrees.
std::string agreementPercent(const ImageComparison& comparison);

} // namespace pipelens
