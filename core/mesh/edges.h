#pragma once

#include "core/mesh/mesh.h"

namespace pipelens {

/// What Mesh::edges keeps.
std::vector<Edge> findEdges(const Mesh& mesh);

} // namespace pipelens
