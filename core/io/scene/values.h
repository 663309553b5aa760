// The parts of a scene file, each read and written side by side.
#pragma once

#include "core/io/json/json_field.h"
#include "core/mesh/mesh.h"
#include "core/scene/parameters.h"
#include "core/scene/view_state.h"

#include <QJsonArray>

namespace pipelens {

constexpr int sceneFileVersion = 1;

template <int Length, class Number>
QJsonArray toJson(const glm::vec<Length, Number>& vector) {
    QJsonArray numbers;
    for (int index = 0; index < Length; ++index)
        numbers.append(vector[index]);
    return numbers;
}

/// The rows of the parameter table that a file stores in this scope.
std::vector<const Parameter*> storedParameters(Parameter::Scope scope);
/// Without "object." or "shape.".
QString fileKey(const Parameter& parameter);
Value readValue(const JsonField& field, const Parameter& parameter);
QJsonValue toJson(const Value& value, const Parameter& parameter);

/// What a shape's other keys default to: the sphere with its pole on y leaves out the triangles of no area.
Shape defaultShape(ShapeKind kind, PoleAxis pole);

Transform readTransform(const JsonField& field);
QJsonObject toJson(const Transform& transform);

MeshData readInlineMesh(const JsonField& field);
QJsonObject toJson(const MeshData& mesh);

QStringList stageKeys(Stage last = Stage::Pixels);
ViewState readView(const JsonField& field);
QJsonObject toJson(const ViewState& view);

/// Leaves out an empty object or list.
void insertUnlessEmpty(QJsonObject& json, const QString& key, const QJsonValue& value);

} // namespace pipelens
