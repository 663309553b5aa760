// Numbers that are shown are doubles; buffers that are only drawn are floats.
#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cmath>
#include <limits>

namespace pipelens {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Vec4 = glm::dvec4;
using Mat3 = glm::dmat3;
using Mat4 = glm::dmat4;
using Quat = glm::dquat;
using Vec2f = glm::vec2;
using Vec3f = glm::vec3;
using Vec4f = glm::vec4;
using Size = glm::ivec2;

/// GLM stores columns. This takes rows, so that a matrix in the code looks as it does on paper.
inline Mat4 fromRows(const Vec4& first, const Vec4& second, const Vec4& third, const Vec4& fourth) {
    return glm::transpose(Mat4(first, second, third, fourth));
}

inline Vec4 rowOf(const Mat4& matrix, int row) {
    return {matrix[0][row], matrix[1][row], matrix[2][row], matrix[3][row]};
}

inline Vec4 point(const Vec3& position) {
    return {position, 1};
}

inline bool isFinite(const Vec4& v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z) && std::isfinite(v.w);
}

inline bool isFinite(const Mat4& m) {
    return isFinite(m[0]) && isFinite(m[1]) && isFinite(m[2]) && isFinite(m[3]);
}

/// The unit vector along `v`, or zero for zero.
inline Vec3 unitOrZero(const Vec3& v) {
    const double length = glm::length(v);
    return length > 0 ? v / length : Vec3(0);
}

/// An axis-aligned box, empty until a point is added.
struct Bounds {
    Vec3 min{std::numeric_limits<double>::infinity()};
    Vec3 max{-std::numeric_limits<double>::infinity()};

    void add(const Vec3& position) {
        min = glm::min(min, position);
        max = glm::max(max, position);
    }
    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 centre() const { return empty() ? Vec3(0) : (min + max) / 2.0; }
    [[nodiscard]] double radius() const { return empty() ? 0 : glm::distance(min, max) / 2; }
    /// Bits 0, 1 and 2 of `index` choose the high end of x, y and z.
    [[nodiscard]] Vec3 corner(int index) const {
        return {index & 1 ? max.x : min.x, index & 2 ? max.y : min.y, index & 4 ? max.z : min.z};
    }
};

} // namespace pipelens
