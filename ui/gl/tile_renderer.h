#pragma once

#include "ui/gl/framebuffer.h"
#include "ui/gl/gl_renderer.h"

#include <QImage>

namespace pipelens {

/// Draws pictures of any size, a tile at a time. The same context must be current whenever it is made, used
/// or destroyed.
class TileRenderer {
public:
    /// A software OpenGL is driven in the ways that cost it least time and memory.
    explicit TileRenderer(bool software);

    /// Premultiplied, top row first; null on failure.
    QImage render(const RenderPass& pass, int samples);

    [[nodiscard]] const ShaderErrors& shaderErrors() const { return renderer_.shaderErrors(); }

private:
    QImage renderShifted(const RenderPass& pass);
    QImage renderDoubled(RenderPass pass);
    QImage renderTiles(const RenderPass& pass, int samples, bool halved = false);
    void read(const QRect& part, std::uint32_t* target, int targetWidth);
    void readHalved(const QRect& part, std::uint32_t* target, int targetWidth);

    bool software_;
    RecordingGl gl_;
    Framebuffer tile_{gl_};
    GlRenderer renderer_;
};

} // namespace pipelens
