// From view space to the screen: the projections, each API's clip space, and the viewport.
#pragma once

#include "core/math/vectors.h"

namespace pipelens {

/// Metal and WebGPU share Direct3D's conventions.
enum class Api { OpenGl, Direct3d, Vulkan };

/// OpenGL's matrices. The field of view is vertical, `height` is the full height seen, `aspect` is width over
/// height, and the planes are given by their distances in front of the eye.
Mat4 perspective(double fovDegrees, double aspect, double nearPlane, double farPlane);
Mat4 orthographic(double height, double aspect, double nearPlane, double farPlane);

/// From OpenGL's clip space to that API's, whose own projection is therefore apiFromOpenGl(api) · P.
Mat4 apiFromOpenGl(Api api);

/// From that API's NDC to the screen that all share: pixels from the top left corner, and depth in 0…1.
Mat4 screenFromNdc(Size viewport, Api api = Api::OpenGl);

} // namespace pipelens
