// The textbook figure of Euler angles, for any order. With M = After · R · Before, it is drawn in the space
// that R turns things in. The first turn carries the middle axis to the line of nodes, the second tilts the
// last axis about that line, and the third turns the body about its own last axis.
#include "core/math/transforms.h"
#include "core/pipeline/guides/transform_guides.h"
#include "core/scene/euler_pose.h"

namespace pipelens {
namespace {

constexpr std::array spaceInks{Ink::X, Ink::Y, Ink::Z};
constexpr std::array bodyInks{Ink::BodyX, Ink::Normal, Ink::BodyZ};
constexpr Vec3 pivot(0);

/// Lengths are in radii of the object.
struct EulerFigure {
    Pen space;
    Mat4 bodyFromModel;
    Transform pose;
    std::array<Gimbal, 3> gimbals;

    /// Each turn has the colour of its axis.
    [[nodiscard]] Ink inkOf(int depth) const {
        return std::array{spaceInks[gimbals[0].axis], Ink::Nodes, bodyInks[gimbals[2].axis]}[depth];
    }
};

EulerFigure eulerFigureOf(Guides& guides, const Shot& shot) {
    const Object& object = shot.selectedObject();
    Object posed;
    posed.transforms = object.transforms;
    const Transform& pose = editPose(posed, Transform::Kind::Euler);
    Mat4 before(1);
    for (const Transform* step = posed.transforms.data(); step != &pose; ++step)
        before = step->enabled ? matrixOf(*step) * before : before;
    const Ball ball = ballAround(*object.mesh, before);
    const Mat4 bodyFromModel = scaling(Vec3(1 / (ball.radius + glm::length(ball.centre)))) * before;
    // Going back from the placed object keeps the figure on it at every stage, and between stages.
    const Mat4 pictureFromSpace =
        shot.selectedPlace().pictureFromModel * glm::inverse(matrixOf(pose) * bodyFromModel);
    return {Pen(guides, pictureFromSpace), bodyFromModel, pose, gimbalsOf(pose)};
}

void drawEulerAngle(const EulerFigure& figure, int depth, const Vec3& start) {
    const Gimbal& gimbal = figure.gimbals[depth];
    const Vec3 axis = gimbal.before[gimbal.axis];
    const double degrees = std::abs(gimbal.degrees) > 360 ? std::fmod(gimbal.degrees, 360) : gimbal.degrees;
    if (std::abs(degrees) < 0.5)
        return;
    const Stroke stroke{figure.inkOf(depth), 1.4, false, true};
    const int wedges = 1 + int(std::abs(degrees) / 180); // each must be convex
    for (int wedge = 0; wedge < wedges; ++wedge) {
        std::vector<Vec3> corners{pivot};
        for (int step = 0; step <= 24; ++step)
            corners.push_back(Mat3(rotation(degrees * (wedge + step / 24.0) / wedges, axis)) * start);
        figure.space.fill(corners, stroke, 0.18);
    }
    figure.space.arc(pivot, start, axis, degrees, stroke, Text::verbatim(eulerSymbols[gimbal.angleIndex]));
}

void drawEulerAxes(const EulerFigure& figure, bool withPlane) {
    const Pen& pen = figure.space;
    const auto& [outer, middle, inner] = figure.gimbals;
    const Vec3 nodes = middle.before[middle.axis];
    drawEulerAngle(figure, 0, 0.62 * outer.before[middle.axis]);
    drawEulerAngle(figure, 1, 0.74 * middle.before[inner.axis]);
    drawEulerAngle(figure, 2, 0.62 * nodes);
    if (withPlane)
        pen.arc(pivot, 0.93 * nodes, outer.before[outer.axis], 360, {Ink::Muted, 0.7, true});
    for (int axis = 0; axis < 3; ++axis) {
        pen.arrow(pivot, eulerGuidesReach * Mat3(1)[axis], {spaceInks[axis], 0.9},
                  Text::verbatim({char('x' + axis)}));
        pen.arrow(pivot, 0.9 * eulerGuidesReach * inner.after[axis], {bodyInks[axis], 1.7},
                  Text::verbatim({char('X' + axis)}));
    }
    pen.line({-1.15 * nodes, pivot}, {Ink::Nodes, 1.2, true});
    pen.arrow(pivot, eulerGuidesReach * nodes, {Ink::Nodes, 1.2, true}, Text::verbatim("N"));
}

// A ring hangs on two pins along its own axis and holds the next ring's pins, so it contains both axes.
void drawGimbalRings(const EulerFigure& figure, bool arcsAreNamed) {
    constexpr std::array radii{1.36, 1.26, 1.16, 1.06};
    for (int depth = 0; depth < 3; ++depth) {
        const Gimbal& gimbal = figure.gimbals[depth];
        const Vec3 own = gimbal.after[gimbal.axis];
        const Vec3 held = gimbal.after[figure.gimbals[depth == 2 ? 1 : depth + 1].axis];
        const Ink ink = figure.inkOf(depth);
        const double radius = radii[depth + 1];
        figure.space.arc(pivot, radius * own, glm::cross(own, held), 360, {ink, 2.2});
        for (const double side : {1.0, -1.0})
            figure.space.line({side * radius * own, side * radii[depth] * own}, {Ink::Text, 3});
        figure.space.label(radius * glm::normalize(own - held), pivot,
                           Text::verbatim(eulerSymbols[gimbal.angleIndex]), ink, arcsAreNamed);
    }
}

void drawTween(Guides& guides, const EulerFigure& figure, const Object& object, Tween way) {
    const bool bySlerp = way == Tween::Slerp;
    const Ink ink = bySlerp ? Ink::Selection : Ink::Warning;
    const auto turnAt = [&](double t) { return tweenedRotation(figure.pose, object.tweenTo, way, t); };
    const Vec3 tip = 0.9 * eulerGuidesReach * Mat3(1)[figure.gimbals[2].axis];
    constexpr int steps = 96;
    std::vector<Vec3> path;
    for (int step = 0; step <= steps; ++step)
        path.push_back(Mat3(turnAt(double(step) / steps)) * tip);
    figure.space.line(path, {ink, 1.6, !bySlerp, true});
    figure.space.mark(path.back(), {ink}, Guides::Mark::Form::Ring);

    const Pen body = figure.space.in(turnAt(object.tween));
    body.in(figure.bodyFromModel)
        .ghost(*object.mesh, {ink, object.mesh->faceCount() > 100 ? 0.3 : 0.9, false});
    body.arrow(pivot, tip, {ink, 1.4, !bySlerp, true}, bySlerp ? Text::tr("slerp") : Text::tr("angles"));
    if (!bySlerp) {
        const auto length = [&](Tween each) {
            return fixedNumber(tweenLength(figure.pose, object.tweenTo, each), 0);
        };
        guides.notes.push_back(
            Text::tr("Slerp turns %1°; the angles turn %2°.").arg(length(Tween::Slerp)).arg(length(way)));
    }
}

} // namespace

void addEulerGuides(Guides& guides, const Shot& shot) {
    const Show& show = shot.scene->show;
    if ((!show.eulerAxes && !show.gimbals && !show.tween) || shot.view.hidden == Hidden::Order)
        return;
    const EulerFigure figure = eulerFigureOf(guides, shot);
    if (show.eulerAxes)
        drawEulerAxes(figure, !show.gimbals);
    if (show.gimbals)
        drawGimbalRings(figure, show.eulerAxes);
    // Before the third turn is made, the figure has no two arcs that could be confused.
    if (const Text warning = gimbalLockWarning(figure.pose);
        !warning.empty() && (show.gimbals || (show.eulerAxes && figure.gimbals[2].degrees != 0)))
        guides.notes.push_back(warning);
    if (show.tween) {
        for (const Tween way : {Tween::Slerp, Tween::Angles})
            drawTween(guides, figure, shot.selectedObject(), way);
    }
}

} // namespace pipelens
