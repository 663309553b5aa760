#include "ui/paint/pixels/pixel_views.h"

#include "core/raster/forward_mapping.h"
#include "ui/gl/image_decoding.h"
#include "ui/gl/offscreen.h"

namespace pipelens {
namespace {

QColor legendColor(Rgba color) {
    return {color.r, color.g, color.b};
}

} // namespace

ExplainedImage depthView(const RenderPass& pass) {
    DepthImage depth = depthImage(pass);
    if (std::ranges::all_of(depth.image.pixels, [](Rgba pixel) { return pixel.a == 0; }))
        return {{}, {Text::tr("Nothing is written to the depth buffer.")}};
    return {toQImage(std::move(depth.image)),
            {},
            {{Qt::white, Text::tr("nearest %1").arg(depth.nearest)},
             {legendColor(farthestDepthColor), Text::tr("farthest %1").arg(depth.farthest)}}};
}

ExplainedImage overdrawView(const RenderPass& pass) {
    OverdrawImage overdraw = overdrawImage(pass);
    ExplainedImage view{
        toQImage(std::move(overdraw.image)),
        {Text::tr("%1 fragments for %2 pixels").arg(overdraw.fragments).arg(overdraw.coveredPixels)}};
    for (std::uint32_t count = 1; count <= brightestOverdraw; ++count) {
        view.legend.push_back(
            {legendColor(overdrawColor(count)),
             Text::verbatim(std::to_string(count) + (count == brightestOverdraw ? "+" : "×"))});
    }
    return view;
}

ExplainedImage forwardView(const RenderPass& pass) {
    ForwardMapping forward = mapForward(pass);
    ExplainedImage view{
        toQImage(std::move(forward.image)),
        {Text::tr("Forward: %1 holes, %2 repeated hits").arg(forward.holes).arg(forward.repeatedHits),
         Text::tr("%1 texels thrown, %2 of them out of sight").arg(forward.thrown).arg(forward.hidden),
         Text::tr("Inverse: %1 look-ups").arg(forward.inverseLookups)},
        {{legendColor(holeColor), Text::tr("hole: no texel landed here")}}};
    if (forward.level > 0)
        view.notes.push_back(Text::tr("To save time, the texels are those of mipmap %1").arg(forward.level));
    return view;
}

ExplainedImage differenceView(const Image& byCpu, const QImage& byGl) {
    if (byGl.isNull())
        return {toQImage(byCpu), {Text::tr("Without OpenGL there is nothing to compare with.")}};
    ImageComparison comparison = compareImages(byCpu, toImage(byGl));
    return {toQImage(std::move(comparison.difference)),
            {Text::tr("%1% agree with OpenGL: %2 of %3 pixels")
                 .arg(agreementPercent(comparison))
                 .arg(comparison.agreeing)
                 .arg(comparison.covered)},
            {{legendColor(differenceColor(0)), Text::tr("equal")},
             {legendColor(differenceColor(agreementTolerance)),
              Text::tr("within %1/255").arg(agreementTolerance)},
             {legendColor(differenceColor(255)), Text::tr("different")}}};
}

std::string agreementPercent(const ImageComparison& comparison) {
    return shortNumber(std::floor(comparison.agreement() * 10000) / 100);
}

} // namespace pipelens
