#include "core/teach/mistaken_pass.h"

#include "core/math/transforms.h"
#include "core/pipeline/submit.h"
#include "core/raster/rasterizer.h"

#include <utility>

namespace pipelens {
namespace {

using CornerNumbers = std::array<Index, 3>;

template <class Visit>
void forEachTriangleOf(const DrawCall& call, Visit visit) {
    for (std::size_t at = call.first; at + 2 < call.first + call.count; at += 3)
        visit(CornerNumbers{(*call.indices)[at], (*call.indices)[at + 1], (*call.indices)[at + 2]});
}

Vec3 planeNormalOf(const DrawCall& call, const CornerNumbers& corners) {
    const std::vector<Vec3f>& positions = *call.positions;
    const Vec3 first = positions[corners[0]];
    return unitOrZero(glm::cross(Vec3(positions[corners[1]]) - first, Vec3(positions[corners[2]]) - first));
}

template <class Test>
DrawCall withTrianglesWhere(DrawCall call, Test test) {
    std::vector<Index> kept;
    forEachTriangleOf(call, [&](const CornerNumbers& corners) {
        if (test(corners))
            kept.insert(kept.end(), corners.begin(), corners.end());
    });
    call.first = 0;
    call.count = kept.size();
    call.indices = makeBuffer(std::move(kept));
    return call;
}

/// Gives every corner a vertex of its own, with a normal.
DrawCall withOwnCorners(const DrawCall& call) {
    const auto drawn = std::span(*call.indices).subspan(call.first, call.count);
    DrawCall separate = call;
    separate.positions = gather(call.positions, drawn);
    separate.colors = gather(call.colors, drawn);
    separate.uvs = gather(call.uvs, drawn);
    separate.normals = gather(call.normals, drawn);
    if (call.lighting == Lighting::Flat) {
        std::vector<Vec3f> normals;
        forEachTriangleOf(call, [&](const CornerNumbers& corners) {
            normals.insert(normals.end(), 3, Vec3f(planeNormalOf(call, corners)));
        });
        separate.normals = makeBuffer(std::move(normals));
        separate.lighting = Lighting::Smooth;
    }
    separate.indices = nullptr;
    separate.first = 0;
    return separate;
}

/// x and y go on as they are. Depth is only kept in order, so that there is still a picture to compare.
void skipDivide(DrawCall& call, const Camera& camera) {
    if (camera.projection != Projection::Perspective)
        return;
    const Mat4 depth = orthographic(1, 1, camera.nearPlane, camera.farPlane) * call.viewFromModel;
    call.clipFromModel = fromRows(rowOf(call.clipFromModel, 0), rowOf(call.clipFromModel, 1), rowOf(depth, 2),
                                  rowOf(depth, 3));
}

void flipRows(DrawCall& call) {
    call.clipFromModel = scaling({1, -1, 1}) * call.clipFromModel;
    // Culling came before the viewport, so it keeps the same faces.
    if (call.cull != Cull::None)
        call.cull = call.cull == Cull::Back ? Cull::Front : Cull::Back;
}

void cullByNz(DrawCall& call) {
    if (call.cull == Cull::None)
        return;
    call = withTrianglesWhere(call, [&](const CornerNumbers& corners) {
        return ((call.normalMatrix * planeNormalOf(call, corners)).z > 0) == (call.cull == Cull::Back);
    });
    call.cull = Cull::None;
}

/// Takes out the triangles that reach behind the eye, and returns them already divided. For the others it
/// makes no difference whether they are cut before or after.
DrawCall divideEarly(DrawCall& call, const Steps& steps) {
    const auto inFront = [&, w = rowOf(call.clipFromModel, 3)](const CornerNumbers& corners) {
        return std::ranges::all_of(
            corners, [&](Index vertex) { return glm::dot(w, point((*call.positions)[vertex])) > 0; });
    };
    DrawCall divided = withOwnCorners(withTrianglesWhere(call, std::not_fn(inFront)));
    call = withTrianglesWhere(call, inFront);
    std::vector<Vec3f> ndc;
    for (const Vec3f& position : *divided.positions)
        ndc.emplace_back(
            glm::clamp(steps.divide(call.clipFromModel * point(position)).value_or(Vec3(1e6)), -1e6, 1e6));
    // Cutting at the far plane would hide most of the damage, so depth is only held within the buffer's
    // range.
    for (Vec3f& corner : ndc)
        corner.z = std::clamp(corner.z, -1.0F, 0.9999F);
    divided.positions = makeBuffer(std::move(ndc));
    divided.clipFromModel = Mat4(1);
    divided.cutBy.reset();
    return divided;
}

} // namespace

RenderPass mistakenPass(const ScenePtr& scene, Size pixels) {
    const Mistake mistake = scene->mistake;
    const Steps steps = stepsWith(mistake);
    RenderPass pass = solidPass(cameraShot(scene, {}, pixels, steps), pixels);
    for (DrawCall& call : std::exchange(pass.calls, {})) {
        const bool triangles = call.primitive == Primitive::Triangles && call.indices;
        if (mistake == Mistake::NoDivide)
            skipDivide(call, scene->camera);
        else if (mistake == Mistake::YNotFlipped)
            flipRows(call);
        else if (mistake == Mistake::Affine)
            call.interpolation = Interpolation::Affine;
        else if (mistake == Mistake::NzFacing && triangles)
            cullByNz(call);
        else if (mistake == Mistake::DivideBeforeClip && triangles)
            pass.calls.push_back(divideEarly(call, steps));
        else if (mistake == Mistake::NormalsByModel && triangles && call.lighting == Lighting::Flat)
            call = withOwnCorners(call); // flat lighting would never use the normal matrix
        if (call.count > 0 && isFinite(call.clipFromModel))
            pass.calls.push_back(std::move(call));
    }
    return pass;
}

MistakeEffect effectOfMistake(const ScenePtr& scene) {
    const Size size =
        glm::max(Size(Vec2(scene->viewport) * (160.0 / std::max(scene->viewport.x, scene->viewport.y))), 1);
    const std::vector<Rgba> right = rasterize(solidPass(cameraShot(scene, {}, size), size)).pixels;
    const std::vector<Rgba> wrong = rasterize(mistakenPass(scene, size)).pixels;
    std::size_t covered = 0;
    std::size_t differing = 0;
    for (std::size_t pixel = 0; pixel < right.size(); ++pixel) {
        covered += right[pixel].a > 0;
        differing +=
            glm::distance(right[pixel].rgb(), wrong[pixel].rgb()) > 0.03 || right[pixel].a != wrong[pixel].a;
    }
    const bool shows = differing > 1 + covered / 200;
    return {shows, shows && std::ranges::all_of(wrong, [](const Rgba& pixel) { return pixel.a == 0; })};
}

} // namespace pipelens
