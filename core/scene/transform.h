// One step on an object's way from model space to the world.
#pragma once

#include "core/math/euler.h"
#include "core/math/vectors.h"

namespace pipelens {

struct Transform {
    enum class Kind { Translate, Scale, Rotate, Euler, Matrix };

    Kind kind = Kind::Translate;
    Vec3 vector{0};   ///< the offset, the factors, the axis or the three angles
    double angle = 0; ///< of Rotate
    EulerOrder order; ///< of Euler
    Mat4 matrix{1};   ///< of Matrix
    bool enabled = true;

    static Transform translate(const Vec3& offset) { return {Kind::Translate, offset}; }
    static Transform scale(const Vec3& factors) { return {Kind::Scale, factors}; }
    static Transform rotate(double degrees, const Vec3& axis) { return {Kind::Rotate, axis, degrees}; }
    static Transform euler(const Vec3& degrees, EulerOrder turns = {}) {
        return {Kind::Euler, degrees, 0, turns};
    }
    static Transform raw(const Mat4& entries) { return {Kind::Matrix, Vec3(0), 0, {}, entries}; }

    bool operator==(const Transform&) const = default;
};

/// Whether or not it is enabled.
Mat4 matrixOf(const Transform& transform);

/// The transform `fraction` of the way from doing nothing. Rotations stay rotations all along.
Mat4 partialMatrixOf(const Transform& transform, double fraction);

/// A matrix taken apart as rotation · stretch. A mirror stays in the stretch.
Mat3 rotationPart(const Mat3& matrix);

/// The motion `fraction` of the way from the identity to any matrix, turning about `pivot`.
Mat4 partialMatrix(const Mat4& matrix, double fraction, const Vec3& pivot = Vec3(0));

} // namespace pipelens
