// A whole process from a mesh file to a PNG, beside f3d doing the same.
#include "core/mesh/shapes.h"
#include "tests/bench/bench.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTextStream>

#include <array>

namespace pipelens::bench {
namespace {

template <class Value>
QByteArray rawBytes(const Value* values, std::size_t count = 1) {
    return {reinterpret_cast<const char*>(values), qsizetype(count * sizeof(Value))};
}

/// Writes a mesh's triangles in each format: OBJ and OFF as text, the others in binary.
class MeshWriter {
public:
    explicit MeshWriter(const Mesh& mesh)
        : bounds_(mesh.bounds()), positions_(*mesh.positions()), indices_(*mesh.indices()) {}

    [[nodiscard]] QByteArray obj() const { return lines("v ", "f ", 1); }
    [[nodiscard]] QByteArray off() const { return counted("OFF\n%1 %2 0\n") + lines("", "3 ", 0); }

    [[nodiscard]] QByteArray stl() const {
        const auto count = Index(indices_.size() / 3);
        QByteArray bytes = QByteArray(80, '\0') + rawBytes(&count);
        for (std::size_t first = 0; first < indices_.size(); first += 3) {
            const std::array corners{Vec3f(0), positions_[indices_[first]], positions_[indices_[first + 1]],
                                     positions_[indices_[first + 2]]};
            bytes += rawBytes(&corners) + QByteArray(2, '\0');
        }
        return bytes;
    }

    [[nodiscard]] QByteArray ply() const {
        QByteArray bytes =
            counted(
                "ply\nformat binary_little_endian 1.0\nelement vertex %1\nproperty float x\nproperty float "
                "y\n"
                "property float z\nelement face %2\nproperty list uchar int vertex_indices\nend_header\n") +
            rawBytes(positions_.data(), positions_.size());
        for (std::size_t first = 0; first < indices_.size(); first += 3)
            bytes += '\3' + rawBytes(&indices_[first], 3);
        return bytes;
    }

    [[nodiscard]] QByteArray glb() const {
        const QByteArray data =
            rawBytes(positions_.data(), positions_.size()) + rawBytes(indices_.data(), indices_.size());
        const auto triple = [](const Vec3& v) { return QString("[%1,%2,%3]").arg(v.x).arg(v.y).arg(v.z); };
        QByteArray json =
            QString(R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
            "meshes":[{"primitives":[{"attributes":{"POSITION":0},"indices":1}]}],"buffers":[{"byteLength":%1}],
            "bufferViews":[{"buffer":0,"byteLength":%2},{"buffer":0,"byteOffset":%2,"byteLength":%3}],
            "accessors":[{"bufferView":0,"componentType":5126,"count":%4,"type":"VEC3","min":%6,"max":%7},
                         {"bufferView":1,"componentType":5125,"count":%5,"type":"SCALAR"}]})")
                .arg(data.size())
                .arg(12 * positions_.size())
                .arg(4 * indices_.size())
                .arg(positions_.size())
                .arg(indices_.size())
                .arg(triple(bounds_.min), triple(bounds_.max))
                .toUtf8();
        json += QByteArray((4 - json.size() % 4) % 4, ' ');
        const std::array header{Index(2), Index(28 + json.size() + data.size()), Index(json.size())};
        const auto dataSize = Index(data.size());
        return "glTF" + rawBytes(&header) + "JSON" + json + rawBytes(&dataSize) + "BIN" + '\0' + data;
    }

private:
    [[nodiscard]] QByteArray counted(const QString& header) const {
        return header.arg(positions_.size()).arg(indices_.size() / 3).toUtf8();
    }

    [[nodiscard]] QByteArray lines(const char* vertexMark, const char* faceMark, Index base) const {
        QByteArray bytes;
        QTextStream text(&bytes);
        for (const Vec3f& position : positions_)
            text << vertexMark << position.x << ' ' << position.y << ' ' << position.z << '\n';
        for (std::size_t first = 0; first < indices_.size(); first += 3)
            text << faceMark << indices_[first] + base << ' ' << indices_[first + 1] + base << ' '
                 << indices_[first + 2] + base << '\n';
        text.flush();
        return bytes;
    }

    Bounds bounds_;
    const std::vector<Vec3f>& positions_;
    const std::vector<Index>& indices_;
};

/// Runs a command that writes `picture`, under GNU time. Gives its peak memory in MB.
double renderInProcess(const QStringList& command, const QString& picture) {
    QFile::remove(picture);
    QProcess process;
    process.start("time", QStringList{"-f", "\n%M"} + command + QStringList{picture});
    if (!process.waitForFinished(-1) || process.exitCode() != 0 || !QFile::exists(picture))
        throw std::runtime_error(command.join(' ').toStdString() + " failed");
    return process.readAllStandardError().trimmed().split('\n').last().toDouble() / 1024;
}

/// f3d does not read OFF, so it is given the same mesh as OBJ.
void compareOpening(const Report& report, const QString& file, const QString& fileForF3d) {
    const test::Scratch scratch;
    QProcess info;
    info.start(PIPELENS_PROGRAM, {"info", file});
    info.waitForFinished(-1);
    double ours = 0;
    double theirs = 0;
    Comparison row = compare(
        QFileInfo(file).fileName().toStdString(),
        QJsonDocument::fromJson(info.readAll())["triangles"].toInteger(),
        [&] {
            ours = renderInProcess(
                {PIPELENS_PROGRAM, "render", file, "--panel", "gl", "--size", "1280x720", "-o"},
                scratch.path("a.png"));
        },
        [&] {
            theirs = renderInProcess({"f3d", fileForF3d, "--dry-run", "--resolution", "1280,720", "--output"},
                                     scratch.path("b.png"));
        },
        0);
    row.note = QString::asprintf("peak %.0f MB, f3d %.0f MB: %.2f%s", ours, theirs, ours / theirs,
                                 file == fileForF3d ? "" : " (f3d on OBJ)")
                   .toStdString();
    report(row);
}

void benchOpening(const Report& report) {
    test::Scratch scratch;
    for (const auto& [round, tube] : {std::pair(25, 20), std::pair(250, 200), std::pair(1000, 500)}) {
        const Mesh torus(
            makeShape({.kind = ShapeKind::Torus, .widthSegments = round, .heightSegments = tube}));
        const MeshWriter writer(torus);
        const QString obj = scratch.write("torus.obj", writer.obj());
        for (const QString& file :
             {obj, scratch.write("torus.stl", writer.stl()), scratch.write("torus.ply", writer.ply()),
              scratch.write("torus.glb", writer.glb())})
            compareOpening(report, file, file);
        compareOpening(report, scratch.write("torus.off", writer.off()), obj);
    }
    for (const char* name :
         {"teapot.obj", "teapot.stl", "stanford-bunny.obj", "cow.ply", "CesiumMilkTruck.glb"}) {
        if (const QString file = test::classroomModel(name); !file.isEmpty())
            compareOpening(report, file, file);
    }
}

const Case openCase("open", benchOpening);

} // namespace
} // namespace pipelens::bench
