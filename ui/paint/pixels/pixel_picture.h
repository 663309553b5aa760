// The pictures that are made of the rasteriser's own pixels. Each needs the picture's area and camera shot
// set.
#pragma once

#include "ui/paint/panel_picture.h"

namespace pipelens {

/// The coarse grid, or the passage to it from the screen stage. The left panel shows its renderer's colours,
/// and the QPainter panel the CPU's colours, depth, overdraw or difference from OpenGL.
void addPixelsStage(PanelPicture& picture);

/// Whether the QPainter panel throws texels at the screen instead of drawing edges.
bool mapsForward(const Scene& scene);

/// That picture at the screen stage.
void addForwardMapping(PanelPicture& picture);

} // namespace pipelens
