// Some rows of the colour and depth buffers, and the last steps of the pipeline: the depth test, and blending
//     result = source + (1 − source's alpha) · what was there
#pragma once

#include "core/raster/fragment_stage.h"

namespace pipelens::raster {

/// Rounds depths as a depth buffer of some format does, into keys of which the smaller is always the nearer.
class DepthKeys {
public:
    explicit DepthKeys(DepthFormat format) {
        constexpr std::array<float, 4> scales{(1 << 24) - 1, (1 << 16) - 1, 1, -1};
        scale_ = scales[std::size_t(format)];
        roundedBelow_ = scale_ > 1 ? wholeNumbersOnly : -2;
    }

    [[nodiscard]] lanes::Floats of(lanes::Floats depth) const {
        const lanes::Floats scaled = depth * scale_;
        return scaled < roundedBelow_ ? (scaled + wholeNumbersOnly) - wholeNumbersOnly : scaled;
    }
    [[nodiscard]] float farthest() const { return std::max(scale_, 0.0F); }
    /// What the buffer holds, in 0…1.
    [[nodiscard]] double depthOf(float key) const { return std::abs(double(key) / scale_); }

private:
    /// From here up a float has no fraction, so adding it rounds.
    static constexpr float wholeNumbersOnly = 1 << 23;
    float scale_;
    float roundedBelow_;
};

/// Where an Image keeps a pixel: the rasteriser counts rows from the bottom, and images from the top.
inline std::size_t imageOffset(Size size, int x, int y) {
    return std::size_t(size.y - 1 - y) * size.x + x;
}

class Canvas {
public:
    Canvas(const RenderPass& pass, const PixelBox& box)
        : keys(pass.depthFormat), rows(box), stride_(box.right + lanes::count),
          colors_(stride_ * (box.top - box.bottom),
                  std::bit_cast<std::uint32_t>(premultiplied(pass.background))),
          depths_(colors_.size(), keys.farthest()) {}

    [[nodiscard]] const std::uint32_t* colorsAt(int x, int y) const { return &colors_[offset(x, y)]; }
    [[nodiscard]] Rgba colorAt(int x, int y) const { return std::bit_cast<Rgba>(*colorsAt(x, y)); }
    [[nodiscard]] float keyAt(int x, int y) const { return depths_[offset(x, y)]; }

    /// Which of the covered pixels from (x, y) rightwards pass. Their depths are stored, unless they are
    /// glass.
    lanes::Mask testDepth(const DrawCall& call, int x, int y, lanes::Floats depth, lanes::Mask covered) {
        if (!call.depthTest)
            return covered;
        float* place = &depths_[offset(x, y)];
        const auto stored = lanes::load<lanes::Floats>(place);
        const lanes::Floats key = keys.of(depth);
        const lanes::Mask passed = covered & (key <= stored);
        if (!isGlass(call))
            lanes::store(place, passed ? key : stored);
        return passed;
    }

    /// Tests, shades and blends the covered pixels from (x, y) rightwards, and returns which of them passed.
    lanes::Mask draw(const DrawCall& call, const FragmentShader& shader, int x, int y, lanes::Mask covered) {
        const Weights weights = shader.interpolator.screenWeights(x + lanes::number, y);
        const lanes::Mask passed = testDepth(call, x, y, shader.interpolator.depth(weights), covered);
        if (lanes::any(passed)) {
            const Colors colors = shader.shade(x, y, weights);
            std::uint32_t* place = &colors_[offset(x, y)];
            const auto there = lanes::load<lanes::Ints>(place);
            lanes::store(place, passed ? blended(call, colors, there) : there);
        }
        return passed;
    }

    /// The depth test alone, for a whole figure. Calls `visit(x, y, passed)`.
    template <class Visit>
    void drawDepth(const PreparedCall& prepared, const Figure& figure, Visit visit) {
        const Interpolator interpolator(figure, prepared.corners);
        cover(prepared, figure, rows, [&](int x, int y, lanes::Mask covered) {
            const lanes::Floats depth = interpolator.depth(interpolator.screenWeights(x + lanes::number, y));
            visit(x, y, testDepth(prepared.call, x, y, depth, covered));
        });
    }

    /// Each lane holds the four bytes of an Rgba.
    static lanes::Ints blended(const DrawCall& call, const Colors& colors, lanes::Ints there) {
        static_assert(std::endian::native == std::endian::little);
        const auto byte = [](lanes::Floats value, int shift) {
            return lanes::truncated(lanes::clamped(value, 255) + 0.5F) << shift;
        };
        if (!isGlass(call))
            return byte(colors.red, 0) | byte(colors.green, 8) | byte(colors.blue, 16) | (255 << 24);
        const auto over = [&](lanes::Floats value, int shift) {
            return byte(value + (1 - call.color.a) * lanes::toFloats(there >> shift & 255), shift);
        };
        return over(colors.red, 0) | over(colors.green, 8) | over(colors.blue, 16) |
               over(lanes::all(255 * call.color.a), 24);
    }

    DepthKeys keys;
    PixelBox rows;

private:
    [[nodiscard]] std::size_t offset(int x, int y) const { return (y - rows.bottom) * stride_ + x; }

    std::size_t stride_; ///< with room for lanes that hang over the right edge
    std::vector<std::uint32_t> colors_;
    std::vector<float> depths_;
};

} // namespace pipelens::raster
