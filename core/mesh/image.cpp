#include "core/mesh/image.h"

#include "core/base/parallel.h"

namespace pipelens {
namespace {

/// Each pixel is the mean of the 2×2 block that it replaces.
Image halved(const Image& image) {
    Image half{glm::max(image.size / 2, 1), {}};
    half.pixels.resize(std::size_t(half.size.x) * half.size.y);
    const Size last = image.size - 1;
    parallelFor(half.size.y, 64, [&](std::size_t begin, std::size_t end) {
        for (int y = int(begin); y < int(end); ++y) {
            const Rgba* upper = &image.at(0, 2 * y);
            const Rgba* lower = &image.at(0, std::min(2 * y + 1, last.y));
            for (int x = 0; x < half.size.x; ++x) {
                const int left = 2 * x;
                const int right = std::min(left + 1, last.x);
                const auto mean = [&](std::uint8_t Rgba::*part) {
                    return std::uint8_t((upper[left].*part + upper[right].*part + lower[left].*part +
                                         lower[right].*part + 2) /
                                        4);
                };
                half.pixels[std::size_t(y) * half.size.x + x] = {mean(&Rgba::r), mean(&Rgba::g),
                                                                 mean(&Rgba::b), mean(&Rgba::a)};
            }
        }
    });
    return half;
}

} // namespace

TexturePtr makeTexture(Image image) {
    auto texture = std::make_shared<Texture>();
    texture->levels.push_back(std::move(image));
    while (texture->levels.back().size != Size(1, 1))
        texture->levels.push_back(halved(texture->levels.back()));
    return texture;
}

} // namespace pipelens
