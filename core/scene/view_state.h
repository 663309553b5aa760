// How the scene is being looked at. None of this is undone, and none of it changes a number.
#pragma once

#include "core/scene/scene.h"

#include <string_view>

namespace pipelens {

enum class Stage { Model, World, View, Clip, Ndc, Screen, Pixels };
constexpr int stageCount = 7;

/// As files and commands spell it.
const char* stageKey(Stage stage);
std::optional<Stage> stageOfKey(std::string_view key);
Text stageTitle(Stage stage);

struct Selection {
    std::size_t object = 0;
    std::optional<Index> vertex;
    std::optional<Index> face;
    std::optional<Size> pixel; ///< column and row of the coarse grid, from the top left

    bool operator==(const Selection&) const = default;
};

/// The user's changes to an automatic framing.
struct Orbit {
    double yaw = 0; ///< degrees
    double pitch = 0;
    double zoom = 1;
    Vec2 pan{0}; ///< in halves of the picture's width and height, y up

    bool operator==(const Orbit&) const = default;
};

/// A result that the class is asked to predict. Whatever would give it away leaves it out.
enum class Hidden { Nothing, Vertex, Facing, Order };

struct ViewState {
    double position = double(Stage::Screen); ///< a stage's number, or anywhere between two
    Selection selection;
    Orbit orbit;
    Orbit pixelZoom; ///< of the pixels stage; only zoom and pan
    Hidden hidden = Hidden::Nothing;
    Stage askedAt = Stage::Screen; ///< of Hidden::Vertex. A saved scene does not keep it.

    /// The stage that is shown or being approached from the one before.
    [[nodiscard]] Stage stage() const { return Stage(int(std::ceil(position))); }
    [[nodiscard]] bool hidesVertexAt(Stage at) const {
        return at > Stage::Model && (hidden == Hidden::Vertex || hidden == Hidden::Order);
    }
    void reveal() {
        hidden = Hidden::Nothing;
        askedAt = Stage::Screen;
    }
    bool operator==(const ViewState&) const = default;
};

/// The view without whatever it selects that the scene does not have.
ViewState fittedTo(ViewState view, const Scene& scene);

/// Columns and rows of the pixels stage.
Size pixelGrid(const Scene& scene);

} // namespace pipelens
