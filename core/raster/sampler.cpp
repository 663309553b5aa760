#include "core/raster/sampler.h"

#include <algorithm>

namespace pipelens::raster {
namespace {

Vec3f texelAt(const Image& image, int x, int y) {
    const Rgba texel = image.at(x, y);
    return {texel.r, texel.g, texel.b};
}

/// The part after the point, in 0…1; zero for what is too large to have one, or not a number.
float fractionOf(float value) {
    if (!(std::abs(value) < 1e7F))
        return 0;
    const float fraction = value - float(int(value));
    return fraction < 0 ? fraction + 1 : fraction;
}

Vec3f nearestTexel(const Image& image, const Vec2f& st) {
    const Size texel = glm::min(Size(st * Vec2f(image.size)), image.size - 1);
    return texelAt(image, texel.x, texel.y);
}

/// Mixes the four texels whose centres surround the point.
Vec3f bilinearTexel(const Image& image, const Vec2f& st) {
    const Vec2f position = st * Vec2f(image.size) + 0.5F;
    const Size after(position);
    const Vec2f weight = position - Vec2f(after);
    const int left = (after.x == 0 ? image.size.x : after.x) - 1;
    const int top = (after.y == 0 ? image.size.y : after.y) - 1;
    const int right = after.x == image.size.x ? 0 : after.x;
    const int bottom = after.y == image.size.y ? 0 : after.y;
    return glm::mix(glm::mix(texelAt(image, left, top), texelAt(image, right, top), weight.x),
                    glm::mix(texelAt(image, left, bottom), texelAt(image, right, bottom), weight.x),
                    weight.y);
}

} // namespace

float mipmapLevel(const Texture& texture, const Vec2f& stepRight, const Vec2f& stepUp) {
    const Vec2f size(texture.levels[0].size);
    const float texelsAcross = std::max(glm::length(stepRight * size), glm::length(stepUp * size));
    return texelsAcross > 1 ? std::min(std::log2(texelsAcross), float(texture.levels.size() - 1)) : 0;
}

Vec3f sample(const Texture& texture, Filter filter, Vec2f st, float level) {
    constexpr float perByte = 1.0F / 255;
    st = {fractionOf(st.x), fractionOf(st.y)};
    if (filter == Filter::Nearest)
        return nearestTexel(texture.levels[0], st) * perByte;
    const int finer = filter == Filter::Mipmap ? int(level) : 0;
    Vec3f color = bilinearTexel(texture.levels[finer], st);
    if (filter == Filter::Mipmap && level > float(finer))
        color = glm::mix(color, bilinearTexel(texture.levels[finer + 1], st), level - float(finer));
    return color * perByte;
}

} // namespace pipelens::raster
