#include "core/raster/sampler.h"

namespace pipelens::raster {
namespace {

/// One image for each lane, since neighbouring pixels may need different mipmaps.
struct MipmapImages {
    MipmapImages(const Texture& texture, lanes::Ints level) {
        std::array<std::int32_t, lanes::count> widths;
        std::array<std::int32_t, lanes::count> heights;
        for (int lane = 0; lane < lanes::count; ++lane) {
            const Image& image = texture.levels[lanes::each(level)[lane]];
            pixels[lane] = image.pixels.data();
            widths[lane] = image.size.x;
            heights[lane] = image.size.y;
        }
        width = std::bit_cast<lanes::Ints>(widths);
        height = std::bit_cast<lanes::Ints>(heights);
    }

    /// A column or row one past either end wraps round.
    [[nodiscard]] Colors texels(lanes::Ints column, lanes::Ints row) const {
        const auto wrapped = [](lanes::Ints at, lanes::Ints size) {
            return at < 0 ? size - 1 : at < size ? at : at - size;
        };
        auto found = lanes::each(wrapped(row, height) * width + wrapped(column, width));
        for (int lane = 0; lane < lanes::count; ++lane)
            found[lane] = lanes::load<std::int32_t>(pixels[lane] + found[lane]);
        const auto channel = [bytes = std::bit_cast<lanes::Ints>(found)](int shift) {
            return lanes::toFloats(bytes >> shift & 255) * (1.0F / 255);
        };
        return {channel(0), channel(8), channel(16)};
    }

    std::array<const Rgba*, lanes::count> pixels;
    lanes::Ints width, height;
};

/// The part after the point, in 0…1; zero for what is too large to have one, or not a number.
lanes::Floats fractionalPart(lanes::Floats values) {
    values = lanes::absolute(values) < 1e7F ? values : lanes::Floats{};
    const lanes::Floats fraction = values - lanes::toFloats(lanes::truncated(values));
    return fraction < 0 ? fraction + 1 : fraction;
}

Colors mixColors(const Colors& from, const Colors& to, lanes::Floats share) {
    return {from.red + (to.red - from.red) * share, from.green + (to.green - from.green) * share,
            from.blue + (to.blue - from.blue) * share};
}

Colors nearestTexels(const MipmapImages& images, const TexturePoints& at) {
    return images.texels(lanes::truncated(at.s * lanes::toFloats(images.width)),
                         lanes::truncated(at.t * lanes::toFloats(images.height)));
}

/// Mixes the four texels whose centres surround the point.
Colors bilinearTexels(const MipmapImages& images, const TexturePoints& at) {
    const lanes::Floats x = at.s * lanes::toFloats(images.width) + 0.5F;
    const lanes::Floats y = at.t * lanes::toFloats(images.height) + 0.5F;
    const lanes::Ints right = lanes::truncated(x);
    const lanes::Ints below = lanes::truncated(y);
    const auto alongRow = [&](lanes::Ints row) {
        return mixColors(images.texels(right - 1, row), images.texels(right, row),
                         x - lanes::toFloats(right));
    };
    return mixColors(alongRow(below - 1), alongRow(below), y - lanes::toFloats(below));
}

} // namespace

lanes::Floats mipmapLevel(const Texture& texture, const TexturePoints& here, const TexturePoints& right,
                          const TexturePoints& above) {
    const Vec2f size(texture.levels[0].size);
    const auto squaredTexelsTo = [&](const TexturePoints& there) {
        const lanes::Floats across = (there.s - here.s) * size.x;
        const lanes::Floats down = (there.t - here.t) * size.y;
        return across * across + down * down;
    };
    const lanes::Floats first = squaredTexelsTo(right);
    const lanes::Floats second = squaredTexelsTo(above);
    auto levels = lanes::each(first > second ? first : second);
    for (float& level : levels)
        level = level > 1 ? std::log2(level) / 2 : 0;
    return lanes::clamped(std::bit_cast<lanes::Floats>(levels), float(texture.levels.size() - 1));
}

Colors sample(const Texture& texture, Filter filter, const TexturePoints& at, lanes::Floats level) {
    const TexturePoints inside{fractionalPart(at.s), fractionalPart(at.t)};
    const lanes::Ints finer = lanes::truncated(level);
    if (filter == Filter::Nearest)
        return nearestTexels({texture, finer}, inside);
    const Colors colors = bilinearTexels({texture, finer}, inside);
    const lanes::Floats share = level - lanes::toFloats(finer);
    if (!lanes::any(share > 0))
        return colors;
    return mixColors(colors, bilinearTexels({texture, share > 0 ? finer + 1 : finer}, inside), share);
}

} // namespace pipelens::raster
