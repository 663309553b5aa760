#include "core/pipeline/chain.h"

#include "core/math/transforms.h"

namespace pipelens {
namespace {

/// The matrix next to the vertex acts first, so each later one goes on the left.
Mat4 productOf(const std::vector<Mat4>& inOrderOfActing) {
    Mat4 product(1);
    for (const Mat4& matrix : inOrderOfActing)
        product = matrix * product;
    return product;
}

Mat4 viewOf(const Camera& camera) {
    return camera.useView ? lookAt(camera.eye, camera.target, camera.up) : Mat4(1);
}

Mat4 projectionOf(const Camera& camera, double aspect) {
    switch (camera.projection) {
    case Projection::Perspective: return perspective(camera.fov, aspect, camera.nearPlane, camera.farPlane);
    case Projection::Orthographic:
        // Dividing by a still thinner depth would overflow.
        return orthographic(camera.height, aspect, camera.nearPlane,
                            std::max(camera.farPlane, camera.nearPlane + 1e-100));
    case Projection::None: break;
    }
    return Mat4(1);
}

std::optional<Vec3> divideByW(const Vec4& clip) {
    if (clip.w <= 0 || !isFinite(clip / clip.w))
        return std::nullopt;
    return Vec3(clip) / clip.w;
}

} // namespace

const Steps& correctSteps() {
    static const Steps steps{matrixOf,
                             productOf,
                             viewOf,
                             projectionOf,
                             divideByW,
                             [](Size viewport, Api api) { return screenFromNdc(viewport, api); },
                             [](const Mat4& viewFromModel) { return normalMatrix(viewFromModel); }};
    return steps;
}

Chain makeChain(const Scene& scene, const Steps& steps) {
    Chain chain{steps};
    std::vector<Mat4> own;
    std::vector<std::optional<std::size_t>> parents;
    for (const Object& object : scene.objects) {
        std::vector<Mat4> matrices;
        for (const Transform& transform : object.transforms) {
            if (transform.enabled)
                matrices.push_back(steps.transformMatrix(transform));
        }
        parents.push_back(scene.parentOf(own.size()));
        own.push_back(steps.modelMatrix(matrices));
    }
    for (std::size_t object = 0; object < own.size(); ++object) {
        Mat4 model = own[object];
        for (auto ancestor = parents[object]; ancestor; ancestor = parents[*ancestor])
            model = own[*ancestor] * model;
        chain.models.push_back(model);
    }
    chain.view = steps.viewMatrix(scene.camera);
    chain.glProjection = steps.projectionMatrix(scene.camera, scene.aspect());
    chain.projection = apiFromOpenGl(scene.api) * chain.glProjection;
    chain.viewport = steps.viewportMatrix(scene.viewport, scene.api);
    return chain;
}

VertexTrace traceVertex(const Chain& chain, std::size_t object, const Vec3& position) {
    VertexTrace trace;
    trace.model = point(position);
    trace.world = chain.models[object] * trace.model;
    trace.view = chain.view * trace.world;
    trace.clip = chain.projection * trace.view;
    trace.ndc = chain.steps.divide(trace.clip);
    if (trace.ndc)
        trace.screen = Vec3(chain.viewport * point(*trace.ndc));
    return trace;
}

} // namespace pipelens
