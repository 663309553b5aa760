// Texture lookup, as OpenGL does it. Coordinates are (s, t), with t = 0 at the image's top row, and repeat.
#pragma once

#include "core/mesh/image.h"
#include "core/raster/lanes.h"
#include "core/scene/render_state.h"

namespace pipelens::raster {

struct Colors {
    lanes::Floats red, green, blue;
};

struct TexturePoints {
    lanes::Floats s, t;
};

inline Vec2f imageCoordinates(const Vec2f& uv, bool flipV) {
    return {uv.x, flipV ? uv.y : 1 - uv.y};
}

/// log₂ of how many texels a pixel is across, from the coordinates there and at the next pixel right and up.
lanes::Floats mipmapLevel(const Texture& texture, const TexturePoints& here, const TexturePoints& right,
                          const TexturePoints& above);

/// Components are in 0…1. The level must be 0 unless the filter is Mipmap.
Colors sample(const Texture& texture, Filter filter, const TexturePoints& at, lanes::Floats level);

} // namespace pipelens::raster
