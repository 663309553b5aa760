#include "tests/core/mesh_files/reading.h"
#include "tests/support/paths.h"

#include <QFile>
#include <QStringEncoder>

#include <random>

namespace pipelens::test {
namespace {

QByteArray bytesOfSample(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << qPrintable(path);
    return file.readAll();
}

/// Checks each file of an EXPECTED.tsv, and returns how many there were.
int checkExpectedTable(const QString& table) {
    QStringList rows = QString::fromUtf8(bytesOfSample(table)).split('\n', Qt::SkipEmptyParts);
    const QStringList columns = rows.takeFirst().split('\t');
    for (const QString& row : rows) {
        const auto cell = [&](const char* name) { return row.split('\t').value(columns.indexOf(name)); };
        SCOPED_TRACE(qPrintable(cell("file")));
        const MeshOutcome outcome = outcomeOfReading(QFileInfo(table).dir().filePath(cell("file")));
        EXPECT_EQ(outcome.problem, "");
        const bool lacksLibrary = cell("file") == "beetle.obj" || cell("file") == "obj_missing_mtl.obj";
        EXPECT_EQ(outcome.warnings.empty(), !lacksLibrary) << outcome.warnings;
        const Mesh mesh(outcome.mesh);
        EXPECT_EQ(mesh.triangleCount(), cell("triangles").toUInt());
        EXPECT_TRUE(!columns.contains("faces") || mesh.faceCount() == cell("faces").toUInt());
        const QStringList bounds = cell("bounds").split(' ');
        for (int axis = 0; axis < 3; ++axis) {
            EXPECT_NEAR(mesh.bounds().min[axis], bounds[axis].toDouble(), 1e-6 * mesh.bounds().radius());
            EXPECT_NEAR(mesh.bounds().max[axis], bounds[3 + axis].toDouble(), 1e-6 * mesh.bounds().radius());
        }
    }
    return int(rows.size());
}

MeshOutcome readForm(const QString& name) {
    return outcomeOfReading(dataFile("forms/" + name), {.decodeImage = [](const QByteArray& bytes) {
                                return decodeMockPicture(bytes.startsWith("\x89PNG") ? "picture" : "");
                            }});
}

const std::array textSamples{"forms/obj_partial_vertex_colours.obj", "forms/off_comments.off",
                             "../fuzz/seeds/everything.ply", "../fuzz/seeds/text.stl",
                             "forms/gltf_mirrored_node.gltf"};

TEST(MeshSamples, FormsGiveTheirExpectedResults) {
    EXPECT_EQ(checkExpectedTable(dataFile("forms/EXPECTED.tsv")), 17);
}

TEST(MeshSamples, ClassroomModelsGiveTheirExpectedResults) {
    const QString table = classroomModel("EXPECTED.tsv");
    if (table.isEmpty())
        GTEST_SKIP() << "the classroom models are not installed";
    EXPECT_GT(checkExpectedTable(table), 10);
    EXPECT_EQ(outcomeOfReading(classroomModel("teapot.obj")).mesh.positions.size(), 3644U);
    EXPECT_GT(test::enclosedVolume(outcomeOfReading(classroomModel("cow.ply")).mesh), 50);
    for (const char* name : {"fuze/fuze.obj", "fuze/fuze.ply"})
        EXPECT_EQ(outcomeOfReading(classroomModel(name)).filesRead.filter("fuze uv.jpg").size(), 1) << name;
}

TEST(MeshSamples, FormsKeepTheirColoursTexturesAndOrder) {
    const Rgba red = Rgba::of({0.9, 0.1, 0.2});
    for (const char* name :
         {"obj_bom_mtllib.obj", "backslash/obj_backslash_paths.obj", "Übung şğ 模型/pirámide.obj"})
        EXPECT_EQ(readForm(name).mesh.faceColors, std::vector(5, red)) << name;
    const MeshOutcome textured = readForm("backslash/obj_backslash_paths.obj");
    EXPECT_EQ(textured.mesh.faceTextures, Corners(5, 0));
    EXPECT_TRUE(textured.filesRead.last().endsWith("backslash/maps/four colours.png"));
    EXPECT_PRED2(mentions, readForm("obj_missing_mtl.obj").warnings, "not_here.mtl");
    EXPECT_EQ(readForm("obj_partial_vertex_colours.obj").mesh.vertexColors,
              (std::vector<Rgba>{
                  defaultMeshColor, defaultMeshColor, defaultMeshColor, {0, 255, 0, 255}, {0, 0, 255, 255}}));
    const MeshData ordered = readForm("obj_file_order.obj").mesh;
    EXPECT_EQ(ordered.corners, (Corners{0, 1, 4, 1, 2, 4, 0, 3, 2, 1, 2, 3, 4, 3, 0, 4}));
    EXPECT_EQ(ordered.faceColors, (std::vector{red, red, Rgba::of({0.1, 0.2, 0.9}), red, red}));
    EXPECT_EQ(readForm("obj_far_from_origin.obj").mesh.positions.at(0), Vec3(512345.1, 5412345.1, 230));
    EXPECT_EQ(readForm("ply_points_only.ply").mesh.positions.size(), 5U);
    EXPECT_NEAR(test::enclosedVolume(readForm("gltf_mirrored_node.gltf").mesh), 7.03125, 1e-9);
}

TEST(MeshSamples, EncodingsLineEndsAndCaseChangeNothing) {
    for (const char* name : textSamples) {
        const QByteArray clean = bytesOfSample(dataFile(name));
        const QByteArray suffix = QFileInfo(name).suffix().toUtf8();
        const MeshData expected = readSpelledOut(suffix, clean).mesh;
        ASSERT_GT(expected.faceCount(), 0U) << name;
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(clean).replace(from, to);
        };
        std::vector<QByteArray> variants{with("\n", "\r\n"),  with("\n", "\r"), with(" ", "\t "),
                                         with("\n", " \n\n"), clean.trimmed(),  "\n" + clean};
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            variants.push_back(
                QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(QString(clean)));
        if (suffix != "gltf")
            variants.insert(variants.end(),
                            {clean.toUpper(), with(" ", "\xC2\xA0"), with(".", ","), clean + '\x1A'});
        for (const QByteArray& variant : variants) {
            const MeshOutcome outcome = readSpelledOut(suffix.toUpper(), variant);
            SCOPED_TRACE(std::string(name) + ", variant " + std::to_string(&variant - variants.data()));
            EXPECT_EQ(outcome.problem, "");
            EXPECT_EQ(outcome.mesh.positions, expected.positions);
            EXPECT_EQ(outcome.mesh.corners, expected.corners);
            EXPECT_EQ(outcome.mesh.vertexColors, expected.vertexColors);
        }
    }
}

TEST(MeshSamples, BinaryFilesCutAnywhereAreRefused) {
    for (const char* name :
         {"stl_binary_solid_header.stl", "STL_UPPER_EXT.STL", "ply_binary_first_byte_0a.ply"}) {
        const QByteArray whole = bytesOfSample(dataFile("forms/") + name);
        for (qsizetype size = 0; size < whole.size(); ++size)
            EXPECT_NE(readSpelledOut(QFileInfo(name).suffix().toUtf8(), whole.left(size)).problem, "")
                << name << size;
    }
}

TEST(MeshSamples, DamagedFilesGiveAMessageOrASoundMesh) {
    std::mt19937 random(7);
    for (const char* name : textSamples) {
        const QByteArray clean = bytesOfSample(dataFile(name));
        int refused = 0;
        for (int round = 0; round < 400; ++round) {
            QByteArray damaged = clean;
            damaged[qsizetype(random() % clean.size())] = "0123456789-. \n/e"[random() % 16];
            refused += int(!readSpelledOut(QFileInfo(name).suffix().toUtf8(), damaged).problem.empty());
        }
        EXPECT_GT(refused, 0) << name;
    }
}

TEST(MeshSamples, MistypedFilesAreNamedAsSuch) {
    const QByteArray ply = bytesOfSample(dataFile("forms/ply_points_only.ply"));
    const QByteArray png = bytesOfSample(dataFile("forms/backslash/maps/four colours.png"));
    for (const QString& suffix : meshSuffixes()) {
        EXPECT_EQ(readSpelledOut(suffix.toUtf8(), "").problem, "the file is empty");
        for (const QByteArray& other :
             {png, QByteArray("<!DOCTYPE html>\n<p>Not found</p>\n"), QByteArray(" \n")})
            EXPECT_NE(readSpelledOut(suffix.toUtf8(), other).problem, "") << qPrintable(suffix);
        EXPECT_EQ(mentions(readSpelledOut(suffix.toUtf8(), ply).problem, "a .ply file"), suffix != "ply");
    }
    EXPECT_PRED2(mentions, readSpelledOut("fbx", ply).problem, ".obj, .stl");
}

} // namespace
} // namespace pipelens::test
