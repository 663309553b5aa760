#include "core/io/atomic_file.h"
#include "core/io/json/json_field.h"
#include "core/io/json/json_text.h"
#include "core/io/scene_file.h"
#include "core/scene/parameters.h"
#include "tests/support/paths.h"
#include "tests/support/random_scene.h"
#include "tests/support/scratch.h"

#include <QJsonDocument>
#include <QSettings>
#include <QStringEncoder>
#include <gtest/gtest.h>

namespace pipelens {
namespace {

class SceneFile : public testing::Test, public test::Scratch {
protected:
    Result<SavedScene> open(const QByteArray& text) {
        return openScene(write("s.pipelens", text), loading = {});
    }
    Scene sceneWith(const QByteArray& keys) {
        const auto saved = open("{\"version\": 1, " + keys + '}');
        if (!saved)
            throw std::runtime_error(saved.problem().text().str());
        return saved->scene;
    }
    std::string faultOf(const QByteArray& text) {
        const auto saved = open(text);
        return saved ? "opened"
                     : saved.problem().text().str().substr(path("s.pipelens: ").toStdString().size());
    }

    Loading loading;
    const QByteArray triangleObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
};

// This file is frozen: every later Pipelens must read it so.
TEST_F(SceneFile, VersionOneMeansWhatItMeant) {
    const auto saved = openScene(test::dataFile("scenes/version1.pipelens"), loading);
    ASSERT_TRUE(saved) << saved.problem().text().str();
    EXPECT_TRUE(loading.warnings.empty());
    const Scene& scene = saved->scene;
    EXPECT_EQ(scene.viewport, Size(640, 400));
    EXPECT_EQ(
        scene.camera,
        (Camera{{1, 2, 7}, {0, 0.5, 0}, {0.1, 1, 0}, false, Projection::Orthographic, 48, 5.5, 0.25, 30}));
    EXPECT_EQ(scene.api, Api::Vulkan);
    EXPECT_EQ(scene.cull, Cull::Front);
    EXPECT_EQ(scene.draw, (Drawing{false, true, DepthFormat::Fixed16, Interpolation::Affine, Filter::Nearest,
                                   TextureMapping::Forward, Primitive::LineStrip, IndexBits::Bits16, 0.75}));
    EXPECT_EQ(scene.mistake, Mistake::Transposed);
    const Object& globe = scene.objects[0];
    EXPECT_EQ(*globe.shape(),
              (Shape{ShapeKind::Sphere, 1.5, 0.4, 8, 6, 10, 300, 20, 140, PoleAxis::Y, true, 0.25}));
    EXPECT_EQ(globe.transforms[2], Transform::rotate(30, {0, 1, 1}));
    EXPECT_EQ(globe.transforms[3].order, (EulerOrder{{0, 1, 2}, false}));
    EXPECT_FALSE(globe.transforms[4].enabled);
    EXPECT_EQ(globe.transforms[5].matrix * Vec4(0, 2, 0, 1), Vec4(5, 7, 6, 1));
    EXPECT_EQ(globe.mesh->data().face(5)[1], globe.sourceMesh->data().face(5)[2]);
    EXPECT_EQ(scene.parentOf(1), 0);
    EXPECT_EQ(scene.objects[2].mesh->bounds().max, Vec3(2, 1, 3));
    EXPECT_EQ(scene.objects[2].texture, TextureKind::File);
    EXPECT_EQ(scene.objects[3].mesh->faceCount(), 1);
    EXPECT_EQ(scene.objects[4].mesh->data().vertexColors[3], (Rgba{128, 51, 1, 255}));
    EXPECT_EQ(
        saved->view,
        (ViewState{
            2.5, {1, 3, 2, Size(4, 5)}, {15, -10, 2, {0.1, -0.2}}, {0, 0, 3, {0.5, 0}}, Hidden::Facing}));

    const auto text = sceneToText(*saved, test::dataFile("scenes"), FileLinks::Relative);
    EXPECT_EQ(QJsonDocument::fromJson(*text).object(),
              *readJsonFile(test::dataFile("scenes/version1.pipelens"), loading))
        << text->data();
}

TEST_F(SceneFile, EveryParameterSurvivesSaving) {
    for (const Parameter& row : parameters()) {
        Scene scene = shapeScene({.kind = row.key == "shape.tube" ? ShapeKind::Torus : ShapeKind::Sphere});
        const Value before = row.get(scene, 0);
        Value value = before;
        if (auto* on = std::get_if<bool>(&value))
            *on = !*on;
        else if (auto* count = std::get_if<int>(&value))
            *count += *count > 0 ? -1 : 1;
        else if (auto* number = std::get_if<double>(&value))
            *number = *number * 0.7 + 0.1 / 3;
        else
            std::get<Vec3>(value).x += 0.1 / 3;
        row.set(scene, 0, value);
        ASSERT_FALSE(saveScene({scene, {}}, path("p.pipelens"), FileLinks::Relative));
        const auto saved = openScene(path("p.pipelens"), loading);
        ASSERT_TRUE(saved) << saved.problem().text().str();
        EXPECT_TRUE(row.get(saved->scene, 0) == value && value != before) << row.key;
    }
}

TEST_F(SceneFile, RandomScenesComeBackToTheLastBit) {
    for (unsigned seed = 0; seed < 100; ++seed) {
        test::Dice random(seed);
        const Scene scene = test::randomScene(random);
        auto saved = open(*sceneToText({scene, {}}, folder(), FileLinks::Relative));
        ASSERT_TRUE(saved) << saved.problem().text().str();
        Object& object = saved->scene.objects[0];
        EXPECT_EQ(object.mesh->data().positions, scene.objects[0].mesh->data().positions);
        EXPECT_EQ(object.mesh->data().corners, scene.objects[0].mesh->data().corners);
        EXPECT_EQ(object.transforms, scene.objects[0].transforms);
        saved->scene.objects = scene.objects;
        EXPECT_TRUE(saved->scene == scene) << seed;
    }
}

TEST_F(SceneFile, WritesOnlyWhatDiffers) {
    EXPECT_EQ(
        sceneToText({sceneWith(R"("camera": {"far": 100, "fov": 30})"), {}}, folder(), FileLinks::Relative)
            ->toStdString(),
        R"({
  "version": 1,
  "camera": {"fov": 30},
  "objects": [{"name": "cube", "mesh": {"shape": "cube"}}]
}
)");
}

TEST_F(SceneFile, FillsInDefaultsAndSharesMeshes) {
    write("wing.obj", triangleObj);
    const Scene scene = sceneWith(
        R"("draw": {"depthFormat": 16}, "objects": [{}, {"name": "cube", "transforms": [{"scale": 2}]},
        {"mesh": {"shape": "sphere", "pole": "y", "widthSegments": 8, "heightSegments": 6}},
        {"mesh": {"file": "wing.obj"}}, {"mesh": {"file": "./wing.obj"}}])");
    EXPECT_EQ(scene.draw.depthFormat, DepthFormat::Fixed16);
    EXPECT_EQ(scene.objects[0].name, "cube 2");
    EXPECT_EQ(scene.objects[3].name, "wing");
    EXPECT_EQ(scene.objects[1].transforms[0].vector, Vec3(2));
    EXPECT_EQ(scene.objects[2].mesh->triangleCount(), 80);
    EXPECT_EQ(scene.objects[0].mesh, scene.objects[1].mesh);
    EXPECT_EQ(scene.objects[3].mesh, scene.objects[4].mesh);
}

TEST_F(SceneFile, ReadsWhatEditorsSave) {
    write("models/tri.obj", triangleObj);
    for (const char* link : {R"(models\\tri.obj)", R"(models\tri.obj)", R"(.\models/TRI.obj)",
                             R"(C:\users\kim\models\tri.obj)"}) {
        const QString text = QString("// lesson\r\n{\"version\": 1.0, /* \"a\" */\r\n\"objects\": "
                                     "[{\"name\": \"삼각 // ,]\", \"mesh\": {\"file\": \"%1\"},},],\r\n}")
                                 .arg(link);
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const auto saved = open(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text));
            ASSERT_TRUE(saved) << saved.problem().text().str();
            EXPECT_EQ(saved->scene.objects[0].name, "삼각 // ,]");
            EXPECT_EQ(saved->scene.triangleCount(), 1);
        }
    }
}

TEST_F(SceneFile, FaultsNameTheirPlaceAndCause) {
    const auto keys = [](const char* text) -> QByteArray {
        return "{\"version\": 1, " + QByteArray(text) + '}';
    };
    const auto object = [&](const QByteArray& text) {
        return keys(QByteArray("\"objects\": [{" + text + "}]").data());
    };
    const std::vector<std::pair<QByteArray, const char*>> cases{
        {" \n", "the file is empty"},
        {"[1]", "line 1: the file must be a JSON object"},
        {"{}", "version: a scene file must say"},
        {R"({"verison": 1})", "verison: unknown key “verison”; the nearest known one is “version”"},
        {R"({"version": 2, "lights": []})", "version: version 2 is newer"},
        {"{\n\"version\": 1\n\"cull\": \"none\"\n}", "line 3: this is not valid JSON near"},
        {"{\n\"version\": 1,\n\"cull\": \"none\n}", "line 3: a closing quote is missing"},
        {"{\n\"version\": 1, \"camera\": {\"fov\": 3", "line 2: the file ends before"},
        {"{\"version\": 1,\n\"version\": 1}", "line 2: the key \"version\" is given twice"},
        {object("\"name\": \"W\xfcrfel\""), "line 1: the text is not UTF-8"},
        {keys(R"("camera": {"fvo": 3})"), "camera.fvo: unknown key “fvo”; the nearest known one is “fov”"},
        {keys(R"("camera": {"fov": "30"})"), "camera.fov: this must be a number"},
        {keys(R"("camera": {"eye": [1, 2]})"), "camera.eye: this must be a list of 3"},
        {keys(R"("camera": {"near": 200})"), "camera.near: near (200) must be less than far (100)"},
        {keys(R"("viewport": [800, 0])"), "viewport[1]: 0 is outside the limits"},
        {keys(R"("cull": "both")"), "cull: “both” is not one of: back, front, none"},
        {object(R"("transforms": [{"translation": [1, 2, 3]}])"),
         "objects[0].transforms[0].translation: unknown key “translation”; the nearest known one is "
         "“translate”"},
        {object(R"("transforms": [{"scale": 2, "rotate": 3}])"),
         "objects[0].transforms[0]: each transform takes exactly one"},
        {object(R"("transforms": [{"euler": [1, 2, 3], "order": "XXY"}])"),
         "objects[0].transforms[0].order: an order is"},
        {object(R"("flipped": [6])"), "objects[0].flipped[0]: 6 is outside the limits, 0 to 5"},
        {object(R"("mesh": {"positions": [[0, 0, 0], [1, 0, 0], [0, 1, 0]], "faces": [[1, 2, 3]]})"),
         "objects[0].mesh.faces[0][2]: this must be a vertex number from 0 to 2"},
        {object(R"("mesh": {"positions": [[0, 0, null]]})"),
         "objects[0].mesh.positions[0][2]: this is missing"},
        {object(R"("mesh": {"positions": [[0, 0, 0]], "colors": [[255, 0, 0]]})"),
         "objects[0].mesh.colors[0][0]: 255 is outside"},
        {object(R"("mesh": {"shape": "sphere", "widthSegments": 100000, "heightSegments": 100000})"),
         "objects: more than the limit of 20 million"},
        {object(QByteArray("},{").repeated(1000)), "objects: more than the limit of 1000 objects"},
    };
    for (const auto& [text, fault] : cases)
        EXPECT_TRUE(faultOf(text).starts_with(fault)) << faultOf(text) << "\ninstead of " << fault;
}

TEST_F(SceneFile, DamagedFilesAreRefusedOrValid) {
    const QByteArray whole = *readFile(test::dataFile("scenes/version1.pipelens"), 1 << 20, loading);
    write("wedge.obj", triangleObj);
    int refused = 0;
    for (unsigned seed = 0; seed < 400; ++seed) {
        test::Dice random(seed);
        const qsizetype at = qsizetype(random.below(whole.size()));
        const char* insertion =
            std::array{"", "-", "9", "\"", "[", "}", "\\", "/*", "null", "e300"}[random.below(10)];
        const auto saved = open(QByteArray(whole).replace(at, qsizetype(random.below(3)), insertion));
        refused += saved ? 0 : 1;
        EXPECT_TRUE(saved ? !validate(saved->scene) : !saved.problem().cause.empty()) << seed;
    }
    EXPECT_GT(refused, 200);
}

TEST_F(SceneFile, AMissingMeshCanBeLocated) {
    EXPECT_FALSE(open(R"({"version": 1, "objects": [{"mesh": {"file": "gone.obj"}}]})"));
    ASSERT_EQ(loading.missingMesh, path("gone.obj"));
    loading.located[loading.missingMesh] = write("elsewhere/found.obj", triangleObj);
    const auto saved = openScene(path("s.pipelens"), loading);
    ASSERT_TRUE(saved);
    EXPECT_EQ(std::get<MeshFile>(saved->scene.objects[0].source).path,
              path("elsewhere/found.obj").toStdString());
}

TEST_F(SceneFile, EmbeddedFilesTravelAndStayEmbedded) {
    write("m/paint.mtl", "newmtl red\nKd 1 0 0\nnewmtl other\nmap_Kd diary.txt\n");
    write("m/diary.txt", "not a picture");
    const auto first = openScene(
        write("m/tri.obj", "mtllib paint.mtl\nusemtl red\n" + triangleObj + "usemtl other\nf 1 3 2\n"),
        loading);
    ASSERT_FALSE(saveScene(*first, path("all.pipelens"), FileLinks::Embedded));
    EXPECT_FALSE(read("all.pipelens").contains("diary"));
    QDir(path("m")).removeRecursively();

    test::Scratch student;
    const auto second = openScene(student.write("got.pipelens", read("all.pipelens")), loading = {});
    ASSERT_TRUE(second);
    ASSERT_FALSE(saveScene(*second, path("again.pipelens"), FileLinks::Relative));
    const auto third = openScene(path("again.pipelens"), loading = {});
    ASSERT_TRUE(third);
    EXPECT_EQ(third->scene.objects[0].mesh->data().faceColors.at(0), (Rgba{255, 0, 0, 255}));
}

TEST_F(SceneFile, PrivateLinksHideFoldersButOpenAtHome) {
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("teacher"));
    const auto saved = openScene(write("secret/tri.obj", triangleObj), loading);
    EXPECT_TRUE(sceneToText(*saved, path("figures"), FileLinks::Private)->contains("\"../secret/tri.obj\""));

    const QByteArray text = *sceneToText(*saved, path("far/away"), FileLinks::Private);
    EXPECT_FALSE(text.contains("secret") || text.contains("embedded"));
    const QString passedOn = write("far/away/s.pipelens", text);
    EXPECT_TRUE(openScene(passedOn, loading = {}));
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("student"));
    EXPECT_FALSE(openScene(passedOn, loading = {}));
    write("far/away/tri.obj", triangleObj);
    EXPECT_TRUE(openScene(passedOn, loading = {}));
}

TEST_F(SceneFile, SavingNeverCostsAFile) {
    const auto saved = openScene(write("tri.obj", triangleObj), loading);
    EXPECT_TRUE(saveScene(*saved, path("tri.obj"), FileLinks::Relative));
    EXPECT_TRUE(writeFile(path("tri.obj"), [](QIODevice& file) {
        file.write("half");
        return Problem{Text::verbatim("stopped")};
    }));
    EXPECT_EQ(read("tri.obj"), triangleObj);
    EXPECT_EQ(names(), QStringList{"tri.obj"});
}

TEST(JsonOverrides, FollowDottedPaths) {
    const QJsonObject base =
        *parseJson(R"({"cull": "none", "camera": {"far": 9}, "objects": [{"name": "a"}]})");
    const auto changed =
        applyOverrides(base, *parseJson(R"({"camera.fov": 30, "show.grid": false, "cull": null,
        "objects.0.transforms": [{"scale": 2}], "objects.0.transforms.0.scale": 3, "objects.1": {"name": "b"}})"));
    EXPECT_EQ(*changed, *parseJson(R"({"camera": {"far": 9, "fov": 30}, "show": {"grid": false},
        "objects": [{"name": "a", "transforms": [{"scale": 3}]}, {"name": "b"}]})"));
    EXPECT_FALSE(applyOverrides(base, {{"objects.2.name", "c"}}));
    EXPECT_FALSE(applyOverrides(base, {{"cull.side", 1}}));
}

} // namespace
} // namespace pipelens
