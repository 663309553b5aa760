#pragma once

#include "core/mesh/mesh.h"

namespace pipelens {

/// What Mesh::edges keeps: the lower vertex first, in order of their vertices. An entry has room for two
/// triangles, so the rare edge with more of them continues in the entries right after it.
std::vector<Edge> findEdges(const Mesh& mesh);

/// The same for a list of triangles, three vertex numbers each.
std::vector<Edge> findEdges(std::span<const Index> indices, std::size_t vertexCount);

/// An edge of many faces has several entries, but counts once.
std::size_t distinctEdgeCount(std::span<const Edge> edges);

} // namespace pipelens
