#include "core/pipeline/guides/space_guides.h"

namespace pipelens {
namespace {

constexpr Stroke frustumStroke{Ink::Camera, 1};
constexpr Stroke frustumHint{Ink::Camera, 0.8, true};

std::vector<Vec3> crossSection(const Scene& scene, double distance) {
    return {frustumPoint(scene, -1, -1, distance), frustumPoint(scene, 1, -1, distance),
            frustumPoint(scene, 1, 1, distance), frustumPoint(scene, -1, 1, distance)};
}

/// A small box behind the eye.
void addCameraBody(const Pen& pen, const Shot& shot) {
    const double size = 0.03 * shot.unitsPerPixel * std::min(shot.size.x, shot.size.y);
    const auto rectangle = [&](double half, double z) {
        return std::vector<Vec3>{size * Vec3(-half, -half, z), size * Vec3(half, -half, z),
                                 size * Vec3(half, half, z), size * Vec3(-half, half, z)};
    };
    const auto front = rectangle(0.6, 0);
    const auto back = rectangle(0.6, 1.6);
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const std::size_t next = (corner + 1) % 4;
        pen.line({front[next], front[corner], back[corner], back[next]}, frustumStroke);
        pen.fill({front[corner], front[next], back[next], back[corner]}, frustumStroke, 0.2);
    }
    pen.mark(Vec3(0), frustumStroke);
    pen.label(size * Vec3(0, -0.8, 0.8), size * Vec3(0, 1, 0.8), Text::tr("eye"), Ink::Camera);
}

/// The selected vertex's line of projection, marked where it meets the near plane.
void addRay(const Pen& pen, const Shot& shot) {
    const Selection& selection = shot.view.selection;
    const Camera& camera = shot.scene->camera;
    if (!selection.vertex || shot.view.position < double(Stage::World) || shot.view.hidden == Hidden::Vertex)
        return;
    const Vec3 vertex = shot.chain.viewFromModel(selection.object) *
                        point(shot.selectedObject().mesh->data().positions[*selection.vertex]);
    const double nearPlane = depthRange(camera)[0];
    const bool perspective = camera.projection == Projection::Perspective;
    if (perspective && vertex.z >= 0)
        return;
    const Vec3 onNear = perspective ? vertex * (nearPlane / -vertex.z) : Vec3(vertex.x, vertex.y, -nearPlane);
    const Stroke stroke{Ink::Selection, 1, true};
    pen.line({vertex, onNear}, stroke);
    if (perspective && shot.view.position <= double(Stage::Clip))
        pen.line({-vertex.z < nearPlane ? vertex : onNear, Vec3(0)}, stroke);
    pen.mark(onNear, stroke, Guides::Mark::Form::Diamond);
}

void addDiagramHandles(const Pen& pen, const Shot& shot) {
    const Scene& scene = *shot.scene;
    const Camera& camera = scene.camera;
    const bool side = shot.diagram == Diagram::Side;
    const auto onEdge = [&](double sign, double distance) {
        return frustumPoint(scene, side ? 0 : sign, side ? sign : 0, distance);
    };
    const auto handle = [&](const Vec3& at, const char* key) {
        pen.mark(at, frustumStroke, Guides::Mark::Form::Handle, key);
    };
    const bool perspective = camera.projection == Projection::Perspective;
    handle({0, 0, -camera.nearPlane}, "camera.near");
    handle({0, 0, -shot.shownFar}, "camera.far");
    handle(onEdge(1, glm::mix(camera.nearPlane, shot.shownFar, 0.6)),
           perspective ? "camera.fov" : "camera.height");
    pen.line({Vec3(0), {0, 0, -shot.shownFar}}, {Ink::Muted, 0.6, true});
    if (!perspective || !scene.show.frustum)
        return;
    const Vec3 start = onEdge(-1, 0.14 * shot.shownFar);
    const double degrees = 2 * glm::degrees(std::atan2(glm::length(Vec2(start)), -start.z));
    pen.arc(Vec3(0), start, side ? Vec3(1, 0, 0) : Vec3(0, -1, 0), degrees, {Ink::Camera, 1.3, false, true});
    const Text name = side ? Text::tr("FOV %1°") : Text::tr("%1° across");
    pen.label(onEdge(-1, 0.14 * shot.shownFar), onEdge(1, 0.3 * shot.shownFar),
              name.arg(std::round(degrees * 10) / 10), Ink::Camera);
}

void addPlaneLabels(Guides& guides, const Shot& shot) {
    const Scene& scene = *shot.scene;
    const Vec2 range = depthRange(scene.camera);
    const Pen pen(guides, shot.pictureFromView);
    if (shot.nearestStage == Stage::Ndc || scene.camera.projection == Projection::None) {
        // The two corners that are farthest apart in the picture, with their own coordinates.
        for (const Vec3& corner :
             {frustumPoint(scene, -1, -1, range[0]), frustumPoint(scene, 1, 1, shot.shownFar)}) {
            const Vec4 clip = shot.chain.projection * point(corner);
            const Vec3 ndc = glm::round(Vec3(clip) / clip.w);
            pen.label(corner, frustumPoint(scene, 0, 0, -corner.z),
                      Text::verbatim('(' + fixedNumber(ndc.x, 0) + ", " + fixedNumber(ndc.y, 0) + ", " +
                                     fixedNumber(ndc.z, 0) + ")"),
                      Ink::Camera);
        }
        if (scene.camera.projection == Projection::None)
            return;
    }
    const auto labelPlane = [&](double distance, const Text& text) {
        const Vec2 edge = shot.diagram == Diagram::Top ? Vec2(-1, 0) : Vec2(-1, 1);
        pen.label(frustumPoint(scene, edge.x, edge.y, distance),
                  frustumPoint(scene, shot.diagram == Diagram::Top ? 0 : -1, 0, distance), text, Ink::Camera);
    };
    labelPlane(range[0], Text::tr("near %1").arg(range[0]));
    labelPlane(shot.shownFar,
               (shot.shownFar == range[1] ? Text::tr("far %1") : Text::tr("on to far %1")).arg(range[1]));
}

} // namespace

void addFrustum(Guides& guides, const Shot& shot) {
    const Scene& scene = *shot.scene;
    const double position = shot.view.position;
    if (shot.throughCamera || position < 0.9 ||
        !(scene.show.frustum || shot.diagram != Diagram::None || position > double(Stage::Clip)))
        return;
    const Pen pen(guides, shot.pictureFromView);
    const Vec2 range = depthRange(scene.camera);
    const auto nearFace = crossSection(scene, range[0]);
    const auto farFace = crossSection(scene, shot.shownFar);
    pen.loop(nearFace, frustumStroke);
    pen.fill(nearFace, frustumStroke, 0.1);
    pen.loop(farFace, shot.shownFar == range[1] ? frustumStroke : frustumHint);
    for (std::size_t corner = 0; corner < 4; ++corner) {
        pen.line({nearFace[corner], farFace[corner]}, frustumStroke);
        if (scene.camera.projection == Projection::Perspective && position <= double(Stage::Clip))
            pen.line({Vec3(0), nearFace[corner]}, frustumHint);
    }
    if (shot.nearestStage == Stage::Screen)
        return;
    if (position <= double(Stage::View) && scene.camera.projection != Projection::None) {
        if (shot.diagram != Diagram::None)
            addDiagramHandles(pen, shot);
        addCameraBody(pen, shot);
    }
    addPlaneLabels(guides, shot);
    addRay(pen, shot);
}

double handleValue(const Shot& diagram, std::string_view parameter, Vec2 at) {
    const Vec3 view =
        glm::inverse(diagram.pictureFromView) * Vec4(Vec2(2, -2) * at / diagram.size + Vec2(-1, 1), 0, 1);
    const double halfHeight =
        std::abs(diagram.diagram == Diagram::Side ? view.y : view.x / diagram.scene->aspect());
    const double farPlane = diagram.scene->camera.farPlane;
    double value = -view.z;
    if (parameter == "camera.fov")
        value = std::clamp(2 * glm::degrees(std::atan2(halfHeight, -view.z)), 5.0, 150.0);
    else if (parameter == "camera.height")
        value = 2 * halfHeight;
    else if (parameter == "camera.far" && value > diagram.shownFar) // it may stand for a plane out of sight
        value *= farPlane / diagram.shownFar;
    const Camera& camera = diagram.scene->camera;
    const double apart = std::max(std::abs(camera.nearPlane), std::abs(farPlane)) / 50;
    const bool perspective = camera.projection == Projection::Perspective;
    if (parameter == "camera.far")
        value = std::max(value, camera.nearPlane + std::min(apart, std::abs(camera.nearPlane) / 50 + 0.01));
    else if (parameter == "camera.near")
        value = std::min(perspective ? std::max(value, 0.01) : value, farPlane - apart);
    const double digits = std::pow(10.0, 2 - std::floor(std::log10(std::abs(value) + 1e-12)));
    return std::round(value * digits) / digits;
}

} // namespace pipelens
