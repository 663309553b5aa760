#include "core/raster/fragment_stage.h"

#include "core/raster/sampler.h"

namespace pipelens::raster {

float FragmentShader::flatLight(const Figure& figure) const {
    const auto corner = [&](int number) { return Vec3((*call_.positions)[figure.vertices[number]]); };
    const Mat3 toView(call_.viewFromModel);
    const Vec3 normal = glm::cross(toView * (corner(1) - corner(0)), toView * (corner(2) - corner(0)));
    const double length = glm::length(normal);
    return lightFor(length > 0 ? float(std::abs(glm::dot(normal, Vec3(towardsLight))) / length) : 0);
}

void FragmentShader::prepareTexture(const Figure& figure) {
    const auto st = figure.atCorners(call_.interpolation, [&](Index vertex) {
        return imageCoordinates((*call_.uvs)[vertex], call_.flipV);
    });
    st_ = {{{st, 0}, {st, 1}}};
}

std::array<Vec2f, lanes::count> FragmentShader::textureCoordinates(lanes::Ints x, int y) const {
    Weights weights = interpolator.screenWeights(x, y);
    if (call_.interpolation == Interpolation::Perspective)
        weights = interpolator.perspectiveWeights(weights);
    const auto s = lanes::each(st_[0].at(weights));
    const auto t = lanes::each(st_[1].at(weights));
    std::array<Vec2f, lanes::count> st;
    for (int lane = 0; lane < lanes::count; ++lane)
        st[lane] = {s[lane], t[lane]};
    return st;
}

Colors FragmentShader::texels(int x, int y, lanes::Mask wanted) const {
    const lanes::Ints columns = x + lanes::number;
    std::array<float, lanes::count> levels{};
    if (call_.filter == Filter::Mipmap) {
        // A GPU shades 2×2 pixels together, and measures their size in the texture by comparing them.
        const auto here = textureCoordinates(columns & ~1, y & ~1);
        const auto right = textureCoordinates(columns | 1, y & ~1);
        const auto above = textureCoordinates(columns & ~1, y | 1);
        for (int lane = 0; lane < lanes::count; ++lane) {
            const bool sameBlock = lane > 0 && (x + lane) % 2 == 1;
            levels[lane] =
                sameBlock ? levels[lane - 1]
                          : mipmapLevel(*call_.texture, right[lane] - here[lane], above[lane] - here[lane]);
        }
    }
    const auto st = textureCoordinates(columns, y);
    std::array<std::array<float, lanes::count>, 3> channels{};
    for (int lane = 0; lane < lanes::count; ++lane) {
        if (lanes::each(wanted)[lane] == 0)
            continue;
        const Vec3f texel = sample(*call_.texture, call_.filter, st[lane], levels[lane]);
        for (int channel = 0; channel < 3; ++channel)
            channels[channel][lane] = texel[channel];
    }
    return std::bit_cast<Colors>(channels);
}

} // namespace pipelens::raster
