// What shows where things are: axes, the grid, the camera and its frustum.
#pragma once

#include "core/pipeline/guides/guides.h"

namespace pipelens {

void addAxes(Guides& guides, const Shot& shot);
void addGrid(Guides& guides, const Shot& shot);
void addFrustum(Guides& guides, const Shot& shot);

/// The value that a diagram's handle stands for when it is dragged to a point of the picture.
double handleValue(const Shot& diagram, std::string_view parameter, Vec2 at);

} // namespace pipelens
