#include "core/raster/vertex_stage.h"

#include "core/base/parallel.h"
#include "core/pipeline/clip_planes.h"

namespace pipelens::raster {
namespace {

/// Summed in the order that Mesa's shaders use, so that the last bit agrees too.
Vec4f transformPosition(const glm::mat4& matrix, const Vec3f& position) {
    return matrix[0] * position.x + matrix[1] * position.y + matrix[2] * position.z + matrix[3];
}

Index cornersOf(Primitive primitive) {
    if (primitive == Primitive::Triangles)
        return 3;
    return primitive == Primitive::Points ? 1 : 2;
}

std::uint16_t outcodeOf(const Projection& projection, const Vec3f& position) {
    const Projection::Point point = projection.project(position);
    if (!isFinite(Vec4(point.clip)) || !isFinite(Vec4(point.cut)))
        return 0xFFFF;
    // The eye itself lies on every plane, but cannot be divided by its w.
    unsigned code = point.clip.w > 0 ? 0 : 1U << Projection::planeCount;
    for (int plane = 0; plane < Projection::planeCount; ++plane)
        code |= unsigned(projection.distance(point, plane) < 0) << plane;
    return std::uint16_t(code);
}

} // namespace

Projection::Point Projection::project(const Vec3f& position) const {
    return {transformPosition(clipFromModel, position),
            cutFromModel ? transformPosition(*cutFromModel, position) : Vec4f(0, 0, 0, 1)};
}

float Projection::distance(const Point& point, int plane) const {
    constexpr int lowZ = 4;
    if (plane == lowZ && reversedDepth)
        return point.clip.z;
    return plane < clipPlaneCount ? planeDistance(point.clip, plane)
                                  : planeDistance(point.cut, plane - clipPlaneCount);
}

WindowPoint Projection::toWindow(const Vec4f& clip) const {
    const float inverseW = 1 / clip.w;
    const Vec3f ndc = Vec3f(clip) * inverseW;
    const Vec2f half = Vec2f(size) / 2.0F;
    return {ndc.x * half.x + half.x, ndc.y * half.y + half.y, reversedDepth ? ndc.z : ndc.z / 2 + 0.5F,
            inverseW};
}

ProjectedVertices::ProjectedVertices(const std::vector<Vec3f>& positions, const Projection& projection)
    : outcodes(new std::uint16_t[positions.size()]), window(new WindowPoint[positions.size()]),
      grid(new GridPoint[positions.size()]) {
    parallelFor(positions.size(), 8192, [&](std::size_t begin, std::size_t end) {
        const Projection local = projection; // which the compiler can keep in registers
        for (std::size_t vertex = begin; vertex < end; ++vertex) {
            const Vec4f clip = transformPosition(local.clipFromModel, positions[vertex]);
            const bool wellInside = std::abs(clip.x) < clip.w && std::abs(clip.y) < clip.w &&
                                    clip.z < clip.w && clip.z > (local.reversedDepth ? 0 : -clip.w) &&
                                    !local.cutFromModel;
            outcodes[vertex] = wellInside ? 0 : outcodeOf(projection, positions[vertex]);
            if (outcodes[vertex] == 0) {
                const WindowPoint point = local.toWindow(clip);
                window[vertex] = point;
                grid[vertex] = snapped(point.x, point.y);
            }
        }
    });
}

PreparedCall::PreparedCall(const DrawCall& source, const RenderPass& pass, int supersampling,
                           const PreparedCall* before)
    : call(source), indices(call.indices ? call.indices->data() : nullptr),
      corners(cornersOf(call.primitive)), stride(call.primitive == Primitive::LineStrip ? 1 : corners),
      lineWidth(supersampling), lighting(lightingOf(call)), normalMatrix(floatNormalMatrix(call)) {
    projection.reversedDepth = pass.depthFormat == DepthFormat::ReversedFloat;
    projection.clipFromModel =
        projection.reversedDepth ? withReversedDepth(call.clipFromModel) : call.clipFromModel;
    projection.cutFromModel = call.cutBy;
    projection.size = pass.size * supersampling;

    const float pointSide = std::clamp(call.pointSize, 1.0F, 1024.0F) * float(supersampling);
    reach = corners == 3   ? 0
            : corners == 2 ? (lineWidth + 1) * subpixels
                           : int(std::lrint(pointSide * subpixels / 2));

    if (drawnCount(call) < corners)
        return;
    primitiveCount = (drawnCount(call) - corners) / stride + 1;
    if (before != nullptr && before->vertices && before->call.positions == call.positions &&
        before->projection == projection)
        vertices = before->vertices;
    else
        vertices = std::make_shared<ProjectedVertices>(*call.positions, projection);
}

} // namespace pipelens::raster
