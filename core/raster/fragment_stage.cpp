#include "core/raster/fragment_stage.h"

namespace pipelens::raster {

float FragmentShader::flatLight(const Figure& figure) const {
    const auto corner = [&](int number) { return Vec3((*call_.positions)[figure.vertices[number]]); };
    const Mat3 toView(call_.viewFromModel);
    const Vec3 normal = glm::cross(toView * (corner(1) - corner(0)), toView * (corner(2) - corner(0)));
    const double length = glm::length(normal);
    return lightFor(length > 0 ? float(std::abs(glm::dot(normal, Vec3(towardsLight))) / length) : 0);
}

void FragmentShader::prepareTexture(const Figure& figure) {
    st_ = Varying(figure.atCorners(call_.interpolation, [&](Index vertex) {
        return Vec4f(imageCoordinates((*call_.uvs)[vertex], call_.flipV), 0, 0);
    }));
}

Colors FragmentShader::texels(int x, int y) const {
    const auto coordinates = [this](lanes::Ints columns, int row) {
        const Weights weights = corrected(interpolator.screenWeights(columns, row));
        return TexturePoints{st_.at(weights, 0), st_.at(weights, 1)};
    };
    const lanes::Ints columns = x + lanes::number;
    lanes::Floats level{};
    // A GPU shades 2×2 pixels together, and measures their size in the texture by comparing them.
    if (call_.filter == Filter::Mipmap)
        level = mipmapLevel(*call_.texture, coordinates(columns & ~1, y & ~1),
                            coordinates(columns | 1, y & ~1), coordinates(columns & ~1, y | 1));
    return sample(*call_.texture, call_.filter, coordinates(columns, y), level);
}

} // namespace pipelens::raster
