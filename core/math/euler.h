// Three ways to name an orientation: Euler angles, an axis with an angle, and (for tweening) a quaternion.
#pragma once

#include "core/math/vectors.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pipelens {

struct EulerOrder {
    std::array<int, 3> axes{2, 0, 2}; ///< x is 0, y is 1, z is 2; neighbours differ
    bool intrinsic = true;            ///< about the body's axes as they move, not the fixed ones

    /// As SciPy spells it: "ZXZ" is intrinsic, "zxz" extrinsic.
    [[nodiscard]] std::string name() const;
    static std::optional<EulerOrder> parse(std::string_view name);
    /// The twelve intrinsic orders, then the twelve extrinsic ones.
    static std::vector<EulerOrder> all();

    bool operator==(const EulerOrder&) const = default;
};

Mat4 eulerMatrix(const Vec3& degrees, const EulerOrder& order);

/// Of all the triples that give this rotation, the one nearest `closeTo`, each angle in −180…180.
Vec3 eulerAngles(const Mat3& rotation, const EulerOrder& order, const Vec3& closeTo = {});

/// The angle between the lines of the first and last axes, 0…90. At 0 they do the same job.
double degreesFromGimbalLock(const Vec3& degrees, const EulerOrder& order);

struct AxisAngle {
    Vec3 axis{0, 0, 1}; ///< of unit length
    double degrees = 0; ///< 0…180
};

AxisAngle axisAngle(const Mat3& rotation);

/// The rotation a fraction `t` of the way from one to the other, turning the short way about one fixed axis.
Mat4 slerp(const Mat4& from, const Mat4& to, double t);

} // namespace pipelens
