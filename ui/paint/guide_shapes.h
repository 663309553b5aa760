// The proportions of guides, the same whether QPainter or a depth-tested renderer draws them.
#pragma once

#include "core/pipeline/draw_call.h"
#include "ui/paint/theme.h"

namespace pipelens {

/// The lengths of a dash and a gap, in line widths.
constexpr Vec2 dashPattern(4, 3);

struct LineShape {
    std::vector<Vec3> shaft; ///< stops short of the arrowhead
    std::vector<Vec3> head;  ///< three corners, or none
    double width = 1;
};

LineShape shapeOf(const Guides::Line& line, const Theme& theme);

/// Adds the guides that solids can hide to a pass, as triangles. A core profile has no wide lines.
void addHiddenGuides(RenderPass& pass, const Guides& guides, const Theme& theme);

} // namespace pipelens
