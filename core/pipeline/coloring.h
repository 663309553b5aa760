// Which buffers an object is drawn from, given where its colours come from.
#pragma once

#include "core/pipeline/draw_call.h"
#include "core/pipeline/shot.h"

namespace pipelens {

/// A call for the whole object with its buffers and colour set. Its indices are three a triangle, in order.
DrawCall coloredBuffers(const Shot& shot, std::size_t object);

/// Whether faces use the textures that came with the mesh.
bool usesOwnTextures(const Object& object);

/// Whether the scene's indices are too narrow for this mesh, so that they wrap round.
bool indicesOverflow(const Scene& scene, const Mesh& mesh);

} // namespace pipelens
