#pragma once

#include "core/scene/scene.h"

namespace pipelens {

/// Changes an object's Euler angles so that the camera sees it turn by `turn`, as a drag on the picture
/// should.
void turnInViewSpace(Scene& scene, std::size_t object, const Mat3& turn);

} // namespace pipelens
