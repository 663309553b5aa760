// From JSON to a scene. All keys are checked first; only then are meshes built and files read.
#include "core/base/limits.h"
#include "core/io/json/json_text.h"
#include "core/io/mesh/mesh_file.h"
#include "core/io/scene/links.h"
#include "core/io/scene/png_scene.h"
#include "core/io/scene/values.h"
#include "core/scene/hierarchy.h"

#include <QDir>

namespace pipelens {
namespace {

QStringList fileKeys(Parameter::Scope scope) {
    QStringList keys;
    for (const Parameter* row : storedParameters(scope))
        keys << fileKey(*row);
    return keys;
}

void checkVersion(const JsonField& field) {
    if (field.number(0) > sceneFileVersion)
        field.fail(Text::tr("version %1 is newer than this Pipelens reads (%2)")
                       .arg(field.number(0))
                       .arg(sceneFileVersion));
    else if (field.number(0) != sceneFileVersion)
        field.fail(Text::tr("a scene file must say \"version\": 1"));
}

void checkNotBlank(const JsonField& field) {
    if (field.text().trimmed().isEmpty())
        field.fail(Text::tr("this is missing"));
}

class SceneReader {
public:
    SceneReader(const QJsonObject& json, QString folder, Loading& loading, std::span<const Object> earlier)
        : root_(json), folder_(std::move(folder)), loading_(loading), earlier_(earlier) {
        for (const Object& object : earlier) {
            if (object.texture == TextureKind::File)
                images_[object.textureFile] = object.image;
        }
    }

    Result<SavedScene> read() {
        // A newer file may have any keys; in one without a version, a misspelt key is the better hint.
        if (root_["version"].present())
            checkVersion(root_["version"]);
        readSettings();
        checkVersion(root_["version"]);
        readEmbedded();
        readObjects();
        const ViewState view = readView(root_["view"]);
        if (root_.fault())
            return *root_.fault();
        if (auto problem = buildObjects())
            return *problem;
        if (auto problem = validate(scene_))
            return *problem;
        return SavedScene{scene_, fittedTo(view, scene_)};
    }

private:
    void readSettings() {
        QStringList known{"version", "viewport", "objects", "shaders", "embedded", "view"};
        QMap<QString, QStringList> groups;
        for (const QString& key : fileKeys(Parameter::Scope::Scene)) {
            known << key.section('.', 0, 0);
            if (key.contains('.'))
                groups[known.last()] << key.section('.', 1);
        }
        root_.allowOnly(known);
        for (const QString& group : groups.keys())
            root_[group].allowOnly(groups[group]);
        readParameters(root_, Parameter::Scope::Scene, 0);

        for (int side = 0; side < 2 && root_["viewport"].holds(2); ++side)
            scene_.viewport[side] = root_["viewport"].at(side).required().integer(1, 1, limits::exportSide);
        const JsonField shaders = root_["shaders"];
        shaders.allowOnly({"vertex", "fragment"});
        scene_.shaders = {shaders["vertex"].text().toStdString(), shaders["fragment"].text().toStdString()};
    }

    void readParameters(const JsonField& owner, Parameter::Scope scope, std::size_t object) {
        for (const Parameter* row : storedParameters(scope)) {
            JsonField field = owner;
            for (const QString& key : fileKey(*row).split('.'))
                field = field[key];
            if (field.present())
                row->set(scene_, object, readValue(field, *row));
        }
    }

    void readEmbedded() {
        EmbeddedFiles files;
        for (const QString& name : root_["embedded"].keys()) {
            const JsonField field = root_["embedded"][name];
            const auto bytes = QByteArray::fromBase64Encoding(field.text().toLatin1(),
                                                              QByteArray::AbortOnBase64DecodingErrors);
            if (!bytes)
                field.fail(Text::tr("this must be a file's contents in Base64"));
            const QString path = QDir::cleanPath(QDir(folder_).absoluteFilePath(name));
            loading_.embedded[path] = *bytes;
            files[path.toStdString()] = bytes.decoded.toStdString();
        }
        if (!files.empty())
            scene_.embedded = std::make_shared<const EmbeddedFiles>(std::move(files));
    }

    void readObjects() {
        const JsonField list = root_["objects"];
        if (list.count() > limits::objects)
            list.fail(Text::tr("more than the limit of %1 objects").arg(limits::objects));
        if (root_.fault())
            return;
        scene_.objects.resize(std::max<qsizetype>(list.count(), 1));
        for (std::size_t index = 0; index < scene_.objects.size(); ++index)
            readObject(objectField(index), index);
        FreeNames names(scene_);
        for (Object& object : scene_.objects) {
            if (object.name.empty())
                object.name = names.take(nameAfter(object.source));
        }
    }

    [[nodiscard]] JsonField objectField(std::size_t index) const {
        return root_["objects"].at(qsizetype(index));
    }

    void readObject(const JsonField& field, std::size_t index) {
        field.allowOnly(QStringList{"name", "parent", "mesh", "transforms", "flipped", "textureFile"} +
                        fileKeys(Parameter::Scope::Object));
        Object& object = scene_.objects[index];
        object.name = field["name"].text().toStdString();
        object.parent = field["parent"].text().toStdString();
        readSource(field["mesh"], index);
        for (qsizetype step = 0, end = field["transforms"].count(); step < end && !field.fault(); ++step)
            object.transforms.push_back(readTransform(field["transforms"].at(step)));
        if (field["textureFile"].present()) {
            object.textureFile = linkIn(field["textureFile"]);
            object.texture = TextureKind::File;
        }
        readParameters(field, Parameter::Scope::Object, index);
    }

    [[nodiscard]] std::string linkIn(const JsonField& field) const {
        checkNotBlank(field);
        return followLink(field.text(), folder_, loading_).toStdString();
    }

    void readSource(const JsonField& field, std::size_t index) {
        Object& object = scene_.objects[index];
        field.allowOnly(QStringList{"shape", "file", "positions", "faces", "colors"} +
                        fileKeys(Parameter::Scope::Shape));
        const bool file = field["file"].present();
        const bool written =
            field["positions"].present() || field["faces"].present() || field["colors"].present();
        if (int(file) + int(written) + int(field["shape"].present()) > 1)
            field.fail(Text::tr("a mesh takes exactly one of: shape, file, positions"));
        if (file) {
            field.allowOnly({"file"});
            object.source = MeshFile{linkIn(field["file"])};
        } else if (written) {
            object.source = InlineMesh();
            object.sourceMesh = makeMesh(readInlineMesh(field));
        } else {
            readShape(field, index);
        }
    }

    void readShape(const JsonField& field, std::size_t index) {
        QStringList kinds;
        for (int kind = 0; kind <= int(ShapeKind::Ring); ++kind)
            kinds << shapeKey(ShapeKind(kind));
        const auto pole = PoleAxis(std::get<int>(readValue(field["pole"], parameter("shape.pole"))));
        Shape& shape = scene_.objects[index].source.emplace<Shape>(
            defaultShape(ShapeKind(field["shape"].choice(kinds)), pole));
        for (const Parameter* row : storedParameters(Parameter::Scope::Shape)) {
            const JsonField value = field[fileKey(*row)];
            if (!value.present())
                continue;
            row->setInShape(shape, readValue(value, *row));
            if (!row->applies(scene_, index))
                loading_.warnings.push_back(
                    Text::tr("%1 has no effect on this shape").arg(value.path().toStdString()));
        }
    }

    static std::string nameAfter(const MeshSource& source) {
        if (const auto* shape = std::get_if<Shape>(&source))
            return shapeKey(shape->kind);
        if (const auto* file = std::get_if<MeshFile>(&source))
            return QFileInfo(QString::fromStdString(file->path)).completeBaseName().toStdString();
        return "mesh";
    }

    std::optional<Problem> buildObjects() {
        std::size_t triangles = 0;
        for (const Object& object : scene_.objects)
            triangles += object.shape() != nullptr ? triangleCount(*object.shape()) : 0;
        for (std::size_t index = 0; index < scene_.objects.size(); ++index) {
            if (triangles > std::size_t(limits::triangles))
                return Problem{Text::tr("more than the limit of 20 million triangles in a scene"),
                               Text::verbatim("objects")};
            Object& object = scene_.objects[index];
            const Result<MeshPtr> mesh = meshOf(index);
            if (!mesh)
                return Problem{mesh.problem().text(),
                               Text::verbatim(objectField(index)["mesh"]["file"].path().toStdString())};
            triangles += object.shape() != nullptr ? 0 : (*mesh)->triangleCount();
            object.flippedFaces = readFlipped(objectField(index)["flipped"], **mesh);
            setMesh(object, object.source, *mesh);
            object.image = imageOf(index);
        }
        return root_.fault();
    }

    Result<MeshPtr> meshOf(std::size_t index) {
        const Object& object = scene_.objects[index];
        if (object.sourceMesh)
            return object.sourceMesh;
        if (const Object& first = *std::ranges::find(scene_.objects, object.source, &Object::source);
            first.sourceMesh)
            return first.sourceMesh;
        if (const auto same = std::ranges::find(earlier_, object.source, &Object::source);
            same != earlier_.end())
            return same->sourceMesh;
        if (object.shape() != nullptr)
            return makeMesh(makeShape(*object.shape()));
        const QString path = QString::fromStdString(std::get<MeshFile>(object.source).path);
        if (!loading_.embedded.contains(path) && !QFileInfo::exists(path))
            loading_.missingMesh = path;
        return readMesh(path, loading_);
    }

    static std::vector<Index> readFlipped(const JsonField& field, const Mesh& mesh) {
        std::vector<Index> faces;
        for (qsizetype item = 0, end = field.count(); item < end && !field.fault(); ++item)
            faces.push_back(field.at(item).required().integer(0, 0, int(mesh.faceCount()) - 1));
        std::ranges::sort(faces);
        faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
        return faces;
    }

    TexturePtr imageOf(std::size_t index) {
        const Object& object = scene_.objects[index];
        if (object.texture == TextureKind::Own || object.texture == TextureKind::None)
            return nullptr;
        if (object.texture != TextureKind::File)
            return loading_.builtinTexture ? loading_.builtinTexture(object.texture) : nullptr;
        const auto [known, isNew] = images_.try_emplace(object.textureFile);
        if (isNew && !object.textureFile.empty()) {
            const Result<TexturePtr> image =
                readTexture(QString::fromStdString(object.textureFile), loading_);
            if (image)
                known->second = *image;
            else
                loading_.warnings.push_back(image.problem().text());
        }
        return known->second;
    }

    JsonField root_;
    QString folder_;
    Loading& loading_;
    std::span<const Object> earlier_;
    Scene scene_;
    std::map<std::string, TexturePtr> images_;
};

Result<SavedScene> openMeshAsScene(const QFileInfo& file, const QString& path, Loading& loading) {
    const Result<MeshPtr> mesh = readMesh(path, loading);
    if (!mesh)
        return mesh.problem();
    Scene scene = meshScene(file.completeBaseName().toStdString(),
                            {QDir::cleanPath(file.absoluteFilePath()).toStdString()}, *mesh);
    if (auto problem = validate(scene))
        return *problem;
    return SavedScene{std::move(scene), {}};
}

Result<QJsonObject> jsonOfPng(const QString& path, Loading& loading) {
    const Result<QByteArray> png = readFile(path, limits::meshFileBytes, loading);
    const Result<QByteArray> text = png ? sceneTextOfPng(*png) : png;
    return text ? parseJson(*text) : text.problem();
}

Result<SavedScene> openAnyScene(const QString& path, Loading& loading) {
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    if (meshSuffixes().contains(suffix))
        return openMeshAsScene(file, path, loading);
    const Result<QJsonObject> json = suffix == "png" ? jsonOfPng(path, loading) : readJsonFile(path, loading);
    if (json)
        return sceneFromJson(*json, file.absolutePath(), loading);
    // Editors add .txt and the like, so any name may hold a scene; but then this file was meant as none.
    if (file.isFile() && !QStringList{"pipelens", "json", "png"}.contains(suffix) &&
        !file.fileName().contains(".pipelens")) {
        return Problem{Text::tr("Pipelens does not open this kind of file, only: %1")
                           .arg("pipelens, png, " + meshSuffixes().join(", ").toStdString())};
    }
    return json.problem();
}

} // namespace

Result<SavedScene> sceneFromJson(const QJsonObject& json, const QString& folder, Loading& loading,
                                 std::span<const Object> earlier) {
    loading.missingMesh.clear();
    return SceneReader(json, folder, loading, earlier).read();
}

Result<SavedScene> openScene(const QString& path, Loading& loading) {
    Result<SavedScene> saved = openAnyScene(path, loading);
    if (saved || !saved.problem().file.empty())
        return saved;
    return Problem{saved.problem().cause, saved.problem().place, path.toStdString()};
}

} // namespace pipelens
