// Draws a RenderPass with OpenGL 3.3, for a widget and for export alike.
#pragma once

#include "core/pipeline/draw_call.h"
#include "ui/gl/gl_call.h"
#include "ui/gl/shaders.h"

#include <QRect>

namespace pipelens {

/// The same context must be current whenever it is made, used or destroyed.
class GlRenderer {
public:
    GlRenderer();
    ~GlRenderer();
    Q_DISABLE_COPY_MOVE(GlRenderer)

    /// Fills `target`, which is `pass.size` big and measured from the bottom left, and touches nothing else.
    /// The framebuffer must not be multisampled, and is left bound. False if the driver has no room.
    bool draw(const RenderPass& pass, unsigned targetFramebuffer, const QRect& target, int samples = 0);

    /// A software OpenGL keeps every triangle of a call until the end, at 100 bytes each. From now on it gets
    /// them a slice at a time, which calls() does not list.
    void sliceLargeMeshes();

    /// The calls that drew the objects (not the guides) in the last picture, with those that set them up.
    [[nodiscard]] const std::vector<GlCall>& calls() const;
    /// What was wrong with the last picture's own shaders. The last that worked drew it instead.
    [[nodiscard]] const ShaderErrors& shaderErrors() const;
    /// The size that a texture is drawn at: less than its own where the GPU cannot hold it.
    [[nodiscard]] Size uploadedSize(const Texture& texture) const;
    /// How many buffers and textures the GPU holds.
    [[nodiscard]] std::size_t uploadCount() const;
    /// Without glClipControl, as on macOS, reversed depth draws correctly but gains no precision.
    [[nodiscard]] bool hasClipControl() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace pipelens
