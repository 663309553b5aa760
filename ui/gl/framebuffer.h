// A colour and a depth buffer to draw into. Qt's own class has no choice of depth format.
#pragma once

#include "core/math/vectors.h"
#include "core/scene/render_state.h"
#include "ui/gl/recording_gl.h"

namespace pipelens {

class Framebuffer {
public:
    explicit Framebuffer(RecordingGl& functions);
    ~Framebuffer();
    Q_DISABLE_COPY_MOVE(Framebuffer)

    /// Makes it at least `size` big and binds it. False if the driver cannot.
    bool bind(Size size, DepthFormat depthFormat, int samples);
    [[nodiscard]] GLuint id() const { return id_; }

private:
    RecordingGl& gl;
    GLuint id_ = 0;
    GLuint color_ = 0;
    GLuint depth_ = 0;
    Size size_{0, 0};
    DepthFormat depthFormat_ = DepthFormat::Fixed24;
    int samples_ = 0;
    std::vector<GlCall> setup_;
    std::uint64_t listedIn_ = 0;
};

} // namespace pipelens
