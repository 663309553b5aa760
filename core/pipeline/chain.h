// The way of a vertex:  model ─M→ world ─V→ view ─P→ clip ─÷w→ ndc ─viewport→ screen.
#pragma once

#include "core/scene/view_state.h"

namespace pipelens {

/// The pipeline's steps, one function each, so that a student's mistake can replace one of them.
struct Steps {
    Mat4 (*transformMatrix)(const Transform&);
    Mat4 (*modelMatrix)(const std::vector<Mat4>& inOrderOfActing);
    Mat4 (*viewMatrix)(const Camera&);
    Mat4 (*projectionMatrix)(const Camera&, double aspect); ///< OpenGL's
    std::optional<Vec3> (*divide)(const Vec4& clip);
    Mat4 (*viewportMatrix)(Size viewport, Api api);
    Mat3 (*normalMatrix)(const Mat4& viewFromModel);
};

const Steps& correctSteps();

/// A scene's matrices.
struct Chain {
    Steps steps;
    std::vector<Mat4> models; ///< M of each object
    Mat4 view{1};
    Mat4 glProjection{1}; ///< what pictures, clipping and facing use, whatever the scene's API
    Mat4 projection{1};   ///< P in the scene's API
    Mat4 viewport{1};

    [[nodiscard]] Mat4 viewFromModel(std::size_t object) const { return view * models[object]; }
    [[nodiscard]] Mat4 glClipFromModel(std::size_t object) const {
        return glProjection * viewFromModel(object);
    }
};

Chain makeChain(const Scene& scene, const Steps& steps = correctSteps());

/// One vertex at every stage.
struct VertexTrace {
    Vec4 model, world, view, clip; ///< w is 1 before `clip`, unless a typed matrix changes it
    std::optional<Vec3> ndc;       ///< unset where w ≤ 0
    std::optional<Vec3> screen;    ///< x, y and depth
};

VertexTrace traceVertex(const Chain& chain, std::size_t object, const Vec3& position);

} // namespace pipelens
