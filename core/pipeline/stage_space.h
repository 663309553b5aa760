// The way from stage to stage as a motion in one 3D space, which an observer can watch.
//
//   model → world   one transform at a time
//   world → view    the world turns about the eye, and the eye goes to the origin
//   view  → clip    x, y and z go straight to P's first three rows
//   clip  → ndc     the divisor grows from 1 to w
//   ndc   → screen  the cube takes the viewport's shape and flattens
//
// Each moment is one 4×4 matrix, so that the shaders draw it like any other picture. Clip space is
// left-handed, and moving there directly would squash the scene through z = 0 into its mirror image. It is
// drawn with its z axis reversed instead (and y, for Vulkan).
#pragma once

#include "core/pipeline/chain.h"

namespace pipelens {

/// How far the step that leaves `stage` has gone at `position`, from 0 to 1.
inline double progressAfter(Stage stage, double position) {
    return std::clamp(position - double(stage), 0.0, 1.0);
}

/// As much of an object's model matrix as has acted.
Mat4 worldFromModelAt(const Scene& scene, const Chain& chain, std::size_t object, double position);

/// Takes view space to the drawn space.
Mat4 drawnFromViewAt(const Scene& scene, const Chain& chain, double position);

/// Takes the coordinates of `stage` to the drawn space, in which that stage's axes stand still.
Mat4 drawnFromStageAt(const Scene& scene, const Chain& chain, Stage stage, double position);

} // namespace pipelens
