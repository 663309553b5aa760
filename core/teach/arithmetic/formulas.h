// The pipeline's matrices with symbols in place of numbers.
#pragma once

#include "core/scene/view_state.h"
#include "core/teach/arithmetic/factors.h"

namespace pipelens {

struct Formulas {
    std::array<std::array<std::string, 4>, 4> rows; ///< for column vectors
    Text legend;                                    ///< what the symbols stand for
};

/// The matrix that leads to a stage. A model matrix is multiplied out as long as it stays short enough to
/// read.
Formulas formulasOf(const Scene& scene, std::size_t object, Stage stage);

} // namespace pipelens
