// The one table of a scene's settings. It drives the docks, the scene file and lessons' overrides.
#pragma once

#include "core/scene/scene.h"

#include <functional>
#include <string_view>

namespace pipelens {

/// A switch is a bool; an integer or the number of a choice is an int; a vector or a colour is a Vec3.
using Value = std::variant<bool, int, double, Vec3>;

struct Choice {
    const char* key;
    Text label;
};

struct Range {
    double min = 0;
    double max = 0;
};

struct Parameter {
    enum class Kind { Switch, Integer, Number, Vector, Color, Choice };
    enum class Scope {
        Scene,  ///< the key is a path in the file: "camera.fov"
        Object, ///< "object." and the key within an object
        Shape,  ///< "shape." and the key within an object's mesh
        Derived ///< not stored by itself: a view of the transforms or the viewport
    };

    std::string key;
    Scope scope = Scope::Scene;
    Kind kind = Kind::Switch;
    Text label;
    Text help;
    const char* unit = "";
    Range slider; ///< the useful values; empty where a slider makes no sense
    Range limit;  ///< the values that can be entered; `validate` has the last word
    bool logarithmic = false;
    std::vector<Choice> choices;

    // Each takes the number of the object in question.
    std::function<Value(const Scene&, std::size_t)> get;
    /// A shape's mesh is rebuilt. `Object::image` is left to whoever can decode images.
    std::function<void(Scene&, std::size_t, const Value&)> set;
    /// Whether it means anything at present, as FOV does only under perspective.
    std::function<bool(const Scene&, std::size_t)> applies = [](const Scene&, std::size_t) { return true; };
    /// Of Scope::Shape: sets the field alone, so that many can be set before the mesh is built once.
    std::function<void(Shape&, const Value&)> setInShape;
};

const std::vector<Parameter>& parameters();

/// Null for an unknown key.
const Parameter* findParameter(std::string_view key);

/// For keys written in the code.
const Parameter& parameter(std::string_view key);

} // namespace pipelens
