#include "core/io/mesh/mesh_file.h"

#include "core/base/limits.h"
#include "core/io/mesh/formats.h"

#include <QFileInfo>

namespace pipelens {
namespace {

struct MeshFormat {
    const char* suffix;
    MeshData (*read)(QByteArray, MeshReading&);
    std::string_view opening; ///< what only this format begins with, if anything
};

constexpr std::array meshFormats{
    MeshFormat{"obj", readObj, ""},    MeshFormat{"stl", readStl, "solid "},
    MeshFormat{"ply", readPly, "ply"}, MeshFormat{"off", readOff, "OFF"},
    MeshFormat{"gltf", readGltf, "{"}, MeshFormat{"glb", readGltf, "glTF"},
};

/// The format that the file's first bytes suggest, if it is not the one that its name does.
const MeshFormat* otherFormatOf(const QByteArray& bytes, const MeshFormat& named) {
    for (const MeshFormat& other : meshFormats) {
        if (other.read != named.read && !other.opening.empty() && bytes.startsWith(other.opening))
            return &other;
    }
    return nullptr;
}

MeshData readAs(const MeshFormat& format, const QString& path, Loading& loading) {
    Result<QByteArray> bytes = readFile(path, limits::meshFileBytes, loading);
    if (!bytes)
        refuse(bytes.problem().cause);
    if (bytes->isEmpty())
        refuse(Text::tr("the file is empty"));
    const MeshFormat* other = otherFormatOf(*bytes, format);

    MeshReading reading(path, loading);
    reading.report(0);
    MeshData mesh;
    try {
        mesh = format.read(std::move(*bytes), reading);
        if (mesh.positions.empty())
            refuse(Text::tr("there are no vertices in this .%1 file").arg(std::string(format.suffix)));
    } catch (const Refusal&) {
        // The hint waits until now, because a sound binary STL may begin with anything.
        if (other == nullptr || loading.cancelled)
            throw;
        refuse(Text::tr("the contents are those of a .%1 file: rename it").arg(std::string(other->suffix)),
               placeAtByte(0));
    }
    checkMeshSize(mesh.positions.size(), mesh.triangleCount());
    reading.finish(mesh);
    return mesh;
}

} // namespace

Result<MeshPtr> readMesh(const QString& path, Loading& loading) {
    const qsizetype format = meshSuffixes().indexOf(QFileInfo(path).suffix().toLower());
    Problem problem;
    try {
        if (format < 0)
            refuse(Text::tr("the name of a mesh file must end in one of %1")
                       .arg('.' + meshSuffixes().join(", .").toStdString()));
        return makeMesh(readAs(meshFormats[format], path, loading));
    } catch (const Refusal& refusal) {
        problem = refusal.problem;
    } catch (const std::bad_alloc&) {
        problem.cause = Text::tr("there is not enough memory for this mesh");
    }
    problem.file = path.toStdString();
    return problem;
}

QStringList meshSuffixes() {
    QStringList suffixes;
    for (const MeshFormat& format : meshFormats)
        suffixes << format.suffix;
    return suffixes;
}

} // namespace pipelens
