// From a scene to JSON that holds only what differs from the defaults.
#include "core/base/limits.h"
#include "core/io/atomic_file.h"
#include "core/io/json/json_text.h"
#include "core/io/mesh/mesh_file.h"
#include "core/io/scene/links.h"
#include "core/io/scene/values.h"

#include <QFileInfo>
#include <QMimeDatabase>

namespace pipelens {
namespace {

QJsonObject changedParameters(const Scene& scene, std::size_t object, const Scene& defaults,
                              Parameter::Scope scope) {
    QJsonObject changes;
    for (const Parameter* row : storedParameters(scope)) {
        const Value value = row->get(scene, object);
        if (value != row->get(defaults, 0) &&
            (scope != Parameter::Scope::Shape || row->applies(scene, object)))
            changes[fileKey(*row)] = toJson(value, *row);
    }
    return *applyOverrides({}, changes);
}

QJsonObject objectToJson(const Scene& scene, std::size_t index, const QString& folder, FileLinks links) {
    const Object& object = scene.objects[index];
    const auto link = [&](const std::string& path) {
        return writeLink(QString::fromStdString(path), folder, links);
    };
    Scene defaults{.objects = {Object()}};
    if (!object.textureFile.empty())
        defaults.objects[0].texture = TextureKind::File;
    QJsonObject json = changedParameters(scene, index, defaults, Parameter::Scope::Object);
    json["name"] = QString::fromStdString(object.name);
    if (!object.parent.empty())
        json["parent"] = QString::fromStdString(object.parent);
    if (!object.textureFile.empty())
        json["textureFile"] = link(object.textureFile);

    if (const Shape* shape = object.shape()) {
        // The pole decides other defaults, but its own stays z.
        defaults.objects[0].source.emplace<Shape>(defaultShape(shape->kind, shape->pole)).pole = PoleAxis::Z;
        QJsonObject mesh = changedParameters(scene, index, defaults, Parameter::Scope::Shape);
        mesh["shape"] = shapeKey(shape->kind);
        json["mesh"] = mesh;
    } else if (const auto* file = std::get_if<MeshFile>(&object.source)) {
        json["mesh"] = QJsonObject{{"file", link(file->path)}};
    } else {
        json["mesh"] = toJson(object.sourceMesh->data());
    }

    QJsonArray transforms, flipped;
    for (const Transform& step : object.transforms)
        transforms.append(toJson(step));
    for (const Index face : object.flippedFaces)
        flipped.append(qint64(face));
    insertUnlessEmpty(json, "transforms", transforms);
    insertUnlessEmpty(json, "flipped", flipped);
    return json;
}

/// Reads the scene's files again, as only that tells which materials and textures they use. Without `all`, it
/// keeps just those that came embedded, since they may exist nowhere else.
Result<QJsonObject> embeddedToJson(const Scene& scene, const QString& folder, bool all) {
    Loading loading;
    // A material may name any file as its texture, and only pictures are to be passed on.
    loading.decodeImage = [](const QByteArray& bytes) -> Result<TexturePtr> {
        if (QMimeDatabase().mimeTypeForData(bytes).name().startsWith("image/"))
            return TexturePtr();
        return Problem();
    };
    if (scene.embedded) {
        for (const auto& [path, bytes] : *scene.embedded)
            loading.embedded[QString::fromStdString(path)] =
                QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size()));
    }
    const auto wanted = [&](const QString& path) {
        return !path.isEmpty() && (all || loading.embedded.contains(path));
    };
    const Problem tooLarge{Text::tr("the scene is larger than the limit of 64 MiB")};
    for (const Object& object : scene.objects) {
        const auto* file = std::get_if<MeshFile>(&object.source);
        const QString path = file != nullptr ? QString::fromStdString(file->path) : QString();
        if (wanted(path) && !loading.filesRead.contains(path)) {
            if (!loading.embedded.contains(path) && QFileInfo(path).size() > limits::sceneFileBytes)
                return tooLarge;
            if (const Result<MeshPtr> mesh = readMesh(path, loading); !mesh)
                return mesh.problem();
        }
        // A missing texture was a warning on opening, and will be one again.
        if (const QString texture = QString::fromStdString(object.textureFile); wanted(texture))
            std::ignore = readTexture(texture, loading);
    }
    QJsonObject files;
    qint64 size = 0;
    for (const QString& path : QStringList(loading.filesRead)) {
        if (!wanted(path))
            continue;
        const Result<QByteArray> bytes = readFile(path, limits::sceneFileBytes, loading);
        if (!bytes)
            return bytes.problem();
        if ((size += bytes->size()) > limits::sceneFileBytes)
            return tooLarge;
        files[writeLink(path, folder, FileLinks::Relative)] = QString::fromLatin1(bytes->toBase64());
    }
    return files;
}

} // namespace

QStringList sceneKeyOrder() {
    QStringList order =
        QString("version viewport name parent mesh shape file positions faces colors flipped transforms "
                "translate scale rotate axis euler order matrix enabled")
            .split(' ');
    for (const Parameter& row : parameters()) {
        if (row.scope != Parameter::Scope::Derived)
            order << fileKey(row).split('.');
    }
    order.removeAll("view");
    return order +
           QString("textureFile objects shaders view stage selection object vertex face pixel fragment orbit "
                   "yaw pitch zoom pan pixelZoom hidden embedded")
               .split(' ');
}

Result<QJsonObject> sceneToJson(const SavedScene& saved, const QString& folder, FileLinks links) {
    const Scene& scene = saved.scene;
    QJsonObject json = changedParameters(scene, 0, Scene(), Parameter::Scope::Scene);
    json["version"] = sceneFileVersion;
    if (scene.viewport != Scene().viewport)
        json["viewport"] = toJson(scene.viewport);
    QJsonArray objects;
    for (std::size_t index = 0; index < scene.objects.size(); ++index)
        objects.append(objectToJson(scene, index, folder, links));
    json["objects"] = objects;

    QJsonObject shaders;
    if (!scene.shaders.vertex.empty())
        shaders["vertex"] = QString::fromStdString(scene.shaders.vertex);
    if (!scene.shaders.fragment.empty())
        shaders["fragment"] = QString::fromStdString(scene.shaders.fragment);
    insertUnlessEmpty(json, "shaders", shaders);
    insertUnlessEmpty(json, "view", toJson(saved.view));
    if (links == FileLinks::Private)
        return json;
    const Result<QJsonObject> files = embeddedToJson(scene, folder, links == FileLinks::Embedded);
    if (!files)
        return files.problem();
    insertUnlessEmpty(json, "embedded", *files);
    return json;
}

Result<QByteArray> sceneToText(const SavedScene& saved, const QString& folder, FileLinks links) {
    const Result<QJsonObject> json = sceneToJson(saved, folder, links);
    if (!json)
        return json.problem();
    QByteArray text = formatJson(*json, sceneKeyOrder());
    if (text.size() > limits::sceneFileBytes)
        return Problem{Text::tr("the scene is larger than the limit of 64 MiB")};
    return text;
}

std::optional<Problem> saveScene(const SavedScene& saved, const QString& path, FileLinks links) {
    const Result<QByteArray> text = sceneToText(saved, QFileInfo(path).absolutePath(), links);
    if (!text)
        return Problem{.cause = text.problem().text(), .file = path.toStdString()};
    if (auto problem = refuseToOverwrite(path, saved.scene))
        return problem;
    return writeFile(path, *text);
}

std::optional<Problem> refuseToOverwrite(const QString& path, const Scene& scene, QStringList otherInputs) {
    for (const Object& object : scene.objects) {
        otherInputs << QString::fromStdString(object.textureFile);
        if (const auto* file = std::get_if<MeshFile>(&object.source))
            otherInputs << QString::fromStdString(file->path);
    }
    if (std::ranges::none_of(otherInputs, [&](const QString& input) { return sameFile(input, path); }))
        return std::nullopt;
    return Problem{.cause = Text::tr("the scene is read from this file, so choose another name"),
                   .file = path.toStdString()};
}

} // namespace pipelens
