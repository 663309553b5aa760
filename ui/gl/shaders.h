// The built-in shaders, and what a driver says about a user's own.
#pragma once

#include "core/scene/render_state.h"

#include <QString>

#include <vector>

namespace pipelens {

enum class ShaderStage { Vertex, Fragment, Link };

struct ShaderError {
    ShaderStage stage = ShaderStage::Vertex;
    int line = 0;    ///< from 1; 0 where the driver names none
    QString message; ///< in the driver's own words

    /// The message after its line, in the user's language.
    [[nodiscard]] QString text() const;
    bool operator==(const ShaderError&) const = default;
};

using ShaderErrors = std::vector<ShaderError>;

ShaderSources builtInShaders();

/// Reads the log of a failed compile or link, in the styles that drivers use. The result is never empty.
ShaderErrors parseShaderLog(ShaderStage stage, const QString& log);

/// Puts `defines` after the #version line, and keeps the line numbers as the author sees them.
QByteArray withDefines(const std::string& source, const QByteArray& defines);

} // namespace pipelens
