#include "app/commands/command.h"
#include "core/io/json/json_text.h"
#include "core/io/scene/values.h"
#include "ui/gl/image_decoding.h"

namespace pipelens {
namespace {

ExitStatus runInfo(const QCommandLineParser&, const QStringList& operands) {
    Loading loading{.decodeImage = decodeTexture};
    const Result<SavedScene> saved = openScene(operands[0], loading);
    if (!saved)
        return badInput(saved.problem());
    std::size_t vertices = 0;
    std::size_t faces = 0;
    Bounds bounds;
    for (const Object& object : saved->scene.objects) {
        vertices += object.mesh->vertexCount();
        faces += object.mesh->faceCount();
        if (!object.mesh->bounds().empty()) {
            bounds.add(object.mesh->bounds().min);
            bounds.add(object.mesh->bounds().max);
        }
    }
    if (bounds.empty())
        bounds.add(Vec3(0));
    QJsonArray warnings;
    for (const Text& warning : loading.warnings)
        warnings.append(toQString(warning));
    const QJsonObject json{{"vertices", qint64(vertices)},
                           {"faces", qint64(faces)},
                           {"triangles", qint64(saved->scene.triangleCount())},
                           {"bounds", QJsonArray{toJson(bounds.min), toJson(bounds.max)}},
                           {"warnings", warnings}};
    return printOutput(QString::fromUtf8(formatJson(json, {"vertices", "faces", "triangles", "bounds"})));
}

} // namespace

Command infoCommand() {
    return {"info", {"FILE"}, Tr::tr("Prints the counts, bounds and warnings of a file."),
            {},     false,    runInfo};
}

} // namespace pipelens
