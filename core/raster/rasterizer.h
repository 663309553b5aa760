// Draws a RenderPass on the CPU, as OpenGL would with the built-in shaders. The steps, in reading order:
//     vertex_stage.h    vertices → window coordinates
//     figure.h          primitives, clipped and culled
//     bands.h           sorted by the rows they touch
//     scan_conversion.h which pixels each covers
//     interpolation.h   weights, depth and 1/w at those pixels
//     fragment_stage.h  colour, texture and light
//     canvas.h          depth test and blending
#pragma once

#include "core/pipeline/draw_call.h"

namespace pipelens {

/// Premultiplied, top row first. With `supersampling` of 2 or 4 (3 counts as 4), each pixel is the mean of
/// that many samples across and up. It may be called from several threads at once.
Image rasterize(const RenderPass& pass, int supersampling = 1);

} // namespace pipelens
