// A projection takes the volume that the camera sees to −w ≤ x, y, z ≤ w. The camera looks down −z, and the
// near plane goes to −w, so depth changes direction here: NDC is left-handed.
#include "core/math/projection.h"

#include "core/math/transforms.h"

namespace pipelens {

// clang-format off

// The last row copies the distance −z into w. Dividing by it later is what makes far things small.
Mat4 perspective(double fovDegrees, double aspect, double nearPlane, double farPlane) {
    const double cot = cosDegrees(fovDegrees / 2) / sinDegrees(fovDegrees / 2);
    const double n = nearPlane, f = farPlane;
    return fromRows({cot / aspect, 0,   0,                 0},
                    {0,            cot, 0,                 0},
                    {0,            0,   (f + n) / (n - f), 2 * f * n / (n - f)},
                    {0,            0,   -1,                0});
}

Mat4 orthographic(double height, double aspect, double nearPlane, double farPlane) {
    const double width = height * aspect;
    const double n = nearPlane, f = farPlane;
    return fromRows({2 / width, 0,          0,           0},
                    {0,         2 / height, 0,           0},
                    {0,         0,          2 / (n - f), (f + n) / (n - f)},
                    {0,         0,          0,           1});
}

// The others keep 0 ≤ z ≤ w, and Vulkan's y points down.
Mat4 apiFromOpenGl(Api api) {
    if (api == Api::OpenGl)
        return Mat4(1);
    const double up = api == Api::Vulkan ? -1 : 1;
    return fromRows({1, 0,  0,   0},
                    {0, up, 0,   0},
                    {0, 0,  0.5, 0.5},
                    {0, 0,  0,   1});
}

Mat4 screenFromNdc(Size viewport, Api api) {
    const Vec2 half = Vec2(viewport) / 2.0;
    const double down = api == Api::Vulkan ? 1 : -1;
    const double depth = api == Api::OpenGl ? 0.5 : 1;
    return fromRows({half.x, 0,             0,     half.x},
                    {0,      down * half.y, 0,     half.y},
                    {0,      0,             depth, 1 - depth},
                    {0,      0,             0,     1});
}

// clang-format on

} // namespace pipelens
