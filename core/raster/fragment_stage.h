// The fragment shader's work, as in shaders/mesh.frag:
//     colour = object's colour · vertex colour · texel · (ambient + (1 − ambient)·|n·l|)
#pragma once

#include "core/raster/interpolation.h"

namespace pipelens::raster {

/// In 0…255, premultiplied by the call's alpha.
struct Colors {
    lanes::Floats red, green, blue;
};

/// Colours the pixels of one figure.
class FragmentShader {
public:
    FragmentShader(const PreparedCall& prepared, const Figure& figure)
        : interpolator(figure, prepared.corners), call_(prepared.call),
          smooth_(prepared.lighting == Lighting::Smooth) {
        tint_ = Vec3f(call_.color) * call_.color.a * (call_.colors ? 1.0F : 255.0F);
        if (prepared.lighting == Lighting::Flat)
            tint_ *= flatLight(figure);
        if (call_.colors) {
            const auto colors = figure.atCorners(call_.interpolation, [&](Index vertex) {
                const Rgba color = (*call_.colors)[vertex];
                return Vec3f(color.r, color.g, color.b);
            });
            color_ = {{{colors, 0}, {colors, 1}, {colors, 2}}};
        }
        if (smooth_) {
            const auto normals = figure.atCorners(Interpolation::Perspective, [&](Index vertex) {
                return prepared.normalMatrix * (*call_.normals)[vertex];
            });
            normal_ = {{{normals, 0}, {normals, 1}, {normals, 2}}};
        }
        if (isTextured(call_))
            prepareTexture(figure);
    }

    /// For the pixels from (x, y) rightwards. Those outside `wanted` may get any colour.
    [[nodiscard]] Colors shade(int x, int y, const Weights& screen, lanes::Mask wanted) const {
        Colors colors{lanes::all(tint_.r), lanes::all(tint_.g), lanes::all(tint_.b)};
        const auto multiply = [&](const Colors& by) {
            colors = {colors.red * by.red, colors.green * by.green, colors.blue * by.blue};
        };
        if (call_.colors || smooth_) {
            const Weights perspective = interpolator.perspectiveWeights(screen);
            if (call_.colors) {
                const Weights weights = call_.interpolation == Interpolation::Affine ? screen : perspective;
                multiply({color_[0].at(weights), color_[1].at(weights), color_[2].at(weights)});
            }
            if (smooth_) {
                const lanes::Floats light = smoothLight(perspective);
                multiply({light, light, light});
            }
        }
        if (isTextured(call_))
            multiply(texels(x, y, wanted));
        return colors;
    }

    Interpolator interpolator;

private:
    template <class Number>
    static Number lightFor(Number absoluteCosine) {
        return ambientLight + (1 - ambientLight) * absoluteCosine;
    }

    [[nodiscard]] lanes::Floats smoothLight(const Weights& weights) const {
        const lanes::Floats x = normal_[0].at(weights);
        const lanes::Floats y = normal_[1].at(weights);
        const lanes::Floats z = normal_[2].at(weights);
        const lanes::Floats towards = x * towardsLight.x + y * towardsLight.y + z * towardsLight.z;
        return lightFor(lanes::absolute(towards) / lanes::squareRoot(x * x + y * y + z * z + 1e-36F));
    }

    [[nodiscard]] float flatLight(const Figure& figure) const;
    void prepareTexture(const Figure& figure);
    [[nodiscard]] std::array<Vec2f, lanes::count> textureCoordinates(lanes::Ints x, int y) const;
    [[nodiscard]] Colors texels(int x, int y, lanes::Mask wanted) const;

    const DrawCall& call_;
    bool smooth_;
    Vec3f tint_;
    std::array<Varying, 3> color_;
    std::array<Varying, 3> normal_;
    std::array<Varying, 2> st_;
};

} // namespace pipelens::raster
