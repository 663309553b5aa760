// Guides that explain the selected object's transforms and its clipping.
#pragma once

#include "core/pipeline/guides/guides.h"

namespace pipelens {

/// M with the object's own transforms in reverse order.
Mat4 otherOrderMatrix(const Shot& shot);

/// A ghost of the object, placed by that matrix.
void addOtherOrder(Guides& guides, const Shot& shot);

/// The selected face after `show.clipPlanes` cuts: what is kept, what is lost, and the new vertices.
void addClipping(Guides& guides, const Shot& shot);

/// The Euler axes and arcs, the gimbal rings and the two tweens.
void addEulerGuides(Guides& guides, const Shot& shot);

/// How far those reach, in radii of the object.
constexpr double eulerGuidesReach = 1.4;

} // namespace pipelens
