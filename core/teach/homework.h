// Compares a student's numbers with the right ones, and looks for the mistake that would give theirs.
#pragma once

#include "core/teach/suspects.h"

namespace pipelens {

/// One coordinate of a vertex at a stage, or one verdict on a face.
struct Quantity {
    enum class Kind { Coordinate, Nz, Zz, Facing };

    Kind kind = Kind::Coordinate;
    Stage stage = Stage::Model;
    int axis = 0;

    /// As the CSV's header spells it: "clip_w".
    [[nodiscard]] std::string name() const;
    /// Its stage, or else its name.
    [[nodiscard]] std::string group() const;
    [[nodiscard]] bool inPixels() const { return stage == Stage::Screen && axis < 2; }
    auto operator<=>(const Quantity&) const = default; // NOLINT(modernize-use-nullptr): it compares with 0
};

struct Claim {
    enum class Kind : std::uint8_t {
        Blank,   ///< says nothing
        NoValue, ///< says that there is none, as where w ≤ 0
        Number   ///< for a facing, the number of the Facing
    };

    double value = 0;
    float unit = 0; ///< of its last digit; the right value is less than this away
    Kind kind = Kind::Blank;
};

struct Homework {
    struct Row {
        std::size_t object = 0;
        Index number = 0; ///< of a vertex, or of a face if the columns are verdicts
        int line = 0;
    };

    std::vector<Quantity> columns;
    std::vector<Row> rows;
    std::vector<Claim> claims; ///< row by row
    std::vector<Text> notes;   ///< what the reader left out
};

struct Marking {
    struct Difference {
        Quantity quantity;
        Homework::Row row;
        std::optional<double> given;
        std::optional<double> right;
    };

    std::size_t compared = 0;
    std::size_t blank = 0; ///< claims left empty that do have a value
    std::size_t wrong = 0;
    std::optional<Difference> first; ///< at the earliest stage

    std::vector<Suspect> causes; ///< one mistake, or two made together; empty if none gives these numbers
    std::vector<Suspect> alike;  ///< other single mistakes that give the same numbers
    bool explainsAll = false;    ///< otherwise the causes explain only the first stage that differs

    [[nodiscard]] bool agrees() const { return compared > 0 && !first; }
};

Marking mark(const Scene& scene, const Homework& homework);

/// The verdict in words, a line each.
std::vector<Text> report(const Scene& scene, const Homework& homework, const Marking& marking);

} // namespace pipelens
