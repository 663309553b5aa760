// Translation, scaling, rotation and look-at, each laid out as on paper.
#include "core/math/transforms.h"

namespace pipelens {
namespace {

/// sin(degrees + 90° · quarters). No double is π/2, so right angles are taken out while still in degrees.
double sinAfterQuarterTurns(double degrees, int quarters) {
    if (!std::isfinite(degrees))
        return std::numeric_limits<double>::quiet_NaN();
    const double withinTurn = std::abs(degrees) <= 360 ? degrees : std::fmod(degrees, 360);
    const int nearest = int(withinTurn / 90 + 4.5) - 4;
    const double rest = glm::radians(withinTurn - 90 * nearest);
    const int quadrant = (nearest + quarters + 4) % 4;
    const double value = quadrant % 2 == 0 ? std::sin(rest) : std::cos(rest);
    return quadrant < 2 ? 0 + value : 0 - value; // never −0
}

/// Like unitOrZero, also for vectors whose squared length would overflow or vanish.
Vec3 directionOf(const Vec3& v) {
    const double largest = std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
    return largest > 0 ? unitOrZero(v / largest) : Vec3(0);
}

} // namespace

double sinDegrees(double degrees) {
    return sinAfterQuarterTurns(degrees, 0);
}

double cosDegrees(double degrees) {
    return sinAfterQuarterTurns(degrees, 1);
}

// clang-format off

Mat4 translation(const Vec3& offset) {
    return fromRows({1, 0, 0, offset.x},
                    {0, 1, 0, offset.y},
                    {0, 0, 1, offset.z},
                    {0, 0, 0, 1});
}

Mat4 scaling(const Vec3& factors) {
    return fromRows({factors.x, 0,         0,         0},
                    {0,         factors.y, 0,         0},
                    {0,         0,         factors.z, 0},
                    {0,         0,         0,         1});
}

Mat4 rotationX(double degrees) {
    const double c = cosDegrees(degrees), s = sinDegrees(degrees);
    return fromRows({1, 0,  0, 0},
                    {0, c, -s, 0},
                    {0, s,  c, 0},
                    {0, 0,  0, 1});
}

Mat4 rotationY(double degrees) {
    const double c = cosDegrees(degrees), s = sinDegrees(degrees);
    return fromRows({ c, 0, s, 0},
                    { 0, 1, 0, 0},
                    {-s, 0, c, 0},
                    { 0, 0, 0, 1});
}

Mat4 rotationZ(double degrees) {
    const double c = cosDegrees(degrees), s = sinDegrees(degrees);
    return fromRows({c, -s, 0, 0},
                    {s,  c, 0, 0},
                    {0,  0, 1, 0},
                    {0,  0, 0, 1});
}

// Rodrigues: the part of v along the axis a stays, and the rest turns in its plane.
//     v′ = (a·v) a + cos · (v − (a·v) a) + sin · (a × v)
Mat4 rotation(double degrees, const Vec3& axis) {
    const Vec3 unit = directionOf(axis);
    if (unit == Vec3(0))
        return Mat4(1);
    const double x = unit.x, y = unit.y, z = unit.z;
    const double c = cosDegrees(degrees), s = sinDegrees(degrees), t = 1 - c;
    return fromRows({x*x + c*(1 - x*x), t*x*y - s*z,       t*x*z + s*y,       0},
                    {t*x*y + s*z,       y*y + c*(1 - y*y), t*y*z - s*x,       0},
                    {t*x*z - s*y,       t*y*z + s*x,       z*z + c*(1 - z*z), 0},
                    {0,                 0,                 0,                 1});
}

// The inverse of the camera's pose: move the eye to the origin, then measure along the camera's own axes.
Mat4 lookAt(const Vec3& eye, const Vec3& target, const Vec3& up) {
    const Vec3 back = eye == target ? Vec3(0, 0, 1) : directionOf(eye - target);
    Vec3 across = glm::cross(directionOf(up), back);
    if (glm::length(across) < 1e-12)
        across = glm::cross(std::abs(back.y) < 0.9 ? Vec3(0, 1, 0) : Vec3(0, 0, -back.y), back);
    const Vec3 right = glm::normalize(across);
    const Vec3 above = glm::cross(back, right);
    return fromRows({right.x, right.y, right.z, -glm::dot(right, eye)},
                    {above.x, above.y, above.z, -glm::dot(above, eye)},
                    {back.x,  back.y,  back.z,  -glm::dot(back, eye)},
                    {0,       0,       0,       1});
}

// clang-format on

// For columns a, b, c, the inverse transpose has the columns b × c, c × a, a × b, over the determinant.
Mat3 normalMatrix(const Mat4& matrix) {
    const Vec3 a(matrix[0]), b(matrix[1]), c(matrix[2]);
    const Mat3 cofactors(glm::cross(b, c), glm::cross(c, a), glm::cross(a, b));
    const double determinant = glm::dot(a, cofactors[0]);
    return determinant == 0 ? cofactors : cofactors / determinant;
}

} // namespace pipelens
