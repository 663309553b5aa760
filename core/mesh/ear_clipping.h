// Ear clipping. A corner b between neighbours a and c is an ear if the outline turns left at b and no other
// corner lies in the triangle abc. Every simple polygon has an ear, and cutting it off leaves a simple
// polygon.
#pragma once

#include "core/mesh/mesh.h"

namespace pipelens {

/// Twice the signed area of the triangle abc: positive where the path turns left at b.
inline double leftTurn(const Vec2& a, const Vec2& b, const Vec2& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Appends the n − 2 triangles of a counter-clockwise outline, whose corners are numbered from `first`.
/// An outline that crosses itself has no right answer, and gets as many triangles as any other.
void clipEars(std::span<const Vec2> outline, Index first, std::vector<Index>& triangles);

} // namespace pipelens
