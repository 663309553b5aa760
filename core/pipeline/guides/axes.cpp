#include "core/math/transforms.h"
#include "core/pipeline/guides/space_guides.h"

namespace pipelens {
namespace {

constexpr std::array axisInks{Ink::X, Ink::Y, Ink::Z};
constexpr std::array axisNames{"x", "y", "z"};

Vec3 unitAxis(int axis) {
    return Mat3(1)[axis];
}

void addStageAxes(Guides& guides, const Shot& shot) {
    const Pen pen(guides, shot.pictureFromStage);
    const Stage stage = shot.nearestStage;
    const double reach =
        shot.unitsPerPixel * std::min(shot.size.x, shot.size.y) * (stage == Stage::Model ? 0.42 : 0.27);
    const auto wellInside = [&](const Vec3& tip) {
        const auto at = pen.place(tip);
        return at && glm::all(glm::lessThan(glm::abs(*at / shot.size - 0.5), Vec2(0.45)));
    };
    for (int axis = 0; axis < 3; ++axis) {
        if ((shot.diagram == Diagram::Side && axis == 0) || (shot.diagram == Diagram::Top && axis == 1))
            continue;
        Vec3 tip = unitAxis(axis) * (stage == Stage::Ndc ? 1.6 : reach);
        for (int attempt = 0; attempt < 12 && !wellInside(tip); ++attempt)
            tip *= 0.9;

        const Text name = Text::verbatim(axisNames[axis]);
        pen.arrow(Vec3(0), tip, {axisInks[axis], 1.4}, name);
        if (stage >= Stage::Clip && shot.chain.projection[axis][axis] < 0)
            guides.notes.push_back(Text::tr("The %1 axis is reversed").arg(name));
    }
}

void addCanvasAxes(Guides& guides, const Shot& shot) {
    const Pen pen(guides, shot.pictureFromStage);
    const Vec2 size = shot.scene->viewport;
    // Just inside the corner, where the arrows have room.
    const double inset = 0.02 * std::min(size.x, size.y);
    const Vec3 corner(inset, inset, 0.01);
    for (int axis = 0; axis < 2; ++axis)
        pen.arrow(corner, corner + unitAxis(axis) * (20 * inset), {axisInks[axis], 1.4, false, true},
                  Text::verbatim(axisNames[axis]));
    pen.label(corner, {0, 0, corner.z}, Text::verbatim("(0, 0)"));
    pen.label({size - inset, corner.z}, {size, corner.z},
              Text::verbatim('(' + shortNumber(size.x) + ", " + shortNumber(size.y) + ')'));
}

void addObjectAxes(Guides& guides, const Shot& shot) {
    for (const Shot::Placed& placed : shot.objects) {
        const Pen pen(guides, placed.pictureFromModel);
        const double length = 1.25 * ballAround(*shot.scene->objects[placed.object].mesh, Mat4(1)).radius;
        const bool named = placed.object == shot.view.selection.object;
        for (int axis = 0; axis < 3; ++axis)
            pen.arrow(Vec3(0), unitAxis(axis) * length, {axisInks[axis], 1.2},
                      named ? Text::verbatim(axisNames[axis] + std::string("′")) : Text());
    }
}

/// The largest of 1, 2 and 5 times a power of ten that is no more than `limit`.
double roundStep(double limit) {
    const double power = std::pow(10.0, std::floor(std::log10(limit)));
    return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

} // namespace

void addAxes(Guides& guides, const Shot& shot) {
    const Show& show = shot.scene->show;
    if (shot.throughCamera ? show.canvasAxes : show.axes) {
        if (shot.nearestStage < Stage::Screen)
            addStageAxes(guides, shot);
        else
            addCanvasAxes(guides, shot);
    }
    if (show.objectAxes && (shot.view.position > 0 || shot.throughCamera))
        addObjectAxes(guides, shot);
}

// The grid is the world's floor, so it swings round with the world on the way to view space.
void addGrid(Guides& guides, const Shot& shot) {
    if (!shot.scene->show.grid || shot.throughCamera || shot.diagram != Diagram::None ||
        shot.view.position > double(Stage::View))
        return;
    const double reach = 0.3 * shot.unitsPerPixel * shot.view.orbit.zoom * std::min(shot.size.x, shot.size.y);
    const double step = roundStep(reach / 3);
    const int lines = int(std::lround(reach / step));
    const Vec3 below =
        ballAround(*shot.selectedObject().mesh, shot.selectedPlace().worldFromModel).centre * Vec3(1, 0, 1);
    const Vec3 centre = glm::length(below) < reach ? Vec3(0) : glm::round(below / step) * step;
    // It is drawn at the back, so that it never crosses a solid.
    const Pen pen(guides, translation({0, 0, 0.99}) * scaling({1, 1, 0}) * shot.pictureFromWorld);
    for (int line = -lines; line <= lines; ++line) {
        pen.line({centre + step * Vec3(line, 0, -lines), centre + step * Vec3(line, 0, lines)},
                 {Ink::Grid, 0.7});
        pen.line({centre + step * Vec3(-lines, 0, line), centre + step * Vec3(lines, 0, line)},
                 {Ink::Grid, 0.7});
    }
}

} // namespace pipelens
