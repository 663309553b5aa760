// Shader programs, compiled once for each combination of features that draw calls ask for.
#pragma once

#include "core/pipeline/draw_call.h"
#include "ui/gl/recording_gl.h"
#include "ui/gl/shaders.h"

#include <map>
#include <string_view>

namespace pipelens {

/// As in the built-in vertex shader's layout(location = …).
enum VertexAttribute : GLuint { PositionAttribute, NormalAttribute, ColorAttribute, UvAttribute };
constexpr std::array attributeNames{"position", "normal", "color", "uv"};

struct ShaderProgram {
    GLuint id = 0; ///< 0 when it did not compile or link
    ShaderErrors errors;
    std::map<std::string_view, GLint> locations; ///< of the uniforms asked for so far
    std::vector<GlCall> setup;
    std::uint64_t listedIn = 0;
};

class ProgramCache {
public:
    explicit ProgramCache(RecordingGl& functions) : gl(functions) {}
    ~ProgramCache();
    Q_DISABLE_COPY_MOVE(ProgramCache)

    /// Starts a picture, and frees the programs of shaders that have since been edited.
    void begin(const ShaderSources& wanted);
    /// Guides get the built-in shaders. Objects get the wanted ones, or else the last that worked.
    ShaderProgram& programFor(const DrawCall& call);
    [[nodiscard]] const ShaderErrors& errors() const { return errors_; }

private:
    struct Entry {
        ShaderSources sources;
        QByteArray defines;
        ShaderProgram program;
    };

    ShaderProgram& find(const ShaderSources& sources, const QByteArray& defines);
    void build(Entry& entry);
    GLuint compile(ShaderStage stage, const QByteArray& source, ShaderErrors& errors);

    RecordingGl& gl;
    std::vector<std::unique_ptr<Entry>> entries_;
    ShaderSources wanted_;
    ShaderSources lastGood_;
    ShaderErrors errors_;
    bool wantedWasUsed_ = false;
};

} // namespace pipelens
