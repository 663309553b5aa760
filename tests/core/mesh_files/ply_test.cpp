#include "tests/core/mesh_files/reading.h"

namespace pipelens::test {
namespace {

constexpr const char* plyPosition = "property float x\nproperty float y\nproperty float z\n";

QByteArray textPly(const QByteArray& header, const QByteArray& body) {
    return "ply\nformat ascii 1.0\nelement vertex 4\n" + (plyPosition + header) +
           "end_header\n0 0 0\n1 0 0\n0 1 0\n1 1 0\n" + body;
}

template <class Number>
void checkPlyType(const QByteArray& type) {
    for (const bool big : {false, true}) {
        const double low = std::is_signed_v<Number> ? -100 : 200;
        const QByteArray header =
            "ply\r\nformat binary_" + QByteArray(big ? "big" : "little") +
            "_endian 1.0\r\ncomment end_header\r\nelement camera 1\r\nproperty list T T k\r\n"
            "element face 1\r\nproperty T flags\r\nproperty list T T vertex_index\r\n"
            "element vertex 3\r\nproperty T z\r\nproperty T x\r\nproperty T y\r\nend_header\r\n";
        const MeshOutcome outcome = readSpelledOut(
            "ply", QByteArray(header).replace("T", type) +
                       storedAs<Number>({2, 10, 13, 9, 3, 2, 0, 1, low, 1, 2, 3, 4, 5, 6, 7, 8}, big));
        EXPECT_EQ(outcome.mesh.positions, (std::vector<Vec3>{{1, 2, low}, {4, 5, 3}, {7, 8, 6}}))
            << type.data();
        EXPECT_EQ(outcome.mesh.corners, (Corners{2, 0, 1})) << type.data();
    }
}

TEST(PlyFile, EveryTypeInBothByteOrders) {
    checkPlyType<qint8>("char");
    checkPlyType<quint8>("uint8");
    checkPlyType<qint16>("short");
    checkPlyType<quint16>("ushort");
    checkPlyType<qint32>("int32");
    checkPlyType<quint32>("uint");
    checkPlyType<qint64>("int64");
    checkPlyType<float>("float32");
    checkPlyType<double>("double");
}

TEST(PlyFile, DataMayBeginWithALineEnd) {
    for (const char* lineEnd : {"\n", "\r", "\r\n"}) {
        QByteArray header = "ply\nformat binary_little_endian 1.0\nelement vertex 1\nproperty uchar x\n"
                            "property uchar y\nproperty uchar z\nend_header\n";
        EXPECT_EQ(readSpelledOut("ply", header.replace("\n", lineEnd) + "\n\r\n").mesh.positions,
                  std::vector{Vec3(10, 13, 10)});
    }
}

TEST(PlyFile, StripsWindAlike) {
    const QByteArray file =
        textPly("element tristrips 1\nproperty list int int vertex_indices\n", "9 0 1 2 3 -1 0 0 1 3\n");
    EXPECT_EQ(readSpelledOut("ply", file).mesh.corners, (Corners{0, 1, 2, 1, 3, 2, 0, 3, 1}));
}

TEST(PlyFile, ColoursByType) {
    for (const auto& [type, values] :
         std::initializer_list<std::pair<const char*, const char*>>{{"uchar", "255 51 0"},
                                                                    {"ushort", "65535 13107 0"},
                                                                    {"int", "255 51 0"},
                                                                    {"float", "1 .2 0"},
                                                                    {"float", "255 51 0"}}) {
        QByteArray header = "element face 1\nproperty list uchar int vertex_indices\nproperty T "
                            "red\nproperty T green\nproperty T blue\n";
        EXPECT_EQ(readSpelledOut("ply", textPly(header.replace("T", type), QByteArray("3 0 1 2 ") + values))
                      .mesh.faceColors,
                  (std::vector<Rgba>{{255, 51, 0, 255}}))
            << type;
    }
}

TEST(PlyFile, MeshLabTextures) {
    const MeshData mesh =
        readSpelledOut("ply",
                       textPly("comment TextureFile a.png\ncomment TextureFile b c.png\nelement face 2\n"
                               "property list uchar int vertex_indices\nproperty list uchar float "
                               "texcoord\nproperty int texnumber\n",
                               "3 0 1 2 0 -1\n3 1 3 2 6 0 0 1 0 1 .5 1\n"),
                       {{"a.png", "picture"}, {"b c.png", "picture b"}})
            .mesh;
    EXPECT_EQ(mesh.faceTextures, (Corners{noIndex, 1}));
    EXPECT_EQ(mesh.textures.at(1)->levels[0].size.x, 9);
    EXPECT_EQ(mesh.cornerUvs.at(5), Vec2f(1, 0.5));
}

TEST(PlyFile, NanIsDroppedFromCloudsAndRefusedInMeshes) {
    const MeshOutcome cloud =
        readSpelledOut("ply", textPly("element face 0\n", "").replace("1 0 0", "nan nan nan"));
    EXPECT_EQ(cloud.mesh.positions.size(), 3U);
    EXPECT_PRED2(mentions, cloud.warnings, "line 10: points without");
    QByteArray mesh = textPly("element face 1\nproperty list uchar int vertex_indices\n", "3 0 1 2\n");
    EXPECT_PRED2(mentions, readSpelledOut("ply", mesh.replace("1 0 0", "inf 0 0")).problem,
                 "line 11: a coordinate");
}

TEST(PlyFile, Faults) {
    const QByteArray good = textPly("element face 1\nproperty list uchar int vertex_indices\n", "3 0 1 2\n");
    for (const auto& [from, to, message] : std::initializer_list<std::array<const char*, 3>>{
             {"vertex 4", "vertex 4000000000000", "line 3: the file is too short"},
             {"face 1", "face 2", "the file ends too early"},
             {"3 0 1 2", "3 0 1 4", "line 14: a face uses vertex 4"},
             {"3 0 1 2", "-3 0 1 2", "length -3"},
             {"3 0 1 2", "200 0 1 2", "length 200"},
             {"float y", "half y", "line 5: “half”"},
             {"float x", "float q", "“x” is missing"},
             {"vertex_indices", "corners", "“vertex_indices” is missing"},
             {"ascii", "zipped", "line 2: “zipped”"},
             {"end_header\n", "", "line 9: “0”"}})
        EXPECT_PRED2(mentions, readSpelledOut("ply", QByteArray(good).replace(from, to)).problem, message);
    EXPECT_PRED2(mentions, readSpelledOut("ply", good + "3 1 3 2\n").warnings, "line 15: there is more data");
}

} // namespace
} // namespace pipelens::test
