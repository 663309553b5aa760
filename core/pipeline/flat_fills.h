// The painter's algorithm: each triangle becomes a polygon of one colour, and later ones cover earlier ones.
#pragma once

#include "core/pipeline/draw_call.h"
#include "core/pipeline/guides/guides.h"

namespace pipelens {

/// The triangles that the pass does not cull, in its order, on a picture of `size`.
std::vector<Guides::Fill> flatFills(const RenderPass& pass, Vec2 size);

} // namespace pipelens
