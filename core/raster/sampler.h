// Texture lookup, as OpenGL does it. Coordinates are (s, t), with t = 0 at the image's top row, and repeat.
#pragma once

#include "core/mesh/image.h"
#include "core/scene/render_state.h"

namespace pipelens::raster {

inline Vec2f imageCoordinates(const Vec2f& uv, bool flipV) {
    return {uv.x, flipV ? uv.y : 1 - uv.y};
}

/// log₂ of how many texels a pixel is across, from how (s, t) changes to the next pixel right and up.
float mipmapLevel(const Texture& texture, const Vec2f& stepRight, const Vec2f& stepUp);

/// Components are in 0…1. Only Filter::Mipmap uses the level.
Vec3f sample(const Texture& texture, Filter filter, Vec2f st, float level);

} // namespace pipelens::raster
