#include "core/raster/rasterizer.h"

#include "core/base/parallel.h"
#include "core/base/quickly.h"
#include "core/raster/bands.h"
#include "core/raster/canvas.h"

namespace pipelens {
namespace {

using namespace raster;

void fillFigure(Canvas& canvas, const PreparedCall& prepared, const Figure& figure) {
    const FragmentShader shader(prepared, figure);
    cover(prepared, figure, canvas.rows,
          [&](int x, int y, lanes::Mask covered) { canvas.draw(prepared.call, shader, x, y, covered); });
}

/// Each of the four bytes is summed in 16 bits of one number.
Rgba meanOfSamples(const Canvas& canvas, int left, int bottom, int side) {
    constexpr std::uint64_t lowBytes = 0x00FF00FF00FF00FF;
    std::uint64_t sum = lowBytes / 255 * (side * side / 2); // so that the division rounds
    for (int y = bottom; y < bottom + side; ++y) {
        for (const std::uint64_t color : std::span(canvas.colorsAt(left, y), side))
            sum += (color & 0x00FF00FF) | (color & 0xFF00FF00) << 24;
    }
    const std::uint64_t mean = sum >> 2 * std::countr_zero(unsigned(side)) & lowBytes;
    return std::bit_cast<Rgba>(std::uint32_t(mean | mean >> 24));
}

void copyToImage(const Canvas& canvas, int supersampling, Image& image) {
    for (int y = canvas.rows.bottom; y < canvas.rows.top; y += supersampling) {
        Rgba* row = &image.pixels[imageOffset(image.size, 0, y / supersampling)];
        if (supersampling == 1) {
            std::memcpy(static_cast<void*>(row), canvas.colorsAt(0, y), image.size.x * sizeof(Rgba));
        } else {
            for (int x = 0; x < image.size.x; ++x)
                row[x] = meanOfSamples(canvas, x * supersampling, y, supersampling);
        }
    }
}

} // namespace

Image rasterize(const RenderPass& pass, int supersampling) {
    if (pass.size.x <= 0 || pass.size.y <= 0)
        return {};
    supersampling = int(std::bit_ceil(unsigned(std::clamp(supersampling, 1, 4))));
    const Bands bands(pass, supersampling);
    Image image{pass.size,
                std::vector(std::size_t(pass.size.x) * pass.size.y, premultiplied(pass.background))};
    parallelTasks(bands.count(), [&](std::size_t band) {
        if (bands.isEmpty(band))
            return;
        Canvas canvas(pass, bands.rows(band));
        runQuickly([&] {
            bands.forEachFigureIn(band, [&](const PreparedCall& prepared, Index, const Figure& figure) {
                fillFigure(canvas, prepared, figure);
            });
        });
        copyToImage(canvas, supersampling, image);
    });
    return image;
}

} // namespace pipelens
