// The matrices that move a model and place a camera. They act on column vectors, and angles are in degrees.
#pragma once

#include "core/math/vectors.h"

namespace pipelens {

/// Exactly 0 or ±1 at multiples of 90°, so that a face turned edge-on is exactly edge-on.
double sinDegrees(double degrees);
double cosDegrees(double degrees);

Mat4 translation(const Vec3& offset);
Mat4 scaling(const Vec3& factors);

/// Positive angles turn counter-clockwise, seen from the tip of the axis.
Mat4 rotationX(double degrees);
Mat4 rotationY(double degrees);
Mat4 rotationZ(double degrees);
/// The axis may have any length. A zero axis turns nothing.
Mat4 rotation(double degrees, const Vec3& axis);

/// The view matrix. An eye at its target looks down −z, and an `up` along the line of sight is replaced.
Mat4 lookAt(const Vec3& eye, const Vec3& target, const Vec3& up);

/// The inverse transpose of the upper 3×3, which keeps normals perpendicular to their surfaces. A matrix that
/// flattens space has no inverse; the result then still gives the flattened faces' directions.
Mat3 normalMatrix(const Mat4& matrix);

} // namespace pipelens
