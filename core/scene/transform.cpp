#include "core/scene/transform.h"

#include "core/math/transforms.h"

namespace pipelens {

Mat4 matrixOf(const Transform& transform) {
    switch (transform.kind) {
    case Transform::Kind::Translate: return translation(transform.vector);
    case Transform::Kind::Scale: return scaling(transform.vector);
    case Transform::Kind::Rotate: return rotation(transform.angle, transform.vector);
    case Transform::Kind::Euler: return eulerMatrix(transform.vector, transform.order);
    case Transform::Kind::Matrix: break;
    }
    return transform.matrix;
}

Mat4 partialMatrixOf(const Transform& transform, double fraction) {
    Transform part = transform;
    switch (transform.kind) {
    case Transform::Kind::Translate: part.vector *= fraction; break;
    case Transform::Kind::Scale:
        // Equal ratios in equal times, so that a factor of 1000 does not happen in the first instant.
        part.vector = glm::pow(glm::abs(transform.vector), Vec3(fraction)) *
                      glm::mix(Vec3(1), glm::sign(transform.vector), fraction);
        break;
    case Transform::Kind::Rotate: part.angle *= fraction; break;
    case Transform::Kind::Euler: part.vector *= glm::clamp(3 * fraction - Vec3(0, 1, 2), 0.0, 1.0); break;
    case Transform::Kind::Matrix: return partialMatrix(transform.matrix, fraction);
    }
    return matrixOf(part);
}

// Gram and Schmidt's method: keep the first column's direction, and the plane of the first two.
Mat3 rotationPart(const Mat3& matrix) {
    const Vec3 x = unitOrZero(matrix[0]);
    const Vec3 z = unitOrZero(glm::cross(x, matrix[1]));
    return z == Vec3(0) ? Mat3(1) : Mat3(x, glm::cross(z, x), z);
}

Mat4 partialMatrix(const Mat4& matrix, double fraction, const Vec3& pivot) {
    if (fraction >= 1)
        return matrix;
    const Mat4 turn(rotationPart(Mat3(matrix)));
    const Vec3 shift = Vec3(matrix * point(pivot)) - pivot;
    const Mat4 stretch = glm::transpose(turn) * translation(-pivot - shift) * matrix * translation(pivot);
    return translation(pivot + shift * fraction) * slerp(Mat4(1), turn, fraction) *
           (Mat4(1) * (1 - fraction) + stretch * fraction) * translation(-pivot);
}

} // namespace pipelens
