// From values at a figure's corners to values at its pixels.
//
// A pixel's barycentric weights b₀, b₁, b₂ are the shares of the triangle's area that lie opposite each
// corner. Depth and 1/w are linear on the screen, so these weights mix them. Anything else is linear in space
// instead, and needs the perspective-correct weights
//     βᵢ = (bᵢ / wᵢ) / (b₀ / w₀ + b₁ / w₁ + b₂ / w₂)
#pragma once

#include "core/raster/figure.h"

namespace pipelens::raster {

/// Of corners 1 and 2. Corner 0 has the rest.
struct Weights {
    lanes::Floats second, third;
};

/// Up to four quantities across a figure, such as a colour's components.
class Varying {
public:
    Varying() = default;
    explicit Varying(const std::array<Vec4f, 3>& corners)
        : first_(corners[0]), toSecond_(corners[1] - corners[0]), toThird_(corners[2] - corners[0]) {}

    [[nodiscard]] lanes::Floats at(const Weights& weights, int part) const {
        return first_[part] + weights.second * toSecond_[part] + weights.third * toThird_[part];
    }

private:
    Vec4f first_, toSecond_, toThird_;
};

class Interpolator {
public:
    Interpolator(const Figure& figure, Index corners) {
        const WindowPoint& a = *figure.window[0];
        const WindowPoint& b = *figure.window[1];
        const WindowPoint& c = *figure.window[2];
        origin_ = {a.x - 0.5F, a.y - 0.5F};
        const Vec2f toB(b.x - a.x, b.y - a.y);
        const Vec2f toC(c.x - a.x, c.y - a.y);
        if (corners == 3) {
            const float perArea = inverseOrZero(toB.x * toC.y - toB.y * toC.x);
            secondPerPixel_ = Vec2f(toC.y, -toC.x) * perArea;
            thirdPerPixel_ = Vec2f(-toB.y, toB.x) * perArea;
        } else { // a pixel of a line takes the nearest point on it
            secondPerPixel_ = toB * inverseOrZero(glm::dot(toB, toB));
            thirdPerPixel_ = {0, 0};
        }
        depth_ = {a.depth, b.depth - a.depth, c.depth - a.depth};
        inverseW_ = {a.inverseW, b.inverseW, c.inverseW};
    }

    [[nodiscard]] Weights screenWeights(lanes::Ints x, int y) const {
        const lanes::Floats right = lanes::toFloats(x) - origin_.x;
        const float up = float(y) - origin_.y;
        return {right * secondPerPixel_.x + up * secondPerPixel_.y,
                right * thirdPerPixel_.x + up * thirdPerPixel_.y};
    }

    [[nodiscard]] lanes::Floats depth(const Weights& screen) const {
        return lanes::clamped(depth_[0] + screen.second * depth_[1] + screen.third * depth_[2], 1);
    }

    [[nodiscard]] lanes::Floats inverseW(const Weights& screen) const {
        return (1 - screen.second - screen.third) * inverseW_[0] + screen.second * inverseW_[1] +
               screen.third * inverseW_[2];
    }

    [[nodiscard]] Weights perspectiveWeights(const Weights& screen) const {
        const lanes::Floats w = 1 / inverseW(screen);
        return {screen.second * inverseW_[1] * w, screen.third * inverseW_[2] * w};
    }

private:
    static float inverseOrZero(float value) { return value != 0 ? 1 / value : 0; }

    Vec2f origin_;
    Vec2f secondPerPixel_;
    Vec2f thirdPerPixel_;
    Vec3f depth_; ///< at corner 0, and from there to the others
    Vec3f inverseW_;
};

} // namespace pipelens::raster
