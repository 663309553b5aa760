#include "core/raster/inspect.h"

#include "core/base/parallel.h"
#include "core/raster/bands.h"
#include "core/raster/canvas.h"

namespace pipelens {
namespace {

using namespace raster;

/// From weights of a figure's corners to weights of its primitive's vertices.
Vec3 vertexWeights(const Figure& figure, const Weights& weights, Interpolation interpolation) {
    const double second = lanes::each(weights.second)[0];
    const double third = lanes::each(weights.third)[0];
    std::array<Vec3f, 3> corners{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    if (figure.clipped != nullptr)
        corners = figure.mixed(corners, interpolation);
    const Vec3 mixed =
        (1 - second - third) * Vec3(corners[0]) + second * Vec3(corners[1]) + third * Vec3(corners[2]);
    return isFinite(point(mixed)) ? mixed : Vec3(corners[0]);
}

/// Draws one pixel of a figure, with the rasteriser's own steps, and notes each.
Fragment drawAndNote(Canvas& canvas, const PreparedCall& prepared, const Figure& figure, int x, int y) {
    const DrawCall& call = prepared.call;
    const FragmentShader shader(prepared, figure);
    const Interpolator& interpolator = shader.interpolator;
    const Weights screen = interpolator.screenWeights(x + lanes::number, y);
    const lanes::Mask firstLane = lanes::number == 0;

    Fragment fragment;
    fragment.object = call.object;
    fragment.vertices = figure.vertices;
    fragment.weights = vertexWeights(figure, screen, Interpolation::Affine);
    fragment.perspectiveWeights =
        vertexWeights(figure, interpolator.perspectiveWeights(screen), Interpolation::Perspective);
    fragment.inverseW = lanes::each(interpolator.inverseW(screen))[0];
    fragment.depth = canvas.keys.depthOf(lanes::each(canvas.keys.of(interpolator.depth(screen)))[0]);
    fragment.depthBefore = canvas.keys.depthOf(canvas.keyAt(x, y));
    if (call.uvs) {
        const Vec3& weights =
            call.interpolation == Interpolation::Affine ? fragment.weights : fragment.perspectiveWeights;
        fragment.uv = Vec2(0);
        for (int corner = 0; corner < 3; ++corner)
            *fragment.uv += weights[corner] * Vec2((*call.uvs)[figure.vertices[corner]]);
    }
    const lanes::Ints alone = Canvas::blended(call, shader.shade(x, y, screen), lanes::Ints{});
    fragment.color = std::bit_cast<Rgba>(lanes::each(alone)[0]);
    fragment.passed = lanes::any(canvas.draw(call, shader, x, y, firstLane));
    fragment.result = canvas.colorAt(x, y);
    return fragment;
}

Image blankImage(Size size) {
    return {size, std::vector<Rgba>(std::size_t(size.x) * size.y)};
}

} // namespace

std::vector<Fragment> pixelHistory(const RenderPass& pass, int x, int y) {
    if (x < 0 || y < 0 || x >= pass.size.x || y >= pass.size.y)
        return {};
    const int row = pass.size.y - 1 - y;
    Canvas canvas(pass, {0, row, pass.size.x, row + 1});
    std::vector<Fragment> history;
    Bands(pass).forEachFigureIn(
        row / Bands::rowsEach, [&](const PreparedCall& prepared, Index primitive, const Figure& figure) {
            forEachPixel(prepared, figure, canvas.rows, [&](int column, int) {
                if (column != x)
                    return;
                Fragment& fragment = history.emplace_back(drawAndNote(canvas, prepared, figure, x, row));
                fragment.call = &prepared.call - pass.calls.data();
                fragment.triangle = prepared.call.first / prepared.stride + primitive;
            });
        });
    return history;
}

DepthImage depthImage(const RenderPass& pass) {
    const DepthKeys keys(pass.depthFormat);
    DepthImage result{blankImage(pass.size)};
    std::vector<float> stored(result.image.pixels.size());
    const Bands bands(pass);
    parallelTasks(bands.count(), [&](std::size_t band) {
        Canvas canvas(pass, bands.rows(band));
        bands.forEachFigureIn(band, [&](const PreparedCall& prepared, Index, const Figure& figure) {
            canvas.drawDepth(prepared, figure, [](int, int, lanes::Mask) {});
        });
        for (int y = canvas.rows.bottom; y < canvas.rows.top; ++y) {
            for (int x = 0; x < pass.size.x; ++x)
                stored[imageOffset(pass.size, x, y)] = canvas.keyAt(x, y);
        }
    });

    float nearest = keys.farthest();
    float farthest = -std::numeric_limits<float>::infinity();
    for (const float key : stored) {
        if (key < keys.farthest()) {
            nearest = std::min(nearest, key);
            farthest = std::max(farthest, key);
        }
    }
    if (farthest < nearest)
        return result;
    result.nearest = keys.depthOf(nearest);
    result.farthest = keys.depthOf(farthest);
    const double darkening =
        farthest > nearest ? (1 - farthestDepthColor.rgb().r) / (double(farthest) - nearest) : 0;
    for (std::size_t pixel = 0; pixel < stored.size(); ++pixel) {
        if (stored[pixel] < keys.farthest())
            result.image.pixels[pixel] = Rgba::of(Vec3(1 - (double(stored[pixel]) - nearest) * darkening));
    }
    return result;
}

Rgba overdrawColor(std::uint32_t count) {
    constexpr std::array<Rgba, brightestOverdraw + 1> colors{{{0, 0, 0, 0},
                                                              {52, 72, 160, 255},
                                                              {140, 70, 170, 255},
                                                              {216, 84, 120, 255},
                                                              {250, 140, 66, 255},
                                                              {252, 206, 70, 255},
                                                              {255, 252, 200, 255}}};
    return colors[std::min(count, brightestOverdraw)];
}

OverdrawImage overdrawImage(const RenderPass& pass) {
    OverdrawImage result{blankImage(pass.size), {}};
    result.counts.resize(result.image.pixels.size());
    const Bands bands(pass);
    parallelTasks(bands.count(), [&](std::size_t band) {
        bands.forEachFigureIn(band, [&](const PreparedCall& prepared, Index, const Figure& figure) {
            forEachPixel(prepared, figure, bands.rows(band),
                         [&](int x, int y) { ++result.counts[imageOffset(pass.size, x, y)]; });
        });
    });
    for (std::size_t pixel = 0; pixel < result.counts.size(); ++pixel) {
        const std::uint32_t count = result.counts[pixel];
        result.image.pixels[pixel] = overdrawColor(count);
        result.fragments += count;
        result.coveredPixels += count > 0;
        result.most = std::max(result.most, count);
    }
    return result;
}

Rgba differenceColor(int difference) {
    const auto grey = std::uint8_t(56 + 45 * difference);
    return difference <= agreementTolerance ? Rgba{grey, grey, grey, 255} : Rgba{255, 64, 255, 255};
}

ImageComparison compareImages(const Image& first, const Image& second, Rgba background) {
    ImageComparison result{blankImage(first.size)};
    if (first.size != second.size) {
        std::ranges::fill(result.difference.pixels, differenceColor(255));
        result.covered = std::max(first.pixels.size(), second.pixels.size());
        result.largestDifference = 255;
        return result;
    }
    background = premultiplied(background);
    for (std::size_t pixel = 0; pixel < first.pixels.size(); ++pixel) {
        const Rgba a = first.pixels[pixel];
        const Rgba b = second.pixels[pixel];
        if (a == background && b == background)
            continue;
        const int difference =
            std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
        const bool agrees = difference <= agreementTolerance;
        result.difference.pixels[pixel] = differenceColor(difference);
        ++result.covered;
        result.agreeing += agrees;
        result.largestDifference = std::max(result.largestDifference, difference);
    }
    return result;
}

} // namespace pipelens
