// A record of one OpenGL call, for showing what really drew a picture.
#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <variant>
#include <vector>

namespace pipelens {

/// What a call is about, and so which control changes it.
enum class GlTopic {
    Viewport,
    Clear,
    DepthFormat,
    DepthTest,
    Cull,
    Blend,
    Cut,
    PointSize,
    Program,
    Buffers,
    Texture,
    Filter,
    FlipV,
    ClipMatrix,
    ViewMatrix,
    NormalMatrix,
    Color,
    Lighting,
    Draw
};

struct GlCall {
    /// A number, or a word such as "GL_BACK".
    using Argument = std::variant<std::monostate, std::int64_t, double, const char*>;

    const char* name = "";
    GlTopic topic = GlTopic::Draw;
    std::array<Argument, 9> arguments{};
    const char* subject = "";  ///< the uniform's or attribute's name in the shader, if it is about one
    std::vector<float> values; ///< what a vector or matrix uniform was set to, column by column
    int object = -1;           ///< in the scene, or −1 for a call that serves the whole picture
    bool setup = false;        ///< a compile, link or upload: made once, perhaps for an earlier picture

    /// As in C: "glCullFace(GL_BACK)".
    [[nodiscard]] QString text() const;
};

} // namespace pipelens
