#include "tests/core/mesh_files/reading.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace pipelens::test {
namespace {

/// Four positions, then bytes that serve as indices, colours and texture coordinates.
QByteArray gltfData() {
    return storedAs<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}) +
           storedAs<quint8>({0, 1, 2, 3, 255, 0, 255, 51, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
}

/// A file of one triangle, with `changes` in place of its top-level keys. Single quotes stand for double
/// ones.
QByteArray gltfWith(const QByteArray& changes) {
    const auto parsed = [](QByteArray text) {
        return QJsonDocument::fromJson('{' + text.replace('\'', '"') + '}').object();
    };
    QJsonObject root = parsed(R"('asset': {'version': '2.0'}, 'buffers': [{'uri': 'a.bin', 'byteLength': 68}],
        'bufferViews': [{'buffer': 0, 'byteLength': 48}, {'buffer': 0, 'byteOffset': 48, 'byteLength': 20, 'byteStride': 4},
                        {'buffer': 0, 'byteOffset': 48, 'byteLength': 4}],
        'accessors': [{'bufferView': 0, 'componentType': 5126, 'type': 'VEC3', 'count': 4},
            {'bufferView': 2, 'componentType': 5121, 'type': 'SCALAR', 'count': 3},
            {'bufferView': 1, 'byteOffset': 4, 'componentType': 5121, 'normalized': true, 'type': 'VEC4', 'count': 4},
            {'bufferView': 1, 'byteOffset': 6, 'componentType': 5121, 'normalized': true, 'type': 'VEC2', 'count': 4},
            {'componentType': 5126, 'type': 'VEC3', 'count': 3, 'sparse': {'count': 1, 'values': {'bufferView': 0, 'byteOffset': 36},
                'indices': {'bufferView': 2, 'byteOffset': 2, 'componentType': 5121}}}],
        'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1}]}], 'nodes': [{'mesh': 0}])");
    const QJsonObject changed = parsed(changes);
    EXPECT_EQ(changed.isEmpty(), changes.isEmpty()) << changes.data();
    for (const QString& key : changed.keys())
        root[key] = changed[key];
    return QJsonDocument(root).toJson();
}

MeshOutcome readGltfWith(const QByteArray& changes) {
    return readSpelledOut("gltf", gltfWith(changes),
                          {{"a.bin", gltfData()}, {"é +.bin", gltfData()}, {"100%.png", "picture"}});
}

QByteArray gltfPrimitives(const QByteArray& list) {
    return "'meshes': [{'primitives': [" + list + "]}]";
}

TEST(GltfFile, NodesArePlacedParentLast) {
    const MeshData mesh = readGltfWith(R"('scene': 1, 'scenes': [{'nodes': [2]}, {'nodes': [0]}], 'nodes': [
        {'matrix': [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,5000000.25,1], 'children': [1]},
        {'mesh': 0, 'scale': [2,3,1], 'rotation': [0,0,0.70710678,0.70710678], 'translation': [10,0,0]}, {'mesh': 0}])")
                              .mesh;
    ASSERT_EQ(mesh.positions.size(), 4U);
    EXPECT_LT(glm::distance(mesh.positions[3], Vec3(7, 2, 5000000.25)), 1e-9);
}

// Found by fuzzing: the mark was lost on the way to tinygltf, which then opened the folder.
TEST(GltfFile, AKeyWithAByteOrderMarkIsJustUnknown) {
    const QByteArray text = "{\"\xEF\xBB\xBFimages\": [{\"uri\": \".\"}]," + gltfWith("").mid(1);
    const MeshOutcome outcome = readSpelledOut("gltf", text, {{"a.bin", gltfData()}});
    EXPECT_EQ(outcome.problem, "");
    EXPECT_EQ(outcome.mesh.faceCount(), 1U);
}

TEST(GltfFile, InstancesThatAreLeftOutGetAWarning) {
    EXPECT_PRED2(mentions,
                 readGltfWith("'nodes': [{'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': "
                              "{'attributes': {'TRANSLATION': 0}}}}]")
                     .warnings,
                 "instances");
}

TEST(GltfFile, NodesComeInTheOrderThatListsThem) {
    const MeshData mesh =
        readGltfWith("'nodes': [{'children': [2, 1]}, {'mesh': 0}, {'mesh': 0, 'translation': [9,0,0]}]")
            .mesh;
    EXPECT_EQ(mesh.positions.at(0).x, 9);
    EXPECT_EQ(mesh.positions.at(4).x, 0);
}

TEST(GltfFile, OneMirrorReversesTheWindingAndTwoDoNot) {
    EXPECT_EQ(
        readGltfWith(
            "'nodes': [{'mesh': 0, 'scale': [-1,1,1], 'children': [1]}, {'mesh': 0, 'scale': [1,1,-1]}]")
            .mesh.corners,
        (Corners{0, 2, 1, 4, 5, 6}));
}

TEST(GltfFile, PrimitiveModes) {
    const auto inMode = [](int mode) {
        return readGltfWith(
            gltfPrimitives("{'attributes': {'POSITION': 0}, 'mode': " + QByteArray::number(mode) + '}'));
    };
    EXPECT_EQ(inMode(4).mesh.corners, (Corners{0, 1, 2}));
    EXPECT_EQ(inMode(5).mesh.corners, (Corners{0, 1, 2, 1, 3, 2}));
    EXPECT_EQ(inMode(6).mesh.corners, (Corners{1, 2, 0, 2, 3, 0}));
    EXPECT_EQ(inMode(0).mesh.positions.size(), 4U);
    EXPECT_EQ(inMode(0).mesh.faceCount(), 0U);
    EXPECT_PRED2(mentions, inMode(1).warnings, "lines");
}

TEST(GltfFile, SparseAndNormalisedAccessors) {
    EXPECT_EQ(readGltfWith(gltfPrimitives("{'attributes': {'POSITION': 4}}")).mesh.positions,
              (std::vector<Vec3>{{0, 0, 0}, {0, 0, 0}, {1, 1, 0}}));
    EXPECT_EQ(readGltfWith(gltfPrimitives("{'attributes': {'POSITION': 2}}")).mesh.positions.at(0),
              Vec3(1, 0, 1));
}

TEST(GltfFile, ColoursAreShownInSrgb) {
    const QByteArray materials =
        ", 'materials': [{'pbrMetallicRoughness': {'baseColorFactor': [0.5, 1, 0, 1]}}]";
    const MeshData byFace =
        readGltfWith(gltfPrimitives(
                         "{'attributes': {'POSITION': 0}, 'material': 0}, {'attributes': {'POSITION': 0}}") +
                     materials)
            .mesh;
    EXPECT_EQ(byFace.faceColors, (std::vector<Rgba>{{188, 255, 0, 255}, defaultMeshColor}));
    EXPECT_EQ(byFace.positions.size(), 4U);
    EXPECT_EQ(readGltfWith(gltfPrimitives("{'attributes': {'POSITION': 0, 'COLOR_0': 2}, 'material': 0}") +
                           materials)
                  .mesh.vertexColors.at(0),
              (Rgba{188, 0, 0, 255}));
}

TEST(GltfFile, TexturesAndTheirTransforms) {
    const auto textured = [](const QByteArray& uri, const QByteArray& transform) {
        return readGltfWith(
            gltfPrimitives("{'attributes': {'POSITION': 0, 'TEXCOORD_1': 3}, 'material': 0}") +
            ", 'textures': [{'source': 0}], 'images': [{'uri': '" + uri +
            "'}], 'materials': [{'pbrMetallicRoughness': "
            "{'baseColorTexture': {'index': 0, 'texCoord': 1, 'extensions': {'KHR_texture_transform': {" +
            transform + "}}}}}]");
    };
    for (const char* uri : {"100%25.png", "100%.png", "data:image/webp;base64,cGljdHVyZQ=="}) {
        const MeshData mesh = textured(uri, "").mesh;
        EXPECT_EQ(mesh.faceTextures, Corners{0}) << uri;
        EXPECT_EQ(mesh.faceColors, (std::vector<Rgba>{{255, 255, 255, 255}}));
        EXPECT_LT(glm::distance(mesh.vertexUvs.at(0), Vec2f(1, 0.8)), 1e-6);
    }
    // (1, 0.2) is scaled to (2, 1), turned to (1, −2), moved to (1.5, −2), and then v is flipped.
    const MeshData moved =
        textured("100%.png", "'scale': [2, 5], 'rotation': 1.57079632679, 'offset': [0.5, 0]").mesh;
    EXPECT_LT(glm::distance(moved.vertexUvs.at(0), Vec2f(1.5, 3)), 1e-6);
    const MeshOutcome missing = textured("absent.png", "");
    EXPECT_EQ(missing.mesh.faceCount(), 1U);
    EXPECT_PRED2(mentions, missing.warnings, "absent.png is left out");
}

TEST(GltfFile, BuffersFromEverySource) {
    for (const QByteArray& uri :
         {QByteArray("%C3%A9%20+.bin"), QByteArray("é +.bin"), QByteArray("C:\\\\x\\\\A.BIN"),
          "data:application/x;base64," + gltfData().toBase64()})
        EXPECT_EQ(readGltfWith("'buffers': [{'byteLength': 68, 'uri': '" + uri + "'}]").mesh.faceCount(), 1U)
            << uri.data();

    const QByteArray json = gltfWith("'buffers': [{'byteLength': 68}]").leftJustified(4000, '\0');
    const QByteArray glb = "glTF" + storedAs<quint32>({2, 4096, 4000}) + "JSON" + json +
                           storedAs<quint32>({68}) + QByteArray("BIN\0", 4) + gltfData();
    EXPECT_EQ(readSpelledOut("glb", glb).mesh.corners, (Corners{0, 1, 2}));
    EXPECT_EQ(readSpelledOut("gltf", glb).mesh.corners, (Corners{0, 1, 2}));
    for (const int size : {5, 19, 2000, 4022, 4095})
        EXPECT_PRED2(mentions, readSpelledOut("glb", glb.left(size)).problem, "ends too early");
}

TEST(GltfFile, Faults) {
    const QByteArray accessor = "'accessors': [{'componentType': 5126, 'type': 'VEC3', ";
    const QByteArray unindexed = "}], " + gltfPrimitives("{'attributes': {'POSITION': 0}}");
    for (const auto& [changes, message] : std::initializer_list<std::pair<QByteArray, const char*>>{
             {"'asset': {'version': '1.0'}", "version 2"},
             {"'extensionsRequired': ['KHR_draco_mesh_compression']", "KHR_draco_mesh_compression"},
             {"'scenes': [{'nodes': [0]}], 'nodes': [{'children': [1, 1]}, {'children': [0]}]",
              "do not form a tree"},
             {"'nodes': [{'mesh': 3}]", "meshes[3]: this is referred to"},
             {"'nodes': [{'mesh': 0, 'scale': [1]}]", "nodes[0]: a list cannot have the length 1"},
             {"'nodes': [{'mesh': 0, 'scale': [1e300, 1, 1]}]", "not a finite number"},
             {"'buffers': [{'uri': 'gone.bin'}]", "gone.bin: there is no such file"},
             {"'buffers': [{'uri': 'data:,abc'}]", "bufferViews[0]: this reaches past"},
             {accessor + "'bufferView': 0, 'count': 5" + unindexed, "accessors[0]: this reaches past"},
             {accessor + "'bufferView': 0, 'count': 4000000000000" + unindexed,
              "accessors[0]: this reaches past"},
             {accessor + "'count': 50000000" + unindexed, "accessors[0]: this reaches past"},
             {accessor + "'count': 3000000" + unindexed + ", 'nodes': [" +
                  QByteArray("{'mesh': 0},").repeated(30) + "{}]",
              "limit of 20000000"},
             {gltfPrimitives("{'attributes': {'POSITION': 1}}"), "wrong type"},
             {gltfPrimitives("{'attributes': {'POSITION': 0, 'NORMAL': 4}}"), "accessors[4]: a list"},
             {gltfPrimitives("{'attributes': {'POSITION': 0}, 'indices': 2}"), "a face uses vertex 255"}})
        EXPECT_PRED2(mentions, readGltfWith(changes).problem, message);
    EXPECT_PRED2(mentions, readSpelledOut("gltf", "{\n\"a\": 1\n\"b\"").problem,
                 "line 3: this is not valid JSON");
    EXPECT_PRED2(mentions, readSpelledOut("gltf", "{\"extras\":" + QByteArray(100'000, '[')).problem,
                 "not valid JSON");
}

} // namespace
} // namespace pipelens::test
