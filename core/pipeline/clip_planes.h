// The clip volume −w ≤ x, y, z ≤ w as six planes. Distances to them are linear in clip coordinates, which is
// why clipping happens before the divide.
#pragma once

#include "core/math/vectors.h"

namespace pipelens {

/// In this order: left, right, bottom, top, near, far.
constexpr int clipPlaneCount = 6;

/// Not negative on the inner side: w + x, w − x, w + y, w − y, w + z, w − z.
template <class Vector>
auto planeDistance(const Vector& clip, int plane) {
    return plane % 2 == 0 ? clip.w + clip[plane / 2] : clip.w - clip[plane / 2];
}

/// Bit p is set when the point is outside plane p.
template <class Vector>
unsigned outcode(const Vector& clip) {
    unsigned code = 0;
    for (int plane = 0; plane < clipPlaneCount; ++plane)
        code |= unsigned(planeDistance(clip, plane) < 0) << plane;
    return code;
}

/// The part of a segment that is left, as fractions of the way from its start to its end.
struct Span {
    double begin = 0;
    double end = 1;

    [[nodiscard]] bool empty() const { return begin > end; }

    /// Keeps the part inside the clip volume, given the ends' clip coordinates (Liang and Barsky's method).
    void clip(const Vec4& from, const Vec4& to) {
        for (int plane = 0; plane < clipPlaneCount; ++plane) {
            const double first = planeDistance(from, plane);
            const double second = planeDistance(to, plane);
            if (first < 0 && second < 0)
                end = -1;
            else if (first < 0)
                begin = std::max(begin, first / (first - second));
            else if (second < 0)
                end = std::min(end, first / (first - second));
        }
    }
};

/// det[x y w] of a triangle's clip coordinates: positive when it runs counter-clockwise on the screen. It is
/// twice the area in NDC times the three w, and unlike the area it stays right for corners behind the eye.
template <class Vector>
auto facingDeterminant(const Vector& a, const Vector& b, const Vector& c) {
    // Subtracting the first row changes nothing but keeps the digits of a small, distant triangle.
    const Vector u = b - a;
    const Vector v = c - a;
    return a.x * (u.y * v.w - u.w * v.y) - a.y * (u.x * v.w - u.w * v.x) + a.w * (u.x * v.y - u.y * v.x);
}

} // namespace pipelens
