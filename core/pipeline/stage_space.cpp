#include "core/pipeline/stage_space.h"

#include "core/math/transforms.h"

namespace pipelens {
namespace {

/// Reverses each axis that the projection reverses.
Mat4 unmirroring(const Chain& chain) {
    return scaling({1, chain.projection[1][1] < 0 ? -1 : 1, chain.projection[2][2] < 0 ? -1 : 1});
}

/// The flat picture keeps a little depth, nearer things towards the observer, so that the depth test still
/// works.
Mat4 flattening(const Scene& scene, const Chain& chain, double position) {
    const double progress = progressAfter(Stage::Ndc, position);
    const double thickness = chain.projection[2][2] < 0 ? 0.02 : -0.02;
    return scaling(glm::mix(Vec3(1), Vec3(scene.aspect(), 1, thickness), progress));
}

Mat4 withLastRow(const Mat4& matrix, const Vec4& row) {
    return fromRows(rowOf(matrix, 0), rowOf(matrix, 1), rowOf(matrix, 2), row);
}

} // namespace

Mat4 worldFromModelAt(const Scene& scene, const Chain& chain, std::size_t object, double position) {
    if (position >= double(Stage::World))
        return chain.models[object];
    const std::vector<Transform> steps = scene.transformsOf(object);
    double stepsLeft = position * double(steps.size());
    Mat4 matrix(1);
    for (const Transform& step : steps) {
        if (stepsLeft <= 0)
            break;
        matrix = partialMatrixOf(step, std::min(stepsLeft--, 1.0)) * matrix;
    }
    return matrix;
}

Mat4 drawnFromViewAt(const Scene& scene, const Chain& chain, double position) {
    if (position < double(Stage::View)) {
        const Mat4 pose = glm::inverse(chain.view);
        return partialMatrix(chain.view, progressAfter(Stage::World, position), pose[3]) * pose;
    }
    const Vec4 one(0, 0, 0, 1);
    const Mat4 projection = unmirroring(chain) * chain.projection;
    if (position <= double(Stage::Clip)) {
        const double progress = progressAfter(Stage::View, position);
        return Mat4(1) * (1 - progress) + withLastRow(projection, one) * progress;
    }
    // Weighting the divisor's 1 by a typical w makes the squeeze look even, whatever the scene's units.
    const Vec4 wRow = rowOf(projection, 3);
    const Vec4 centre = chain.viewFromModel(0) * point(scene.objects[0].mesh->bounds().centre());
    const double typicalW =
        wRow == one ? 1 : std::clamp(-centre.z, scene.camera.nearPlane, scene.camera.farPlane);
    const double progress = progressAfter(Stage::Clip, position);
    const double share = progress / (progress + (1 - progress) * typicalW);
    return flattening(scene, chain, position) * withLastRow(projection, glm::mix(one, wRow, share));
}

Mat4 drawnFromStageAt(const Scene& scene, const Chain& chain, Stage stage, double position) {
    if (stage <= Stage::View)
        return Mat4(1);
    const Mat4 drawnFromNdc = flattening(scene, chain, position) * unmirroring(chain);
    return stage <= Stage::Ndc ? drawnFromNdc : drawnFromNdc * glm::inverse(chain.viewport);
}

} // namespace pipelens
