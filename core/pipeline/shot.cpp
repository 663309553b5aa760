// The observer has a parallel projection, as textbook figures do, and frames whatever matters at each moment.
#include "core/pipeline/shot.h"

#include "core/math/transforms.h"
#include "core/pipeline/guides/transform_guides.h"
#include "core/pipeline/stage_space.h"

namespace pipelens {
namespace {

/// A far plane at 1000 would shrink the objects to a dot, so the frustum is drawn to just beyond them. It
/// grows to its full length while the projection pulls the far plane in.
double shownFarOf(const Shot& shot, double position) {
    const Camera& camera = shot.scene->camera;
    const Vec2 range = depthRange(camera);
    if (camera.projection == Projection::None || range[1] <= 0)
        return range[1];
    double deepest = std::max(range[0], 1e-9);
    for (std::size_t object = 0; object < shot.scene->objects.size(); ++object) {
        const Ball ball = ballAround(*shot.scene->objects[object].mesh, shot.chain.viewFromModel(object));
        deepest = std::max(deepest, ball.radius + std::abs(ball.centre.z));
    }
    if (range[1] <= 1.6 * deepest)
        return range[1];
    const double shortened = 1.6 * deepest;
    if (camera.projection == Projection::Perspective) {
        const double progress = progressAfter(Stage::Clip, position);
        return progress == 1 ? range[1] : 1 / glm::mix(1 / shortened, 1 / range[1], progress);
    }
    // The box's drawn length goes evenly to 2 while z is being squeezed.
    const double progress = progressAfter(Stage::View, position);
    const double squeeze = glm::mix(1.0, 2 / (range[1] - range[0]), progress);
    return progress == 1 ? range[1] : range[0] + glm::mix(shortened - range[0], 2.0, progress) / squeeze;
}

std::vector<Vec3> pointsOn(const Ball& ball) {
    std::vector<Vec3> points;
    points.reserve(27);
    for (int index = 0; index < 27; ++index)
        points.push_back(ball.centre +
                         ball.radius * unitOrZero(glm::ivec3(index % 3, index / 3 % 3, index / 9) - 1));
    return points;
}

/// What has to be in the picture, in view space. Things enter and leave by growing out of the subject, so the
/// framing never jumps.
std::vector<Vec3> framedPoints(const Shot& shot, double position) {
    const Scene& scene = *shot.scene;
    const auto ballOf = [&](const Shot::Placed& placed) {
        return ballAround(*scene.objects[placed.object].mesh, shot.chain.view * placed.worldFromModel);
    };
    const double placing = progressAfter(Stage::Model, position);
    Ball subject = ballOf(shot.selectedPlace());
    // Room for the axes to stick out.
    const bool euler = scene.show.eulerAxes || scene.show.gimbals || scene.show.tween;
    subject.radius *= euler ? eulerGuidesReach : glm::mix(1.25, 1.0, placing);
    std::vector<Vec3> points = pointsOn(subject);
    const auto addGrowing = [&](const Vec3& p, double growth) {
        points.push_back(glm::mix(subject.centre, p, growth));
    };
    for (const Shot::Placed& placed : shot.objects) {
        for (const Vec3& p : pointsOn(ballOf(placed)))
            addGrowing(p, std::min(1.0, 4 * placing));
    }

    if (scene.show.otherOrder && shot.view.hidden != Hidden::Order) {
        for (const Vec3& p : pointsOn(ballOf({shot.view.selection.object, {}, {}, otherOrderMatrix(shot)})))
            addGrowing(p, placing);
    }

    const double nearPlane = depthRange(scene.camera)[0];
    const Vec3 inside = frustumPoint(scene, 0, 0, (nearPlane + shot.shownFar) / 2);
    if (scene.show.frustum || shot.diagram != Diagram::None)
        addGrowing({0, 0, 0.08 * shot.shownFar * (1 - progressAfter(Stage::View, position))}, placing);
    const double clippedAway = std::min(1.0, 4 * progressAfter(Stage::Clip, position));
    for (Vec3& p : points)
        p = glm::mix(p, inside, clippedAway);
    const double growth =
        scene.show.frustum || shot.diagram != Diagram::None ? placing : progressAfter(Stage::Clip, position);
    for (int corner = 0; corner < 8; ++corner)
        addGrowing(frustumPoint(scene, corner & 1 ? 1 : -1, corner & 2 ? 1 : -1,
                                corner & 4 ? nearPlane : shot.shownFar),
                   growth);
    return points;
}

/// Yaw and pitch in degrees: the mesh from the front right, then the frustum from the side. In the world, the
/// observer walks round as far as it must to keep the camera on its left.
Vec2 usualAngles(const Shot& shot, double position) {
    const Vec2 side(58, 16);
    const Vec3 backwards = rowOf(shot.chain.view, 2);
    const double azimuth = glm::degrees(std::atan2(backwards.x, backwards.z));
    const Vec2 inWorld(azimuth + std::clamp(side[0] - azimuth, 52.0, 110.0), side[1]);
    return glm::mix(glm::mix(Vec2(28, 18), inWorld, progressAfter(Stage::Model, position)), side,
                    progressAfter(Stage::World, position));
}

Mat4 observerTurn(const Shot& shot, const Orbit& orbit) {
    const double position = shot.view.position;
    Vec2 angles = (usualAngles(shot, position) + Vec2(orbit.yaw, orbit.pitch)) *
                  (1 - progressAfter(Stage::Ndc, position));
    if (shot.diagram != Diagram::None)
        angles = shot.diagram == Diagram::Side ? Vec2(90, 0) : Vec2(0, 90);
    return rotationX(angles[1]) * rotationY(-angles[0]);
}

Bounds boundsOf(const std::vector<Vec3>& points, const Mat4& matrix) {
    Bounds bounds;
    for (const Vec3& p : points) {
        const Vec4 moved = matrix * point(p);
        if (moved.w > 1e-9)
            bounds.add(Vec3(moved) / moved.w);
    }
    // The origin, where the axes are, joins in unless it is far away.
    const double remoteness = glm::length(bounds.centre()) / std::max(bounds.radius(), 1e-300);
    bounds.add(bounds.centre() * std::clamp(remoteness - 2, 0.0, 1.0));
    return bounds;
}

} // namespace

Ball ballAround(const Mesh& mesh, const Mat4& matrix) {
    const Vec3 centre = mesh.bounds().centre();
    const std::vector<Vec3>& positions = mesh.data().positions;
    const Vec3 half = mesh.bounds().empty() ? Vec3(0) : mesh.bounds().max - centre;
    double radius = std::max({half.x, half.y, half.z});
    for (std::size_t vertex = 0; vertex < positions.size(); vertex += positions.size() / 300 + 1)
        radius = std::max(radius, std::min(glm::distance(positions[vertex], centre), mesh.bounds().radius()));
    const Mat3 linear(matrix);
    const double stretch = std::max({glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])});
    return {matrix * point(centre), (radius > 0 ? radius : 1) * stretch};
}

Vec2 depthRange(const Camera& camera) {
    return camera.projection == Projection::None ? Vec2(1, -1) : Vec2(camera.nearPlane, camera.farPlane);
}

Vec3 frustumPoint(const Scene& scene, double x, double y, double distance) {
    const Camera& camera = scene.camera;
    if (camera.projection == Projection::None)
        return {x, y, -distance};
    const double halfHeight = camera.projection == Projection::Perspective
                                  ? distance * std::tan(glm::radians(camera.fov / 2))
                                  : camera.height / 2;
    return {x * halfHeight * scene.aspect(), y * halfHeight, -distance};
}

Shot cameraShot(const ScenePtr& scene, const ViewState& view, Vec2 size, const Steps& steps) {
    Shot shot{scene, fittedTo(view, *scene), makeChain(*scene, steps), size};
    const Chain& chain = shot.chain;
    for (std::size_t object = 0; object < scene->objects.size(); ++object)
        shot.objects.push_back(
            {object, chain.glClipFromModel(object), chain.viewFromModel(object), chain.models[object]});
    shot.pictureFromView = chain.glProjection;
    shot.pictureFromWorld = chain.glProjection * chain.view;
    shot.pictureFromStage = glm::inverse(screenFromNdc(scene->viewport, Api::OpenGl));
    shot.shownFar = depthRange(scene->camera)[1];
    return shot;
}

Shot observerShot(const ScenePtr& scene, const ViewState& view, Vec2 size, Diagram diagram) {
    Shot shot{scene, fittedTo(view, *scene), makeChain(*scene), size, false, diagram};
    double& position = shot.view.position;
    if (diagram != Diagram::None)
        position = position >= double(Stage::Screen)
                       ? double(Stage::View)
                       : std::clamp(position, double(Stage::View), double(Stage::Ndc));
    position = std::min(position, double(Stage::Screen));
    shot.nearestStage = Stage(std::lround(position));
    shot.cutByFrustum =
        position > double(Stage::Clip) || (scene->show.clipping && position >= double(Stage::World));
    shot.shownFar = shownFarOf(shot, position);
    const Chain& chain = shot.chain;
    for (std::size_t object = 0; object < scene->objects.size(); ++object) {
        if (position > 0 || object == shot.view.selection.object)
            shot.objects.push_back({object, {}, {}, worldFromModelAt(*scene, chain, object, position)});
    }

    // The framing is measured from the usual direction, so that orbiting does not change the size of things.
    // As the picture flattens, the user's orbit and the margin fade, and it ends as the camera's own picture.
    const double flatness = progressAfter(Stage::Ndc, position);
    const Mat4 drawnFromView = drawnFromViewAt(*scene, chain, position);
    const Mat4 usualTurn = observerTurn(shot, {});
    const Bounds framed = boundsOf(framedPoints(shot, position), usualTurn * drawnFromView);
    const Vec2 room = size - glm::mix(0.2, 0.0, flatness) * std::min(size.x, size.y);
    const Vec2 extent = glm::max(Vec2(framed.max - framed.min), 1e-9 * (framed.radius() + 1e-90));
    const Orbit orbit = diagram == Diagram::None ? shot.view.orbit : Orbit();
    shot.unitsPerPixel = std::max(extent.x / room.x, extent.y / room.y) / glm::mix(orbit.zoom, 1.0, flatness);

    const Mat4 turn = observerTurn(shot, orbit);
    const Vec3 centre = glm::transpose(usualTurn) * point(framed.centre());
    const double depth = 4 * std::max(framed.radius(), shot.unitsPerPixel * size.y);
    // The NDC cube fills the picture, so it moves aside for the inset.
    const Vec2 aside(
        scene->show.inset && diagram == Diagram::None ? 0.1 * progressAfter(Stage::Clip, position) : 0);
    const Mat4 pictureFromDrawn = translation({(orbit.pan + aside) * (1 - flatness), 0}) *
                                  scaling({2.0 / (size * shot.unitsPerPixel), -1 / depth}) * turn *
                                  translation(-centre);

    shot.pictureFromView = pictureFromDrawn * drawnFromView;
    shot.pictureFromWorld = shot.pictureFromView * chain.view;
    shot.pictureFromStage = pictureFromDrawn * drawnFromStageAt(*scene, chain, shot.nearestStage, position);
    const Mat4 litFromWorld = turn * translation(-centre) *
                              drawnFromViewAt(*scene, chain, std::min(position, double(Stage::View))) *
                              chain.view;
    for (Shot::Placed& placed : shot.objects) {
        placed.pictureFromModel = shot.pictureFromWorld * placed.worldFromModel;
        placed.litFromModel = litFromWorld * placed.worldFromModel;
    }
    return shot;
}

} // namespace pipelens
