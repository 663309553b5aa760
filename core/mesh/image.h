// Colours, images and textures, as OpenGL lays them out.
#pragma once

#include "core/math/vectors.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace pipelens {

/// Bytes in the order of GL_RGBA and QImage::Format_RGBA8888.
struct Rgba {
    std::uint8_t r = 0, g = 0, b = 0, a = 0;

    /// From components in 0…1.
    static Rgba of(const Vec3& color, double alpha = 1) {
        const Vec4 bytes = glm::clamp(Vec4(color, alpha), 0.0, 1.0) * 255.0 + 0.5;
        return {std::uint8_t(bytes.r), std::uint8_t(bytes.g), std::uint8_t(bytes.b), std::uint8_t(bytes.a)};
    }
    [[nodiscard]] Vec3 rgb() const { return Vec3(r, g, b) / 255.0; }
    bool operator==(const Rgba&) const = default;
};

/// Rows run from the top down.
struct Image {
    Size size{0, 0};
    std::vector<Rgba> pixels;

    [[nodiscard]] const Rgba& at(int x, int y) const { return pixels[std::size_t(y) * size.x + x]; }
};

/// An image and its mipmaps, each half the size of the one before, down to 1×1. As in OBJ files, v = 0 is
/// the bottom of the picture, and coordinates outside 0…1 repeat.
struct Texture {
    std::vector<Image> levels;
};

using TexturePtr = std::shared_ptr<const Texture>;

/// Adds the mipmaps to an image of at least one pixel.
TexturePtr makeTexture(Image image);

} // namespace pipelens
