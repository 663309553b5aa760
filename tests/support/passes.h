// Render passes for the tests of both renderers.
#pragma once

#include "core/pipeline/draw_call.h"

#include <glm/gtc/matrix_transform.hpp>

namespace pipelens::test {

/// Unlit, unculled triangles whose positions are already in clip space.
inline DrawCall callOf(std::vector<Vec3f> positions, const Vec4f& color = Vec4f(1)) {
    DrawCall call;
    call.object = 0;
    call.count = positions.size();
    call.positions = makeBuffer(std::move(positions));
    call.color = color;
    call.cull = Cull::None;
    return call;
}

/// The square −half…half at some z, facing +z, with texture coordinates 0…1.
inline DrawCall squareCall(float half, float z, const Vec4f& color = Vec4f(1)) {
    DrawCall call = callOf({{-half, -half, z}, {half, -half, z}, {half, half, z}, {-half, half, z}}, color);
    call.uvs = makeBuffer<Vec2f>({{0, 0}, {1, 0}, {1, 1}, {0, 1}});
    call.indices = makeBuffer<Index>({0, 1, 2, 0, 2, 3});
    call.count = 6;
    return call;
}

inline RenderPass passOf(Size size, std::vector<DrawCall> calls) {
    RenderPass pass;
    pass.size = size;
    pass.calls = std::move(calls);
    return pass;
}

/// A red square and, drawn after it, a green one just behind it, both slanted and 100 from the eye.
inline RenderPass closePlanes(DepthFormat format, double nearPlane, double gap) {
    RenderPass pass =
        passOf({64, 64}, {squareCall(20, 0, {1, 0, 0, 1}), squareCall(20, float(-gap), {0, 1, 0, 1})});
    pass.depthFormat = format;
    for (DrawCall& call : pass.calls)
        call.clipFromModel = glm::perspective(0.6, 1.0, nearPlane, 1000.0) *
                             glm::translate(Mat4(1), Vec3(0, 0, -100)) *
                             glm::rotate(Mat4(1), 0.5, Vec3(1, 2, 0));
    return pass;
}

constexpr Rgba pureRed{255, 0, 0, 255};
constexpr Rgba pureGreen{0, 255, 0, 255};
constexpr Rgba pureBlue{0, 0, 255, 255};
constexpr Rgba pureWhite{255, 255, 255, 255};

} // namespace pipelens::test
