#pragma once

#include "core/pipeline/wireframe.h"
#include "core/raster/coverage_band.h"

namespace pipelens {

/// No ink lands further from a thin line than this many pixels.
constexpr float thinLineReach = 2;

/// Lines one pixel wide, in the buffer's own pixels. `strength` is the ink of one step, up to fullInk.
void drawThinLines(const CoverageBand& band, std::span<const Segment> lines, int strength);

} // namespace pipelens
