// One stage's sum, as data:  matrix × vertex = result,  or  vertex ÷ w = result.
#pragma once

#include "core/pipeline/chain.h"
#include "core/teach/arithmetic/formulas.h"

namespace pipelens {

/// An entry of a matrix or vector.
struct Entry {
    double value = 0;
    std::string text; ///< the number, a formula, "?" where it is hidden, or "–" where there is none
    bool changed = false;
};

struct NamedVector {
    Text name;
    std::array<Entry, 4> entries;
};

struct NamedMatrix {
    Text name;
    std::array<std::array<Entry, 4>, 4> rows; ///< for column vectors; row vectors show them transposed
};

/// The model stage has only a result, and the divide has no matrix.
struct Arithmetic {
    Text sentence;
    Text note; ///< which vertex this is, and anything special about it
    bool rowVectors = false;
    std::optional<NamedMatrix> matrix;
    std::optional<NamedVector> input;
    std::optional<NamedVector> result;

    [[nodiscard]] bool divides() const { return input && !matrix; }
};

/// Follows the selected vertex, or vertex 0, into `view.stage()`. It obeys the scene's `show.formulas` and
/// `show.rowVectors`, and leaves out what `view.hidden` asks.
Arithmetic arithmeticOf(const Scene& scene, const Chain& chain, const ViewState& view);

NamedMatrix numberMatrix(const Text& name, const Mat4& matrix);

/// The matrix that leads to a stage. Model and NDC have none.
std::optional<Mat4> stageMatrix(const Scene& scene, const Chain& chain, std::size_t object, Stage stage);

/// A vertex's coordinates at each stage; unset after a divide by w ≤ 0. At the pixels stage, x and y count
/// the coarse grid's cells.
std::array<std::optional<Vec4>, stageCount> stageCoordinates(const Scene& scene, const Chain& chain,
                                                             std::size_t object, Index vertex);

/// Marks the numbers that differ from those of the same sum before an edit.
void markChanges(Arithmetic& now, const Arithmetic& before);

/// How one of the result's four coordinates came about: "x = 2×0.5 + (−1)×3 + 0×1 + 4×1 = 2".
std::string writtenSum(const Arithmetic& arithmetic, int coordinate);

/// A whole number as it is, others to about four digits, and rounding noise as 0.
std::string boardNumber(double value);

} // namespace pipelens
