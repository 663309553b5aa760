// Angles a, b, c about the body's own axes i, j, k make
//     R = Ri(a) · Rj(b) · Rk(c).
// About the fixed axes, the same three matrices are multiplied in the opposite order.
#include "core/math/euler.h"

#include "core/math/transforms.h"

#include <algorithm>

namespace pipelens {
namespace {

Mat4 turnAboutAxis(int axis, double degrees) {
    constexpr std::array turns{rotationX, rotationY, rotationZ};
    return turns[axis](degrees);
}

double atan2Degrees(double y, double x) {
    return glm::degrees(std::atan2(y, x));
}

double withinHalfTurn(double degrees) {
    return std::remainder(degrees, 360) + 0.0;
}

Vec3 withinHalfTurn(const Vec3& degrees) {
    return {withinHalfTurn(degrees.x), withinHalfTurn(degrees.y), withinHalfTurn(degrees.z)};
}

Vec3 lastAngleFirst(const Vec3& degrees) {
    return {degrees.z, degrees.y, degrees.x};
}

Vec3 intrinsicAngles(const Mat3& rotation, const std::array<int, 3>& axes, const Vec3& closeTo) {
    const auto [i, j, k] = axes;
    const int other = 3 - i - j;
    const double hand = j == (i + 1) % 3 ? 1 : -1;

    // The last turn leaves its own axis alone, so where that axis ends up tells a and b.
    const Vec3 lastAxis = rotation[k];
    const double offFirstAxis = std::hypot(lastAxis[j], lastAxis[other]);
    const bool locked = offFirstAxis < 1e-10;
    const double b =
        i == k ? atan2Degrees(offFirstAxis, lastAxis[i]) : atan2Degrees(hand * lastAxis[i], offFirstAxis);
    const double a = locked   ? closeTo.x
                     : i == k ? atan2Degrees(lastAxis[j], -hand * lastAxis[other])
                              : atan2Degrees(-hand * lastAxis[j], lastAxis[other]);

    // Undoing those two leaves Rk(c).
    const Mat3 rest = glm::transpose(Mat3(turnAboutAxis(i, a) * turnAboutAxis(j, b))) * rotation;
    const Vec3 turned = rest[(k + 1) % 3];
    const double c = atan2Degrees(turned[(k + 2) % 3], turned[(k + 1) % 3]);

    if (locked) { // only a ± c counts, so the two share the change
        const double share = withinHalfTurn(c - closeTo.z) / 2;
        return withinHalfTurn({lastAxis[i] > 0 ? a + share : a - share, b, c - share});
    }
    const Vec3 found(a, b, c);
    const Vec3 twin(a + 180, i == k ? -b : 180 - b, c + 180);
    const auto distance = [&](const Vec3& angles) { return glm::length(withinHalfTurn(angles - closeTo)); };
    return withinHalfTurn(distance(twin) < distance(found) - 1e-9 ? twin : found);
}

} // namespace

std::string EulerOrder::name() const {
    std::string letters;
    for (const int axis : axes)
        letters += char((intrinsic ? 'X' : 'x') + axis);
    return letters;
}

std::optional<EulerOrder> EulerOrder::parse(std::string_view name) {
    for (const EulerOrder& order : all()) {
        if (order.name() == name)
            return order;
    }
    return std::nullopt;
}

std::vector<EulerOrder> EulerOrder::all() {
    std::vector<EulerOrder> orders;
    for (const bool moving : {true, false}) {
        for (int digits = 0; digits < 27; ++digits) {
            const int i = digits / 9, j = digits / 3 % 3, k = digits % 3;
            if (i != j && j != k)
                orders.push_back({{i, j, k}, moving});
        }
    }
    return orders;
}

Mat4 eulerMatrix(const Vec3& degrees, const EulerOrder& order) {
    const Mat4 first = turnAboutAxis(order.axes[0], degrees.x);
    const Mat4 second = turnAboutAxis(order.axes[1], degrees.y);
    const Mat4 third = turnAboutAxis(order.axes[2], degrees.z);
    return order.intrinsic ? first * second * third : third * second * first;
}

Vec3 eulerAngles(const Mat3& rotation, const EulerOrder& order, const Vec3& closeTo) {
    if (order.intrinsic)
        return intrinsicAngles(rotation, order.axes, closeTo);
    const auto [i, j, k] = order.axes;
    return lastAngleFirst(intrinsicAngles(rotation, {k, j, i}, lastAngleFirst(closeTo)));
}

double degreesFromGimbalLock(const Vec3& degrees, const EulerOrder& order) {
    const double lockedAt = order.axes[0] == order.axes[2] ? 0 : 90;
    return std::abs(std::remainder(degrees.y - lockedAt, 180));
}

// A turn by θ about the unit axis u is the quaternion ±(cos θ/2, u sin θ/2).
AxisAngle axisAngle(const Mat3& rotation) {
    const Quat q = glm::quat_cast(rotation);
    const Vec3 along = Vec3(q.x, q.y, q.z) * (q.w < 0 ? -1.0 : 1.0);
    const double sine = glm::length(along);
    if (sine < 1e-14)
        return {};
    return {along / sine + 0.0, 2 * atan2Degrees(sine, std::abs(q.w))};
}

Mat4 slerp(const Mat4& from, const Mat4& to, double t) {
    return glm::mat4_cast(glm::normalize(glm::slerp(glm::quat_cast(from), glm::quat_cast(to), t)));
}

} // namespace pipelens
