#include "ui/gl/gl_renderer.h"

#include "core/raster/call_rules.h"
#include "ui/gl/framebuffer.h"
#include "ui/gl/program_cache.h"
#include "ui/gl/upload_cache.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <glm/gtc/type_ptr.hpp>

namespace pipelens {
namespace {

// From OpenGL 4.5, whose names older headers lack.
using ClipControlFunction = void(QOPENGLF_APIENTRYP)(GLenum origin, GLenum depth);
constexpr GLenum depthFromMinusOne = 0x935E;
constexpr GLenum depthFromZero = 0x935F;

constexpr std::size_t cornersInASlice = 96'000;

ClipControlFunction findClipControl() {
    const QOpenGLContext& context = *QOpenGLContext::currentContext();
    if (context.format().version() < std::pair(4, 5) && !context.hasExtension("GL_ARB_clip_control"))
        return nullptr;
    return reinterpret_cast<ClipControlFunction>(context.getProcAddress("glClipControl"));
}

Named<GLenum> glMode(Primitive primitive) {
    const std::array modes{NAMED(GL_TRIANGLES), NAMED(GL_POINTS), NAMED(GL_LINES), NAMED(GL_LINE_STRIP)};
    return modes[std::size_t(primitive)];
}

Named<GLenum> glMinFilter(Filter filter) {
    const std::array filters{NAMED(GL_NEAREST), NAMED(GL_LINEAR), NAMED(GL_LINEAR_MIPMAP_LINEAR)};
    return filters[std::size_t(filter)];
}

} // namespace

class GlRenderer::State {
public:
    State() {
        gl.glGenVertexArrays(1, &vertexArray_);
        gl.glGenBuffers(1, &slice_);
    }
    ~State() {
        gl.glDeleteVertexArrays(1, &vertexArray_);
        gl.glDeleteBuffers(1, &slice_);
    }
    Q_DISABLE_COPY_MOVE(State)

    bool draw(const RenderPass& pass, GLuint targetFramebuffer, const QRect& target, int samples) {
        ++gl.picture;
        calls.clear();
        gl.log = {&calls};
        uploads.freeUnused();
        programs.begin(pass.shaders);
        reversed_ = pass.depthFormat == DepthFormat::ReversedFloat;

        gl.glBindFramebuffer(GL_FRAMEBUFFER, targetFramebuffer);
        const bool direct =
            samples == 0 && pass.depthFormat == DepthFormat::Fixed24 && depthBits(targetFramebuffer) == 24;
        if (!direct && !own_.bind(pass.size, pass.depthFormat, samples)) {
            gl.glBindFramebuffer(GL_FRAMEBUFFER, targetFramebuffer);
            return false;
        }
        begin(pass, direct ? target.topLeft() : QPoint());
        for (const DrawCall& call : pass.calls) {
            gl.log = {call.object >= 0 ? &calls : nullptr, call.object};
            if (drawnCount(call) > 0)
                drawOne(call);
        }
        end();
        if (!direct) {
            gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, targetFramebuffer);
            gl.glBlitFramebuffer(0, 0, pass.size.x, pass.size.y, target.x(), target.y(),
                                 target.x() + pass.size.x, target.y() + pass.size.y, GL_COLOR_BUFFER_BIT,
                                 GL_NEAREST);
            gl.glBindFramebuffer(GL_FRAMEBUFFER, targetFramebuffer);
        }
        return true;
    }

    RecordingGl gl;
    UploadCache uploads{gl};
    ProgramCache programs{gl};
    std::vector<GlCall> calls;
    ClipControlFunction clipControl = findClipControl();
    bool sliced = false;

private:
    GLint depthBits(GLuint framebuffer) {
        const auto ask = [&](GLenum question) {
            GLint answer = 0;
            gl.glGetFramebufferAttachmentParameteriv(
                GL_FRAMEBUFFER, framebuffer == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT, question, &answer);
            return answer;
        };
        return ask(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_NONE
                   ? 0
                   : ask(GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
    }

    void begin(const RenderPass& pass, QPoint origin) {
        // A QPainter may have left these otherwise.
        gl.glDisable(GL_STENCIL_TEST);
        gl.glDisable(GL_BLEND);
        gl.glDepthMask(GL_TRUE);
        gl.glActiveTexture(GL_TEXTURE0);

        RECORDED(GlTopic::Buffers, glBindVertexArray, vertexArray_);
        gl.glEnable(GL_SCISSOR_TEST);
        gl.glScissor(origin.x(), origin.y(), pass.size.x, pass.size.y);
        RECORDED(GlTopic::Viewport, glViewport, origin.x(), origin.y(), pass.size.x, pass.size.y);
        if (reversed_ && clipControl != nullptr) {
            gl.record(GlTopic::DepthFormat, "glClipControl", NAMED(GL_LOWER_LEFT),
                      Named(depthFromZero, "GL_ZERO_TO_ONE"));
            clipControl(GL_LOWER_LEFT, depthFromZero);
        }
        RECORDED(GlTopic::DepthFormat, glDepthFunc, reversed_ ? NAMED(GL_GEQUAL) : NAMED(GL_LEQUAL));
        RECORDED(GlTopic::DepthFormat, glClearDepth, reversed_ ? 0.0 : 1.0);
        const Rgba bytes = premultiplied(pass.background);
        const Vec4f background = Vec4f(bytes.r, bytes.g, bytes.b, bytes.a) / 255.0F;
        RECORDED(GlTopic::Clear, glClearColor, background.r, background.g, background.b, background.a);
        // The stencil is unused, but where it shares words with the depth it is quicker to clear both.
        RECORDED(GlTopic::Clear, glClear,
                 NAMED(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT));
    }

    /// Leaves the state as a QPainter expects it.
    void end() {
        if (reversed_ && clipControl != nullptr)
            clipControl(GL_LOWER_LEFT, depthFromMinusOne);
        gl.glDisable(GL_SCISSOR_TEST);
        gl.glDisable(GL_DEPTH_TEST);
        gl.glDisable(GL_CULL_FACE);
        gl.log = {&calls};
        RECORDED(GlTopic::Buffers, glBindVertexArray, 0);
        gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
        gl.glUseProgram(0);
    }

    void drawOne(const DrawCall& call) {
        ShaderProgram& program = programs.programFor(call);
        if (program.id == 0)
            return;
        gl.listSetup(program.setup, program.listedIn);
        RECORDED(GlTopic::Program, glUseProgram, program.id);
        bindAttributes(call);
        if (isTextured(call))
            bindTexture(call);
        setUniforms(program, call);

        setEnabled(GlTopic::DepthTest, NAMED(GL_DEPTH_TEST), call.depthTest);
        setEnabled(GlTopic::Cull, NAMED(GL_CULL_FACE), call.cull != Cull::None);
        if (call.cull != Cull::None)
            RECORDED(GlTopic::Cull, glCullFace, call.cull == Cull::Back ? NAMED(GL_BACK) : NAMED(GL_FRONT));
        if (call.primitive == Primitive::Points)
            RECORDED(GlTopic::PointSize, glPointSize, std::max(call.pointSize, 1.0F));

        setExtras(call, true);
        const auto count = GLsizei(drawnCount(call));
        if (needsSlicing(call)) {
            drawInSlices(std::span(*call.indices).subspan(call.first, count));
        } else if (call.indices) {
            const std::size_t offset = call.first * sizeof(Index);
            gl.record(GlTopic::Draw, "glDrawElements", glMode(call.primitive), count, NAMED(GL_UNSIGNED_INT),
                      offset);
            gl.glDrawElements(glMode(call.primitive), count, GL_UNSIGNED_INT,
                              reinterpret_cast<void*>(offset));
        } else {
            RECORDED(GlTopic::Draw, glDrawArrays, glMode(call.primitive), GLint(call.first), count);
        }
        setExtras(call, false);
    }

    [[nodiscard]] bool needsSlicing(const DrawCall& call) const {
        return sliced && call.indices && call.primitive == Primitive::Triangles &&
               drawnCount(call) > cornersInASlice;
    }

    /// The driver sets one slice up while it fills the one before, and never holds a copy of all the indices.
    void drawInSlices(std::span<const Index> indices) {
        gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, slice_);
        GLsync before = nullptr;
        for (std::size_t done = 0; done < indices.size(); done += cornersInASlice) {
            const std::span slice = indices.subspan(done, std::min(cornersInASlice, indices.size() - done));
            gl.glBufferData(GL_ELEMENT_ARRAY_BUFFER, GLsizeiptr(slice.size_bytes()), slice.data(),
                            GL_STREAM_DRAW);
            gl.glDrawElements(GL_TRIANGLES, GLsizei(slice.size()), GL_UNSIGNED_INT, nullptr);
            GLsync drawn = gl.glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
            gl.glFlush();
            if (before != nullptr)
                gl.glClientWaitSync(before, 0, GL_TIMEOUT_IGNORED);
            gl.glDeleteSync(std::exchange(before, drawn));
        }
        gl.glDeleteSync(before);
    }

    void setEnabled(GlTopic topic, const Named<GLenum>& feature, bool enabled) {
        if (enabled)
            RECORDED(topic, glEnable, feature);
        else
            RECORDED(topic, glDisable, feature);
    }

    /// Blending and the second clip volume are on only around the calls that use them.
    void setExtras(const DrawCall& call, bool on) {
        if (isGlass(call)) {
            setEnabled(GlTopic::Blend, NAMED(GL_BLEND), on);
            if (on)
                RECORDED(GlTopic::Blend, glBlendFunc, NAMED(GL_ONE), NAMED(GL_ONE_MINUS_SRC_ALPHA));
            RECORDED(GlTopic::Blend, glDepthMask, on ? NAMED(GL_FALSE) : NAMED(GL_TRUE));
        }
        if (call.cutBy) {
            for (const auto& plane :
                 {NAMED(GL_CLIP_DISTANCE0), NAMED(GL_CLIP_DISTANCE1), NAMED(GL_CLIP_DISTANCE2),
                  NAMED(GL_CLIP_DISTANCE3), NAMED(GL_CLIP_DISTANCE4), NAMED(GL_CLIP_DISTANCE5)})
                setEnabled(GlTopic::Cut, plane, on);
        }
    }

    template <class Element>
    void bindAttribute(GLuint location, const Buffer<Element>& buffer) {
        if (!buffer) {
            gl.glDisableVertexAttribArray(location);
            // What a user's shader reads instead.
            QOpenGLContext::currentContext()->functions()->glVertexAttrib3f(location, 1, 1, 1);
            return;
        }
        const char* name = attributeNames[location];
        constexpr bool bytes = std::is_same_v<Element, Rgba>;
        constexpr GLint components = bytes ? 4 : sizeof(Element) / sizeof(float);
        uploads.bind(NAMED(GL_ARRAY_BUFFER), buffer, name);
        RECORDED(GlTopic::Buffers, glVertexAttribPointer, location, components,
                 bytes ? NAMED(GL_UNSIGNED_BYTE) : NAMED(GL_FLOAT), bytes ? NAMED(GL_TRUE) : NAMED(GL_FALSE),
                 0, nullptr);
        gl.describe(name);
        RECORDED(GlTopic::Buffers, glEnableVertexAttribArray, location);
    }

    void bindAttributes(const DrawCall& call) {
        bindAttribute(PositionAttribute, call.positions);
        bindAttribute(NormalAttribute, call.normals);
        bindAttribute(ColorAttribute, call.colors);
        bindAttribute(UvAttribute, call.uvs);
        if (call.indices && !needsSlicing(call))
            uploads.bind(NAMED(GL_ELEMENT_ARRAY_BUFFER), call.indices, "indices");
    }

    void bindTexture(const DrawCall& call) {
        uploads.bind(call.texture);
        RECORDED(GlTopic::Filter, glTexParameteri, NAMED(GL_TEXTURE_2D), NAMED(GL_TEXTURE_MIN_FILTER),
                 glMinFilter(call.filter));
        RECORDED(GlTopic::Filter, glTexParameteri, NAMED(GL_TEXTURE_2D), NAMED(GL_TEXTURE_MAG_FILTER),
                 call.filter == Filter::Nearest ? NAMED(GL_NEAREST) : NAMED(GL_LINEAR));
    }

    /// Uniforms that the program does not use have no location, and are not set.
    template <class Value>
    void setUniform(ShaderProgram& program, GlTopic topic, const char* name, const Value& value) {
        const auto [entry, isNew] = program.locations.try_emplace(name);
        if (isNew)
            entry->second = gl.glGetUniformLocation(program.id, name);
        const GLint location = entry->second;
        if (location < 0)
            return;
        if constexpr (std::is_same_v<Value, bool>) {
            RECORDED(topic, glUniform1i, location, int(value));
            gl.describe(name);
        } else if constexpr (std::is_same_v<Value, float>) {
            RECORDED(topic, glUniform1f, location, value);
            gl.describe(name);
        } else {
            const Named<const float*> numbers(glm::value_ptr(value), name);
            if constexpr (std::is_same_v<Value, glm::mat4>)
                RECORDED(topic, glUniformMatrix4fv, location, 1, NAMED(GL_FALSE), numbers);
            else if constexpr (std::is_same_v<Value, glm::mat3>)
                RECORDED(topic, glUniformMatrix3fv, location, 1, NAMED(GL_FALSE), numbers);
            else if constexpr (std::is_same_v<Value, Vec4f>)
                RECORDED(topic, glUniform4fv, location, 1, numbers);
            else
                RECORDED(topic, glUniform3fv, location, 1, numbers);
            gl.describe(name, numbers, sizeof(Value) / sizeof(float));
        }
    }

    [[nodiscard]] Mat4 clipMatrix(const DrawCall& call) const {
        if (!reversed_)
            return call.clipFromModel;
        if (clipControl != nullptr)
            return withReversedDepth(call.clipFromModel);
        // OpenGL's own (z + 1) / 2 then takes −z to the same depth.
        return fromRows({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}, {0, 0, 0, 1}) * call.clipFromModel;
    }

    void setUniforms(ShaderProgram& program, const DrawCall& call) {
        setUniform(program, GlTopic::ClipMatrix, "clipFromModel", glm::mat4(clipMatrix(call)));
        setUniform(program, GlTopic::ViewMatrix, "viewFromModel", glm::mat4(call.viewFromModel));
        setUniform(program, GlTopic::NormalMatrix, "normalMatrix", floatNormalMatrix(call));
        if (call.cutBy)
            setUniform(program, GlTopic::Cut, "cutFromModel", glm::mat4(*call.cutBy));
        setUniform(program, GlTopic::Color, "objectColor", call.color);
        setUniform(program, GlTopic::Lighting, "towardsLight", towardsLight);
        setUniform(program, GlTopic::Lighting, "ambientLight", ambientLight);
        setUniform(program, GlTopic::FlipV, "flipV", call.flipV);
    }

    Framebuffer own_{gl};
    GLuint vertexArray_ = 0;
    GLuint slice_ = 0; ///< of a large mesh's indices
    bool reversed_ = false;
};

GlRenderer::GlRenderer() : state_(std::make_unique<State>()) {}

GlRenderer::~GlRenderer() = default;

bool GlRenderer::draw(const RenderPass& pass, unsigned targetFramebuffer, const QRect& target, int samples) {
    return state_->draw(pass, targetFramebuffer, target, samples);
}

void GlRenderer::sliceLargeMeshes() {
    state_->sliced = true;
}

const std::vector<GlCall>& GlRenderer::calls() const {
    return state_->calls;
}

const ShaderErrors& GlRenderer::shaderErrors() const {
    return state_->programs.errors();
}

Size GlRenderer::uploadedSize(const Texture& texture) const {
    return texture.levels[state_->uploads.firstLevel(texture)].size;
}

std::size_t GlRenderer::uploadCount() const {
    return state_->uploads.size();
}

bool GlRenderer::hasClipControl() const {
    return state_->clipControl != nullptr;
}

} // namespace pipelens
