#include "core/io/scene/values.h"

#include <climits>

namespace pipelens {
namespace {

/// In the order of Transform::Kind.
QStringList transformKeys() {
    return {"translate", "scale", "rotate", "euler", "matrix"};
}

QStringList hiddenKeys() {
    return {"nothing", "vertex", "facing", "order"};
}

EulerOrder readOrder(const JsonField& field) {
    const auto order = EulerOrder::parse(field.text("ZXZ").toStdString());
    if (!order)
        field.fail(Text::tr("an order is three of X, Y, Z or of x, y, z, with no two neighbours alike"));
    return order.value_or(EulerOrder());
}

Mat4 readRows(const JsonField& field) {
    Mat4 rows(1);
    for (int row = 0; row < 4 && field.holds(4); ++row)
        rows[row] = field.at(row).required().vector(rows[row]);
    return glm::transpose(rows);
}

/// Meshes are long, so a field with its path is made only for an entry that looks wrong.
Vec3 readTriple(const JsonField& list, qsizetype index, double min, double max) {
    const QJsonArray numbers = list.value()[index].toArray();
    const Vec3 triple(numbers[0].toDouble(NAN), numbers[1].toDouble(NAN), numbers[2].toDouble(NAN));
    if (numbers.size() == 3 && glm::all(glm::greaterThanEqual(triple, Vec3(min))) &&
        glm::all(glm::lessThanEqual(triple, Vec3(max))))
        return triple;
    return list.at(index).required().vector(Vec3(0), min, max);
}

void readFace(const JsonField& faces, qsizetype face, MeshData& mesh) {
    const QJsonArray corners = faces.value()[face].toArray();
    if (corners.size() < 3)
        faces.at(face).fail(Text::tr("a face must be a list of at least three vertex numbers"));
    for (qsizetype corner = 0; corner < corners.size(); ++corner) {
        const qint64 vertex = corners[corner].toInteger(-1);
        if (vertex < 0 || vertex >= qint64(mesh.positions.size())) {
            faces.at(face).at(corner).fail(
                Text::tr("this must be a vertex number from 0 to %1").arg(mesh.positions.size() - 1));
            return;
        }
        mesh.corners.push_back(Index(vertex));
    }
    mesh.faceStarts.push_back(Index(mesh.corners.size()));
}

Orbit readOrbit(const JsonField& field) {
    field.allowOnly({"yaw", "pitch", "zoom", "pan"});
    return {field["yaw"].number(0, -1e9, 1e9), field["pitch"].number(0, -1e9, 1e9),
            field["zoom"].number(1, 1e-6, 1e6), field["pan"].vector(Vec2(0), -1e9, 1e9)};
}

QJsonObject orbitToJson(const Orbit& orbit) {
    QJsonObject json;
    if (orbit.yaw != 0)
        json["yaw"] = orbit.yaw;
    if (orbit.pitch != 0)
        json["pitch"] = orbit.pitch;
    if (orbit.zoom != 1)
        json["zoom"] = orbit.zoom;
    if (orbit.pan != Vec2(0))
        json["pan"] = toJson(orbit.pan);
    return json;
}

} // namespace

std::vector<const Parameter*> storedParameters(Parameter::Scope scope) {
    std::vector<const Parameter*> rows;
    for (const Parameter& row : parameters()) {
        if (row.scope == scope)
            rows.push_back(&row);
    }
    return rows;
}

QString fileKey(const Parameter& parameter) {
    return QString::fromStdString(parameter.key)
        .section('.', parameter.scope == Parameter::Scope::Scene ? 0 : 1);
}

Value readValue(const JsonField& field, const Parameter& parameter) {
    const auto [min, max] = parameter.limit;
    switch (parameter.kind) {
    case Parameter::Kind::Switch: return field.flag(false);
    case Parameter::Kind::Integer: {
        const int lowest = int(std::max<double>(min, INT_MIN));
        return field.integer(lowest, lowest, int(std::min<double>(max, INT_MAX)));
    }
    case Parameter::Kind::Number: return field.number(min, min, max);
    case Parameter::Kind::Vector:
    case Parameter::Kind::Color: return field.vector(Vec3(0), min, max);
    case Parameter::Kind::Choice: break;
    }
    QStringList keys;
    for (const Choice& choice : parameter.choices)
        keys << choice.key;
    return field.choice(keys);
}

QJsonValue toJson(const Value& value, const Parameter& parameter) {
    switch (parameter.kind) {
    case Parameter::Kind::Switch: return std::get<bool>(value);
    case Parameter::Kind::Integer: return std::get<int>(value);
    case Parameter::Kind::Number: return std::get<double>(value);
    case Parameter::Kind::Vector:
    case Parameter::Kind::Color: return toJson(std::get<Vec3>(value));
    case Parameter::Kind::Choice: break;
    }
    return parameter.choices[std::get<int>(value)].key;
}

Shape defaultShape(ShapeKind kind, PoleAxis pole) {
    return {.kind = kind, .pole = pole, .keepPoles = pole == PoleAxis::Z};
}

Transform readTransform(const JsonField& field) {
    const QStringList kinds = transformKeys();
    field.allowOnly(kinds + QStringList{"axis", "order", "enabled"});
    const auto given = [&](const QString& key) { return field[key].present(); };
    if (std::ranges::count_if(kinds, given) != 1) {
        field.fail(Text::tr("each transform takes exactly one of: %1").arg(kinds.join(", ").toStdString()));
        return {};
    }
    const qsizetype kind = std::ranges::find_if(kinds, given) - kinds.begin();
    const JsonField amount = field[kinds[kind]];
    Transform step;
    switch (Transform::Kind(kind)) {
    case Transform::Kind::Translate: step = Transform::translate(amount.vector(Vec3(0))); break;
    case Transform::Kind::Scale:
        step = Transform::scale(amount.value().isDouble() ? Vec3(amount.number(1)) : amount.vector(Vec3(1)));
        break;
    case Transform::Kind::Rotate:
        step = Transform::rotate(amount.number(0), field["axis"].vector(Vec3(0, 0, 1)));
        break;
    case Transform::Kind::Euler:
        step = Transform::euler(amount.vector(Vec3(0)), readOrder(field["order"]));
        break;
    case Transform::Kind::Matrix: step = Transform::raw(readRows(amount)); break;
    }
    for (const auto& [key, owner] : {std::pair("axis", "rotate"), std::pair("order", "euler")}) {
        if (given(key) && !given(owner))
            field[key].fail(Text::tr("this goes only with “%1”").arg(owner));
    }
    step.enabled = field["enabled"].flag(true);
    return step;
}

QJsonObject toJson(const Transform& transform) {
    const QString key = transformKeys().at(int(transform.kind));
    QJsonObject json{{key, toJson(transform.vector)}};
    if (transform.kind == Transform::Kind::Rotate) {
        json = {{key, transform.angle}, {"axis", toJson(transform.vector)}};
    } else if (transform.kind == Transform::Kind::Euler && transform.order != EulerOrder()) {
        json["order"] = QString::fromStdString(transform.order.name());
    } else if (transform.kind == Transform::Kind::Matrix) {
        QJsonArray rows;
        for (int row = 0; row < 4; ++row)
            rows.append(toJson(rowOf(transform.matrix, row)));
        json[key] = rows;
    }
    if (!transform.enabled)
        json["enabled"] = false;
    return json;
}

MeshData readInlineMesh(const JsonField& field) {
    field.allowOnly({"positions", "faces", "colors"});
    const JsonField positions = field["positions"].required();
    const JsonField faces = field["faces"];
    const JsonField colors = field["colors"];
    const qsizetype vertexCount = positions.count();
    if (vertexCount == 0)
        positions.fail(Text::tr("a mesh needs at least one vertex"));
    if (colors.present() && colors.count() != vertexCount)
        colors.fail(Text::tr("there are %1 colours for %2 vertices").arg(colors.count()).arg(vertexCount));

    MeshData mesh;
    for (qsizetype vertex = 0; vertex < vertexCount && !field.fault(); ++vertex) {
        mesh.positions.push_back(readTriple(positions, vertex, -1e30, 1e30));
        if (colors.present())
            mesh.vertexColors.push_back(Rgba::of(readTriple(colors, vertex, 0, 1)));
    }
    for (qsizetype face = 0, end = faces.count(); face < end && !field.fault(); ++face)
        readFace(faces, face, mesh);
    return field.fault() ? MeshData() : mesh;
}

QJsonObject toJson(const MeshData& mesh) {
    QJsonArray positions, faces, colors;
    for (const Vec3& position : mesh.positions)
        positions.append(toJson(position));
    // Three decimals tell the 256 levels apart.
    for (const Rgba& color : mesh.vertexColors)
        colors.append(toJson(glm::round(color.rgb() * 1000.0) / 1000.0));
    for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
        QJsonArray corners;
        for (const Index vertex : mesh.face(face))
            corners.append(qint64(vertex));
        faces.append(corners);
    }
    QJsonObject json{{"positions", positions}};
    insertUnlessEmpty(json, "faces", faces);
    insertUnlessEmpty(json, "colors", colors);
    return json;
}

QStringList stageKeys(Stage last) {
    QStringList keys;
    for (int stage = 0; stage <= int(last); ++stage)
        keys << stageKey(Stage(stage));
    return keys;
}

ViewState readView(const JsonField& field) {
    field.allowOnly({"stage", "selection", "orbit", "pixelZoom", "hidden"});
    ViewState view;
    const JsonField stage = field["stage"];
    view.position = stage.value().isDouble() ? stage.number(0, 0, stageCount - 1)
                                             : stage.choice(stageKeys(), int(Stage::Screen));

    const JsonField selection = field["selection"];
    selection.allowOnly({"object", "vertex", "face", "pixel"});
    const auto counted = [](const JsonField& number) { return number.integer(0, 0, INT_MAX); };
    view.selection.object = counted(selection["object"]);
    if (selection["vertex"].present())
        view.selection.vertex = counted(selection["vertex"]);
    if (selection["face"].present())
        view.selection.face = counted(selection["face"]);
    if (selection["pixel"].holds(2))
        view.selection.pixel = Size(counted(selection["pixel"].at(0)), counted(selection["pixel"].at(1)));

    view.orbit = readOrbit(field["orbit"]);
    view.pixelZoom = readOrbit(field["pixelZoom"]);
    view.hidden = Hidden(field["hidden"].choice(hiddenKeys()));
    return view;
}

QJsonObject toJson(const ViewState& view) {
    QJsonObject json, selection;
    if (view.position != ViewState().position)
        json["stage"] = view.position == double(view.stage()) ? QJsonValue(stageKey(view.stage()))
                                                              : QJsonValue(view.position);
    if (view.selection.object != 0)
        selection["object"] = qint64(view.selection.object);
    if (view.selection.vertex)
        selection["vertex"] = qint64(*view.selection.vertex);
    if (view.selection.face)
        selection["face"] = qint64(*view.selection.face);
    if (view.selection.pixel)
        selection["pixel"] = toJson(*view.selection.pixel);
    insertUnlessEmpty(json, "selection", selection);
    insertUnlessEmpty(json, "orbit", orbitToJson(view.orbit));
    insertUnlessEmpty(json, "pixelZoom", orbitToJson(view.pixelZoom));
    if (view.hidden != Hidden::Nothing)
        json["hidden"] = hiddenKeys().at(int(view.hidden));
    return json;
}

void insertUnlessEmpty(QJsonObject& json, const QString& key, const QJsonValue& value) {
    if (!value.toObject().isEmpty() || !value.toArray().isEmpty())
        json[key] = value;
}

} // namespace pipelens
