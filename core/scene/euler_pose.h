// An object's Euler angles as three turns, as gimbals would make them, and as the start of a tween.
#pragma once

#include "core/base/text.h"
#include "core/scene/object.h"

namespace pipelens {

inline constexpr std::array eulerSymbols{"φ", "θ", "ψ"};

/// The object's Euler transform; one that does nothing where it has none.
Transform eulerPose(const Object& object);

/// With `keepOrientation` the angles change so that the rotation does not.
void setEulerOrder(Transform& pose, const EulerOrder& order, bool keepOrientation);

/// One of three gimbals, each carried by the one before it.
struct Gimbal {
    int angleIndex; ///< 0 for φ, 1 for θ, 2 for ψ
    int axis;       ///< the column of `before` and `after` that it turns about
    double degrees;
    Mat3 before, after;
};

/// From the outside in. Turns about fixed axes are the same turns about moving axes, taken backwards.
std::array<Gimbal, 3> gimbalsOf(const Transform& pose);

/// Empty unless the first and last axes are within a few degrees of one line.
Text gimbalLockWarning(const Transform& pose);

enum class Tween { Slerp, Angles };

/// The rotation a fraction `t` of the way from the pose to the angles `to`.
Mat4 tweenedRotation(const Transform& pose, const Vec3& to, Tween way, double t);

/// How many degrees the body turns on the whole way.
double tweenLength(const Transform& pose, const Vec3& to, Tween way);

} // namespace pipelens
