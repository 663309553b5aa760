#include "tests/core/mesh_files/reading.h"

#include <map>
#include <random>

namespace pipelens::test {
namespace {

QByteArray stlFacet(std::initializer_list<double> corners, double attribute = 0) {
    return QByteArray(12, 0) + storedAs<float>(corners) + storedAs<quint16>({attribute});
}

QByteArray binaryStl(const QByteArray& header, double count, const QByteArray& facets) {
    return header.leftJustified(80) + storedAs<quint32>({count}) + facets;
}

QByteArray paintedFacet(double attribute) {
    return stlFacet({0, 0, 0, 1, 0, 0, 0, 1, 0}, attribute);
}

TEST(StlFile, WeldsInOrderOfFirstAppearance) {
    std::mt19937 random(3);
    const auto coordinate = [&] { return (random() % 2 == 0 ? -1.0 : 1.0) * double(random() % 12); };
    std::map<std::array<double, 3>, Index> numbers;
    Corners expected;
    QByteArray facets;
    for (int facet = 0; facet < 3000; ++facet) {
        facets += QByteArray(12, 0);
        for (int corner = 0; corner < 3; ++corner) {
            const std::array p{coordinate(), coordinate(), coordinate()};
            facets += storedAs<float>({p[0], p[1], p[2]});
            expected.push_back(numbers.emplace(p, Index(numbers.size())).first->second);
        }
        facets += QByteArray(2, 0);
    }
    const MeshData mesh = readSpelledOut("stl", binaryStl("", 3000, facets)).mesh;
    EXPECT_EQ(mesh.corners, expected);
    EXPECT_EQ(mesh.positions.size(), numbers.size());
}

TEST(StlFile, BinaryCountsThatAreWrong) {
    const QByteArray two = paintedFacet(0) + paintedFacet(0);
    for (const char* header : {"solid a\nfacet normal", "ply", "\xFF\xFE", "{"}) {
        EXPECT_EQ(readSpelledOut("stl", binaryStl(header, 2, two)).mesh.faceCount(), 2U) << header;
        EXPECT_EQ(readSpelledOut("stl", binaryStl(header, 2, two + "\r\n")).mesh.faceCount(), 2U) << header;
    }
    EXPECT_EQ(readSpelledOut("stl", binaryStl("", 0, two)).mesh.faceCount(), 2U);
    EXPECT_PRED2(mentions, readSpelledOut("stl", binaryStl("", 1, two)).warnings,
                 "byte 134: there is more data");
    EXPECT_PRED2(mentions, readSpelledOut("stl", binaryStl("solid", 4294967295, two)).problem,
                 "byte 80: the file is too short for its count of 4294967295");
    EXPECT_PRED2(mentions,
                 readSpelledOut("stl", binaryStl("", 1, stlFacet({0, 0, 0, NAN, 0, 0, 0, 1, 0}))).problem,
                 "byte 108: a coordinate");
}

TEST(StlFile, BothColourConventions) {
    const auto colors = [](const QByteArray& header, double first, double second) {
        return readSpelledOut("stl", binaryStl(header, 2, paintedFacet(first) + paintedFacet(second)))
            .mesh.faceColors;
    };
    const Rgba green{1, 255, 1, 255};
    EXPECT_EQ(colors("", 0x801F, 0), (std::vector<Rgba>{{0, 0, 255, 255}, defaultMeshColor}));
    EXPECT_EQ(colors("COLOR=\x01\xFF\x01\xFF", 0x001F, 0x8000), (std::vector<Rgba>{{255, 0, 0, 255}, green}));
    EXPECT_EQ(colors("COLOR=\x01\xFF\x01\xFF", 0, 0), std::vector(2, green));
    EXPECT_TRUE(colors("", 0x2020, 0x2020).empty());
}

TEST(StlFile, TextOfSeveralSolids) {
    const QByteArray facet = "facet normal -1.#IND nan 0\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 "
                             "0\nendloop\nendfacet\n";
    const QByteArray text = "solid my vertex facet\n" + facet + "endsolid x\nsolid\n" + facet + "endsolid\n";
    for (const QByteArray& variant : {text, text.simplified()}) {
        const MeshOutcome outcome = readSpelledOut("stl", variant);
        EXPECT_EQ(outcome.mesh.corners, (Corners{0, 1, 2, 0, 1, 2}));
        EXPECT_EQ(outcome.problem + outcome.warnings, "");
    }
    EXPECT_PRED2(mentions, readSpelledOut("stl", "solid\n" + facet).warnings, "may be truncated");
    EXPECT_EQ(readSpelledOut("stl", "solid\n" + facet.chopped(9)).problem, "line 7: the file ends too early");
    EXPECT_PRED2(mentions, readSpelledOut("stl", QByteArray(text).replace("vertex 1 0 0\n", "")).problem,
                 "fewer than three");
}

TEST(OffFile, HeadersInEveryForm) {
    for (const char* header : {"OFF\n3 1 0\n", "OFF3 1 0\n", "3 1 3\n", "# a\noff # b\n3 1\n",
                               "OFF\n3\n1\n0\n", "nOFF\n3\n3 1 0\n"}) {
        const MeshOutcome outcome =
            readSpelledOut("off", header + QByteArray("0 0 0\n1 0 0\n0 1\n7\n3\n2 1\n0\n"));
        EXPECT_EQ(outcome.problem + outcome.warnings, "") << header;
        EXPECT_EQ(outcome.mesh.corners, (Corners{2, 1, 0})) << header;
        EXPECT_EQ(outcome.mesh.positions, (std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}, {0, 1, 7}})) << header;
    }
}

TEST(OffFile, SeveralVerticesOnALineAreNotColours) {
    const MeshOutcome outcome = readSpelledOut("off", "OFF 3 2 0\n0 0 0 1 0 0\n0 1 0 3 0 1 2\n3 2 1 0");
    EXPECT_EQ(outcome.mesh.corners, (Corners{0, 1, 2, 2, 1, 0}));
    EXPECT_TRUE(outcome.mesh.vertexColors.empty() && outcome.mesh.faceColors.empty());
    EXPECT_EQ(readSpelledOut("off", "OFF 2 0 0\n0 0 0 1 0 0\n0 1 0 0 0 1").mesh.vertexColors,
              (std::vector<Rgba>{{255, 0, 0, 255}, {0, 0, 255, 255}}));
}

TEST(OffFile, NormalsColoursAndTextureCoordinates) {
    const MeshData full =
        readSpelledOut("off", "STCN4OFF 1 0 0\n2 4 6 2  0 3 0  255 0 51 255  .5 .25\n").mesh;
    EXPECT_EQ(full.positions, std::vector{Vec3(1, 2, 3)});
    EXPECT_EQ(full.vertexNormals, std::vector{Vec3f(0, 1, 0)});
    EXPECT_EQ(full.vertexColors, (std::vector<Rgba>{{255, 0, 51, 255}}));
    EXPECT_EQ(full.vertexUvs, std::vector{Vec2f(0.5, 0.25)});
    EXPECT_TRUE(readSpelledOut("off", "NOFF 1 0 0\n0 0 0 0 0 1\n").mesh.vertexColors.empty());
    EXPECT_EQ(readSpelledOut("off", "OFF 1 3 0\n0 0 0\n3 0 0 0 7\n2 0 0\n3 0 0 0 1 .2 0 1\n").mesh.faceColors,
              (std::vector<Rgba>{defaultMeshColor, {255, 51, 0, 255}}));
}

TEST(OffFile, Faults) {
    for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"OFF\n2000000000 1 0\n0 0 0\n", "line 2: the file is too short for its count of 2000000000"},
             {"OFF\n1 -1 0\n0 0 0\n", "“-1”"},
             {"OFF\n1 1 0\n0 0 0\n3 0 0 1\n", "line 4: a face uses vertex 1"},
             {"OFF\n1 2 0\n0 0 0\n3 0 0 0\n", "line 4: the file ends too early"},
             {"4OFF\n1 0 0\n1 0 0 0\n", "not a finite number"},
             {"OFF BINARY\n", "only text OFF"}})
        EXPECT_PRED2(mentions, readSpelledOut("off", text).problem, message);
    EXPECT_PRED2(mentions, readSpelledOut("off", "OFF\n1 20000001 0\n" + QByteArray(41'000'000, ' ')).problem,
                 "limit of 20000000");
}

} // namespace
} // namespace pipelens::test
