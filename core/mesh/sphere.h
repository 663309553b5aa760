#pragma once

#include "core/mesh/shapes.h"

namespace pipelens {

/// The sphere's share of makeShape and triangleCount.
MeshData makeSphere(const Shape& shape);
std::size_t sphereTriangleCount(const Shape& shape);

} // namespace pipelens
