// Turns a pointer to a field into a row of the parameter table.
#pragma once

#include "core/scene/parameters.h"

namespace pipelens {

class Row {
public:
    explicit Row(Parameter& parameter) : row_(parameter) {}

    Row& slider(double min, double max, const char* unit = "") {
        row_.slider = {min, max};
        row_.unit = unit;
        return *this;
    }
    Row& limit(double min, double max) {
        row_.limit = {min, max};
        return *this;
    }
    /// A slider that covers all that can be entered.
    Row& range(double min, double max, const char* unit = "") {
        return slider(min, max, unit).limit(min, max);
    }
    Row& logarithmic() {
        row_.logarithmic = true;
        return *this;
    }
    Row& color() {
        row_.kind = Parameter::Kind::Color;
        return limit(0, 1);
    }
    /// In the order of the enumeration.
    Row& choices(std::vector<Choice> choices) {
        row_.choices = std::move(choices);
        return *this;
    }
    Row& when(std::function<bool(const Scene&, std::size_t)> applies) {
        row_.applies = std::move(applies);
        return *this;
    }

private:
    Parameter& row_;
};

class ParameterTable {
public:
    std::vector<Parameter> rows;

    template <class Field>
    Row add(const char* key, Field Scene::*field, const Text& label, const Text& help) {
        return computed<Field>(
            key, Parameter::Scope::Scene, label, help,
            [=](const Scene& scene, std::size_t) { return scene.*field; },
            [=](Scene& scene, std::size_t, Field value) { scene.*field = value; });
    }

    template <class Part, class Field>
    Row add(const char* key, Part Scene::*part, Field Part::*field, const Text& label, const Text& help) {
        return computed<Field>(
            key, Parameter::Scope::Scene, label, help,
            [=](const Scene& scene, std::size_t) { return scene.*part.*field; },
            [=](Scene& scene, std::size_t, Field value) { scene.*part.*field = value; });
    }

    template <class Field>
    Row add(const char* key, Field Object::*field, const Text& label, const Text& help) {
        return computed<Field>(
            key, Parameter::Scope::Object, label, help,
            [=](const Scene& scene, std::size_t object) { return scene.objects[object].*field; },
            [=](Scene& scene, std::size_t object, Field value) { scene.objects[object].*field = value; });
    }

    template <class Field>
    Row add(const char* key, Field Shape::*field, const Text& label, const Text& help) {
        const auto shapeOf = [](const Object& object) {
            return object.shape() != nullptr ? *object.shape() : Shape();
        };
        const Row row = computed<Field>(
            key, Parameter::Scope::Shape, label, help,
            [=](const Scene& scene, std::size_t object) { return shapeOf(scene.objects[object]).*field; },
            [=](Scene& scene, std::size_t object, Field value) {
                Shape shape = shapeOf(scene.objects[object]);
                shape.*field = value;
                setShape(scene.objects[object], shape);
            });
        rows.back().setInShape = [=](Shape& shape, const Value& value) {
            shape.*field = unpack<Field>(value);
        };
        return row;
    }

    template <class Field, class Get, class Set>
    Row computed(const char* key, Parameter::Scope scope, const Text& label, const Text& help, Get get,
                 Set set) {
        using Kind = Parameter::Kind;
        Parameter& row = start(key, scope, label, help);
        row.kind = std::is_enum_v<Field>           ? Kind::Choice
                   : std::is_same_v<Field, bool>   ? Kind::Switch
                   : std::is_same_v<Field, int>    ? Kind::Integer
                   : std::is_same_v<Field, double> ? Kind::Number
                                                   : Kind::Vector;
        row.get = [=](const Scene& scene, std::size_t object) {
            return Value(Stored<Field>(get(scene, object)));
        };
        row.set = [=](Scene& scene, std::size_t object, const Value& value) {
            set(scene, object, unpack<Field>(value));
        };
        return Row(row);
    }

private:
    template <class Field>
    using Stored = std::conditional_t<std::is_enum_v<Field>, int, Field>;

    template <class Field>
    static Field unpack(const Value& value) {
        return Field(std::get<Stored<Field>>(value));
    }

    Parameter& start(const char* key, Parameter::Scope scope, const Text& label, const Text& help);
};

void addSceneParameters(ParameterTable& table);
void addObjectParameters(ParameterTable& table);
void addShowParameters(ParameterTable& table);

} // namespace pipelens
