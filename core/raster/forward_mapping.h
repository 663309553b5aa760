// Texture mapping the wrong way round. The rasteriser maps inversely: each pixel asks which texel it shows,
// once. Forward mapping throws each texel at the screen instead. Where the image is finer than the pixels,
// many hit the same one; where it is coarser, some pixels are never hit.
#pragma once

#include "core/pipeline/draw_call.h"

namespace pipelens {

constexpr Rgba holeColor{255, 0, 255, 255};

/// thrown = (inverseLookups − holes) + repeatedHits + hidden
struct ForwardMapping {
    Image image; ///< the pass's picture, with its textured triangles mapped forward and holes in holeColor
    std::uint64_t thrown = 0;         ///< texels of the triangles that clipping and culling leave
    std::uint64_t repeatedHits = 0;   ///< landed on a pixel that another had hit
    std::uint64_t hidden = 0;         ///< landed behind another surface, or just off the outline
    std::uint64_t holes = 0;          ///< textured pixels that none hit
    std::uint64_t inverseLookups = 0; ///< textured pixels, which is all the work of inverse mapping
    /// The mipmap that was thrown: the one asked for, or a smaller one where the image is repeated so often
    /// that it would take seconds. If even a single texel is repeated that often, none is thrown.
    int level = 0;
};

/// Throws mipmap `level` of each texture, so that a small image can be tried as well as a large one.
ForwardMapping mapForward(const RenderPass& pass, int level = 0);

} // namespace pipelens
