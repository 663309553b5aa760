// A scene at one point of the pipeline, as one panel sees it.
#pragma once

#include "core/pipeline/chain.h"

namespace pipelens {

/// Every matrix here ends in the picture's own clip space, where −w ≤ x, y, z ≤ w is on the picture.
struct Shot {
    ScenePtr scene;
    ViewState view;
    Chain chain;
    Vec2 size{1, 1}; ///< of the picture, in the units that guides are drawn in

    bool throughCamera = true; ///< the camera's own picture; otherwise an observer's
    Diagram diagram = Diagram::None;
    bool cutByFrustum = false; ///< clipping has happened

    struct Placed {
        std::size_t object;
        Mat4 pictureFromModel;
        Mat4 litFromModel;   ///< the view space in which it is lit
        Mat4 worldFromModel; ///< M, or as much of it as has acted
    };
    std::vector<Placed> objects; ///< at the model stage, only the selected one

    Mat4 pictureFromWorld{1};
    Mat4 pictureFromView{1};
    Mat4 pictureFromStage{1}; ///< from the coordinates of the nearest stage
    Stage nearestStage = Stage::Screen;
    double shownFar =
        1; ///< how far from the eye the frustum is drawn; less than `far` when that is out of sight
    double unitsPerPixel = 1; ///< in the nearest stage's coordinates; only for an observer

    [[nodiscard]] const Object& selectedObject() const { return scene->objects[view.selection.object]; }
    [[nodiscard]] const Placed& selectedPlace() const {
        return objects[objects.size() == 1 ? 0 : view.selection.object];
    }
};

/// The camera's picture, which fills `size`, whatever the view's stage.
Shot cameraShot(const ScenePtr& scene, const ViewState& view, Vec2 size, const Steps& steps = correctSteps());

/// The stage's space from outside, framed automatically and then moved by the view's orbit. A diagram looks
/// along an axis instead, at view space or later.
Shot observerShot(const ScenePtr& scene, const ViewState& view, Vec2 size, Diagram diagram = Diagram::None);

struct Ball {
    Vec3 centre;
    double radius;
};

/// Roughly what a mesh takes up after `matrix`. It keeps its size while the mesh turns.
Ball ballAround(const Mesh& mesh, const Mat4& matrix);

/// A corner of the camera's view volume in view space: x and y are ±1, and `distance` is measured from the
/// eye.
Vec3 frustumPoint(const Scene& scene, double x, double y, double distance);

/// The distances of the near and far planes. With no projection they are +1 and −1: the far plane is at z =
/// +1.
Vec2 depthRange(const Camera& camera);

} // namespace pipelens
