#pragma once

#include "core/mesh/mesh.h"

namespace pipelens {

/// Cuts each face of n corners into n − 2 triangles of the same winding, in the order of the faces.
/// The result is three positions in `mesh.corners` a triangle. A convex face becomes a fan from its first
/// corner.
std::vector<Index> triangulate(const MeshData& mesh);

} // namespace pipelens
