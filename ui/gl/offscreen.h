// OpenGL without a window. Everything here but toQImage belongs to the GUI thread.
#pragma once

#include "core/pipeline/draw_call.h"
#include "ui/gl/shaders.h"

#include <QImage>
#include <QSurfaceFormat>

#include <chrono>

namespace pipelens {

/// OpenGL 3.3 core with a 24-bit depth buffer and no multisampling.
QSurfaceFormat glFormat();

/// Whether such a context can really be made. It is tried once.
bool glAvailable();
/// From now on, glAvailable() is false.
void forbidGl();
/// Whether OpenGL is itself drawn by the CPU, as by Mesa's llvmpipe.
bool glIsSoftware();

constexpr std::chrono::seconds offscreenGlPatience(5);

/// Makes a second context, after which other threads may call renderWithGl, in turn.
void prepareWorkerGl();

/// Premultiplied, top row first; null on failure. The context that was current stays so. What it took to draw
/// is freed once no picture has been asked for in `offscreenGlPatience`.
QImage renderWithGl(const RenderPass& pass, int samples = 0);

/// What the driver has against a pass's own shaders. It needs glAvailable().
ShaderErrors shaderErrorsIn(RenderPass pass);

/// Takes over the pixels, as premultiplied RGBA, without a copy.
QImage toQImage(Image image);

} // namespace pipelens
