// How finely a depth buffer can tell distances apart.
#pragma once

#include "core/pipeline/chain.h"

namespace pipelens {

/// What the buffer holds for a point this far in front of the eye, before rounding. These need a camera with
/// a projection.
double storedDepth(const Camera& camera, DepthFormat format, double distance);

/// How much farther a second surface has to be for the buffer to hold the next value. It ends at the far
/// plane.
double smallestGap(const Camera& camera, DepthFormat format, double distance);

/// The selected vertex, or else the middle of the selected object.
struct DepthProbe {
    double distance = 0;
    /// To the nearest other object on the same line of sight. Large meshes are not searched.
    std::optional<double> gapToNeighbour;
};

DepthProbe probeDepth(const Scene& scene, const Chain& chain, const Selection& selection);

/// Two tilted planes closer together than a 16-bit buffer can resolve until the near plane moves out.
Scene closePlanesScene();

} // namespace pipelens
