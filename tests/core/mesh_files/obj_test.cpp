#include "tests/core/mesh_files/reading.h"

#include <algorithm>

namespace pipelens::test {
namespace {

constexpr const char* objTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

MeshOutcome readAfterTriangle(const QByteArray& rest, const QMap<QString, QByteArray>& beside = {}) {
    return readSpelledOut("obj", objTriangle + rest, beside);
}

MeshOutcome readWithMaterial(const QByteArray& material) {
    return readAfterTriangle(
        "mtllib a.mtl\nvt 1 1\nusemtl m\nf 1/1 2/1 3/1\n",
        {{"a.mtl", "newmtl m\n" + material}, {"my map.png", "picture"}, {"bad.png", "text"}});
}

/// Strips of `count` triangles with relative indices, long enough to be read in many pieces.
QByteArray longObj(int count) {
    QByteArray text = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\n";
    for (int face = 0; face < count; ++face) {
        text += "v " + QByteArray::number(face + 2) + " 0 \\\n 0" + (face == count / 2 ? " 1 0 0\n" : "\n");
        text += (face == count - 7 ? "usemtl m\nf -3 -2 -1\n" : "f -3 -2 -1\n");
    }
    return text;
}

TEST(ObjFile, NumbersInEverySpelling) {
    const MeshOutcome outcome = readSpelledOut(
        "obj",
        "v +1 1. .5\nv 1D3 1e+2 -2,5E-1\nv −3 1e-999 007\nv 1.5, 2, 3 # note\nv 1 2 3#note\nv 4 5 6 0.5\n");
    EXPECT_EQ(
        outcome.mesh.positions,
        (std::vector<Vec3>{{1, 1, 0.5}, {1000, 100, -0.25}, {-3, 0, 7}, {1.5, 2, 3}, {1, 2, 3}, {4, 5, 6}}));
    EXPECT_TRUE(outcome.mesh.vertexColors.empty());
}

TEST(ObjFile, CornersInEveryForm) {
    for (const char* face :
         {"f 1 2 3", "f -3 -2 -1", "f 1/1 2/1 3/-1", "f 1//1 2//1 3//1", "f 1/1/1 2/1/1 +3/1/1",
          "f 1// 2// 3//", "f 1/ 2/ 3/", "fo 1 2 3#c", "f 1 \\\r\n 2 \\ \n3", "f 1.0 2.0 3.0",
          "g C:\\parts\\\nf 1 2 3", "# C:\\models\\\nf 1 2 3", "g\no a b\ns off\np 1\nf 1/0/0 2/0/0 3/0/0"}) {
        const MeshOutcome outcome = readAfterTriangle(QByteArray("vt 0.5\nvn 0 0 2\n") + face);
        EXPECT_EQ(outcome.mesh.corners, (Corners{0, 1, 2})) << face;
        EXPECT_EQ(outcome.problem + outcome.warnings, "") << face;
    }
    EXPECT_EQ(readAfterTriangle("f 4 1 2\nv 5 5 5\n").mesh.corners, (Corners{3, 0, 1}));
}

TEST(ObjFile, FaultsNameTheirLine) {
    for (const auto& [rest, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"f 1 2 4\n", "line 4: a face uses vertex 4, but the number of vertices is 3"},
             {"f 1 2 -4\n", "line 4: a face uses vertex -4"},
             {"f 1 2 4294967297\n", "vertex 4294967297"},
             {"f 0 1 2\n", "counts from 1"},
             {"f 1 2 2.5\n", "“2.5” is not a usable whole number"},
             {"f 1/1/1/2 3\n", "line 4"},
             {"\r\rf 1 \\\n2 x\n", "line 7: “x” is not a number"},
             {"f 1 2", "line 4: the file ends too early"},
             {"v 1 2", "line 4: the file ends too early"},
             {"v 1 2\n3\n", "line 4: a number is missing"},
             {"v 1,234.5 0 0\n", "“1,234.5” is not a number"},
             {"v nan 0 0\n", "not a finite number"},
             {"v 0 -1.#INF 0\n", "not a finite number"},
             {"v 0 0 1e999\n", "not a finite number"}})
        EXPECT_PRED2(mentions, readAfterTriangle(rest).problem, message);
}

TEST(ObjFile, WhatIsLeftOutIsAWarning) {
    for (const auto& [rest, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"l 1 2\n", "lines, curves"},
             {"f 1 2\n", "fewer than three"},
             {"face 1 2 3\n", "“face”"},
             {"usemtl gold\n", "“gold” is not defined"}}) {
        const MeshOutcome outcome = readAfterTriangle(rest + QByteArray("f 1 2 3\n"));
        EXPECT_EQ(outcome.mesh.faceCount(), 1U);
        EXPECT_PRED2(mentions, outcome.warnings, message);
    }
    EXPECT_PRED2(mentions, readAfterTriangle("f 1/1 2/2 3/3\n").warnings, "that the file lacks");
}

TEST(ObjFile, AttributesGoByVertexUnlessCornersDisagree) {
    const QByteArray lists =
        "vt 0 0\nvt 1 0.25\nvn 0 0 2\nvn 1 0 0\nvn -nan(ind) 1.#QNAN 0\nf 1/1/1 2/2/1 3/1/1\n";
    const MeshData agreed = readAfterTriangle(lists).mesh;
    EXPECT_EQ(agreed.vertexUvs, (std::vector<Vec2f>{{0, 0}, {1, 0.25}, {0, 0}}));
    EXPECT_EQ(agreed.vertexNormals, std::vector(3, Vec3f(0, 0, 1)));
    const MeshData seam = readAfterTriangle(lists + "f 3/2/2 2/2/2 1/1/2\n").mesh;
    EXPECT_EQ(seam.positions.size(), 3U);
    EXPECT_EQ(seam.cornerUvs.at(3), Vec2f(1, 0.25));
    EXPECT_TRUE(seam.vertexUvs.empty() && seam.vertexNormals.empty());
}

TEST(ObjFile, VertexColoursInBytes) {
    EXPECT_EQ(readSpelledOut("obj", "v 0 0 0 255 128 0\nv 0 0 0 1 0 0 255\n").mesh.vertexColors,
              (std::vector<Rgba>{{255, 128, 0, 255}, {1, 0, 0, 255}}));
}

TEST(ObjFile, MaterialColours) {
    const Rgba white{255, 255, 255, 255};
    for (const auto& [material, color] : std::initializer_list<std::pair<const char*, Rgba>>{
             {"Kd 1 0,2 0 # orange", {255, 51, 0, 255}},
             {"\tKD 0.2", {51, 51, 51, 255}},
             {"Kd 255 128 0", {255, 128, 0, 255}},
             {"Kd 2 0 0", {255, 0, 0, 255}},
             {"Kd 0 0 0", {0, 0, 0, 255}},
             {"Ka 1 0 0", defaultMeshColor},
             {"Kd spectral a.rfl", defaultMeshColor},
             {"map_Kd my map.png", white},
             {"Kd 0 0 0\nmap_Kd my map.png", white},
             {"Kd 1 0 0\nmap_Kd my map.png", {255, 0, 0, 255}},
             {"Kd 0 0 0\nmap_Kd absent.png", defaultMeshColor}})
        EXPECT_EQ(readWithMaterial(material).mesh.faceColors, std::vector{color}) << material;
}

TEST(ObjFile, TextureNamesAndOptions) {
    for (const char* name :
         {"my map.png", "\"my map.png\"", "MY MAP.PNG", ".\\my map.png  ", "D:\\art\\my map.png",
          "/home/x/my map.png", "-bm 1 -clamp on -mm 0 1 -t 0 0 0 my map.png # note"}) {
        const MeshOutcome outcome = readWithMaterial(QByteArray("map_Kd ") + name);
        EXPECT_EQ(outcome.mesh.faceTextures, Corners{0}) << name;
        EXPECT_EQ(outcome.filesRead.last(), inMockFolder("my map.png"));
    }
    EXPECT_EQ(readWithMaterial("map_Kd -s 2 3 1 -o .5 my map.png").mesh.cornerUvs,
              std::vector(3, Vec2f(2.5, 3)));
    const MeshOutcome bad = readWithMaterial("map_Kd bad.png");
    EXPECT_EQ(bad.warnings, "a.obj: bad.png is left out: no picture\n");
    EXPECT_EQ(bad.filesRead, (QStringList{inMockFolder("a.obj"), inMockFolder("a.mtl")}));
}

TEST(ObjFile, SeveralLibrariesAndNamesWithSpaces) {
    const MeshOutcome outcome =
        readAfterTriangle("f 1 2 3\nusemtl Material #2\nf 1 2 3\nusemtl B\nf 1 2 3\nusemtl c\nf 1 2 3\n"
                          "mtllib a.mtl b.mtl\nmtllib my paints.mtl\nmtllib secret\n",
                          {{"a.mtl", "newmtl Material #2\nKd 1 0 0\nnewmtl Material #3\nmap_Kd unused.png"},
                           {"b.mtl", "newmtl b\nKd 0 1 0"},
                           {"my paints.mtl", "newmtl c\nKd 0 0 1"},
                           {"secret", "private"}});
    EXPECT_EQ(outcome.mesh.faceColors,
              (std::vector<Rgba>{defaultMeshColor, {255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}}));
    EXPECT_EQ(outcome.warnings, "");
    EXPECT_FALSE(outcome.filesRead.contains(inMockFolder("secret")));
}

TEST(ObjFile, PiecesJoinSeamlessly) {
    constexpr int faces = 70'000;
    const MeshData mesh = readSpelledOut("obj", longObj(faces), {{"a.mtl", "newmtl m\nKd 0"}}).mesh;
    ASSERT_EQ(mesh.faceCount(), std::size_t(faces));
    for (std::size_t corner = 0; corner < mesh.corners.size(); ++corner) {
        const std::size_t vertex = corner / 3 + corner % 3;
        ASSERT_EQ(mesh.positions[mesh.corners[corner]].x, double(vertex));
    }
    EXPECT_EQ(std::ranges::count(mesh.faceColors, defaultMeshColor), faces - 7);
    EXPECT_EQ(mesh.vertexColors.at(faces / 2 + 2), (Rgba{255, 0, 0, 255}));
    EXPECT_PRED2(mentions, readSpelledOut("obj", longObj(faces) + "v x\n").problem, "line 210005:");
}

TEST(ObjFile, ProgressRisesAndCancelStops) {
    const QString path = inMockFolder("a.obj");
    std::vector<double> fractions;
    Loading loading{.embedded = {{path, longObj(20'000)}}};
    loading.progress = [&](double fraction) { return fractions.emplace_back(fraction) <= 1; };
    EXPECT_TRUE(readMesh(path, loading));
    EXPECT_TRUE(fractions.size() > 2 && std::ranges::is_sorted(fractions) && fractions.back() == 1);
    loading.progress = [](double fraction) { return fraction < 0.5; };
    EXPECT_FALSE(readMesh(path, loading));
    EXPECT_TRUE(loading.cancelled);
}

} // namespace
} // namespace pipelens::test
