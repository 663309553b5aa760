#pragma once

#include "core/base/result.h"
#include "core/math/vectors.h"

namespace pipelens {

/// A matrix as people paste it from a spreadsheet, a program or a paper: 4×4, 3×4 or 3×3 numbers, row by row,
/// except that GLSL's and GLM's mat4(…) and mat3(…) run column by column.
Result<Mat4> parseMatrix(std::string text);

} // namespace pipelens
