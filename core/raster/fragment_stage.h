// The fragment shader's work, as in shaders/mesh.frag:
//     colour = object's colour · vertex colour · texel · (ambient + (1 − ambient)·|n·l|)
#pragma once

#include "core/raster/interpolation.h"
#include "core/raster/sampler.h"

namespace pipelens::raster {

/// Colours the pixels of one figure.
class FragmentShader {
public:
    FragmentShader(const PreparedCall& prepared, const Figure& figure)
        : interpolator(figure, prepared.corners), call_(prepared.call),
          smooth_(prepared.lighting == Lighting::Smooth), colored_(call_.colors),
          textured_(isTextured(call_)) {
        tint_ = Vec3f(call_.color) * call_.color.a * (colored_ ? 1.0F : 255.0F);
        if (prepared.lighting == Lighting::Flat)
            tint_ *= flatLight(figure);
        if (colored_) {
            color_ = Varying(figure.atCorners(call_.interpolation, [&](Index vertex) {
                const Rgba color = (*call_.colors)[vertex];
                return Vec4f(color.r, color.g, color.b, color.a);
            }));
        }
        if (smooth_) {
            auto normals = figure.atCorners(Interpolation::Perspective, [&](Index vertex) {
                const Vec3f& normal = (*call_.normals)[vertex];
                const glm::mat3x4& matrix = prepared.normalMatrix;
                return matrix[0] * normal.x + matrix[1] * normal.y + matrix[2] * normal.z;
            });
            // Only the direction counts, so dividing by w is all the perspective correction that it needs.
            for (int corner = 0; corner < 3; ++corner)
                normals[corner] *= figure.window[corner]->inverseW;
            normal_ = Varying(normals);
        }
        if (textured_)
            prepareTexture(figure);
    }

    /// For the pixels from (x, y) rightwards: in 0…255, premultiplied by the call's alpha.
    [[nodiscard]] Colors shade(int x, int y, const Weights& screen) const {
        Colors colors{lanes::all(tint_.r), lanes::all(tint_.g), lanes::all(tint_.b)};
        const auto multiply = [&](const Colors& by) {
            colors = {colors.red * by.red, colors.green * by.green, colors.blue * by.blue};
        };
        if (colored_) {
            const Weights weights = corrected(screen);
            multiply({color_.at(weights, 0), color_.at(weights, 1), color_.at(weights, 2)});
        }
        if (textured_)
            multiply(texels(x, y));
        if (smooth_) {
            const lanes::Floats light = smoothLight(screen);
            multiply({light, light, light});
        }
        return colors;
    }

    Interpolator interpolator;

private:
    template <class Number>
    static Number lightFor(Number absoluteCosine) {
        return ambientLight + (1 - ambientLight) * absoluteCosine;
    }

    [[nodiscard]] Weights corrected(const Weights& screen) const {
        return call_.interpolation == Interpolation::Affine ? screen
                                                            : interpolator.perspectiveWeights(screen);
    }

    [[nodiscard]] lanes::Floats smoothLight(const Weights& weights) const {
        const lanes::Floats x = normal_.at(weights, 0);
        const lanes::Floats y = normal_.at(weights, 1);
        const lanes::Floats z = normal_.at(weights, 2);
        const lanes::Floats towards = x * towardsLight.x + y * towardsLight.y + z * towardsLight.z;
        return lightFor(lanes::absolute(towards) / lanes::squareRoot(x * x + y * y + z * z + 1e-36F));
    }

    [[nodiscard]] float flatLight(const Figure& figure) const;
    void prepareTexture(const Figure& figure);
    [[nodiscard]] Colors texels(int x, int y) const;

    const DrawCall& call_;
    bool smooth_, colored_, textured_;
    Vec3f tint_;
    Varying color_;
    Varying normal_;
    Varying st_;
};

} // namespace pipelens::raster
