#include "ui/gl/framebuffer.h"

namespace pipelens {
namespace {

Named<GLenum> glDepthFormat(DepthFormat format) {
    if (format == DepthFormat::Fixed16)
        return NAMED(GL_DEPTH_COMPONENT16);
    return format == DepthFormat::Fixed24 ? NAMED(GL_DEPTH_COMPONENT24) : NAMED(GL_DEPTH_COMPONENT32F);
}

} // namespace

Framebuffer::Framebuffer(RecordingGl& functions) : gl(functions) {
    gl.glGenFramebuffers(1, &id_);
    gl.glGenRenderbuffers(1, &color_);
    gl.glGenRenderbuffers(1, &depth_);
}

Framebuffer::~Framebuffer() {
    gl.glDeleteFramebuffers(1, &id_);
    gl.glDeleteRenderbuffers(1, &color_);
    gl.glDeleteRenderbuffers(1, &depth_);
}

bool Framebuffer::bind(Size size, DepthFormat depthFormat, int samples) {
    gl.glBindFramebuffer(GL_FRAMEBUFFER, id_);
    // It only grows, so that a picture and its inset can take turns in it.
    const bool sameKind = depthFormat == depthFormat_ && samples == samples_;
    if (!sameKind || size.x > size_.x || size.y > size_.y) {
        size_ = sameKind ? glm::max(size, size_) : size;
        depthFormat_ = depthFormat;
        samples_ = samples;
        GLint mostSamples = 0;
        gl.glGetIntegerv(GL_MAX_SAMPLES, &mostSamples);
        const auto attach = [&](GLuint buffer, GLenum attachment, GlTopic topic,
                                const Named<GLenum>& format) {
            gl.glBindRenderbuffer(GL_RENDERBUFFER, buffer);
            RECORDED(topic, glRenderbufferStorageMultisample, NAMED(GL_RENDERBUFFER),
                     std::clamp(samples, 0, mostSamples), format, size_.x, size_.y);
            gl.glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        };
        setup_ = gl.recordSetup([&] {
            attach(color_, GL_COLOR_ATTACHMENT0, GlTopic::Viewport, NAMED(GL_RGBA8));
            attach(depth_, GL_DEPTH_ATTACHMENT, GlTopic::DepthFormat, glDepthFormat(depthFormat));
        });
    }
    gl.listSetup(setup_, listedIn_);
    if (gl.glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return true;
    size_ = {0, 0};
    return false;
}

} // namespace pipelens
