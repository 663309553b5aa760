// A scene's matrices as text to paste into a program or a paper.
#pragma once

#include "core/scene/view_state.h"

#include <array>

namespace pipelens {

enum class Notation { Glm, Glsl, NumPy, ThreeJs, Latex };
inline constexpr std::array notationNames{"GLM", "GLSL", "NumPy", "three.js", "LaTeX"};

/// The matrix that leads to a stage, which must have one. GLM builds it with GLM's own functions; the others
/// give its numbers. Code is always for column vectors, and LaTeX follows `show.rowVectors`.
std::string matrixAsCode(const Scene& scene, std::size_t object, Stage stage, Notation notation);

/// M, V, P and the viewport, then the selected vertex (or vertex 0) taken through them.
std::string chainAsCode(const Scene& scene, const Selection& selection, Notation notation);

} // namespace pipelens
