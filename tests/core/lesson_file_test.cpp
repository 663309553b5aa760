#include "core/io/lesson/lesson_file.h"
#include "core/io/translate.h"

#include <QFile>
#include <QTemporaryDir>

namespace pipelens {
namespace {

class LessonFile : public testing::Test {
protected:
    QString put(const QString& name, const QByteArray& bytes) {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
        return file.fileName();
    }
    Result<Lesson> withSteps(const QByteArray& steps, const QByteArray& scene = "{}") {
        return openLesson(
            put("a.pipelesson", R"({"version": 1, "scene": )" + scene + R"(, "steps": [)" + steps + "]}"),
            loading);
    }
    std::string refusal(const QByteArray& steps) {
        const Result<Lesson> lesson = withSteps(steps);
        return lesson ? "accepted" : lesson.problem().place.str() + ": " + lesson.problem().cause.str();
    }

    QTemporaryDir folder;
    Loading loading;
};

TEST_F(LessonFile, EveryStepStartsFromTheBase) {
    const Result<Lesson> lesson =
        withSteps(R"(
        {"set": {"camera.fov": 70, "objects.0.transforms.0.enabled": false}, "stage": "clip", "selection": {"vertex": 3}},
        {"title": {"en": "Two", "ko": "둘"}, "text": ["a", "b"], "tools": ["faces"],
         "animate": {"parameter": "camera.near", "from": 0.001}})",
                  R"({"camera": {"fov": 30}, "objects": [{"transforms": [{"scale": 2}]}]})");
    ASSERT_TRUE(lesson) << lesson.problem().text().str();
    const LessonStep &first = lesson->steps[0], &second = lesson->steps[1];
    EXPECT_EQ(first.shown.scene.camera.fov, 70);
    EXPECT_EQ(first.shown.view.stage(), Stage::Clip);
    EXPECT_EQ(first.shown.view.selection.vertex, 3U);
    EXPECT_EQ(second.shown.scene.camera.fov, 30);
    EXPECT_TRUE(second.shown.scene.objects[0].transforms[0].enabled);
    EXPECT_EQ(second.shown.scene.objects[0].mesh, first.shown.scene.objects[0].mesh);
    EXPECT_EQ(second.text.shown(), "a\nb");
    EXPECT_EQ(second.title.shown(), "Two");
    EXPECT_NEAR(std::get<double>(second.animation.value_or(StepAnimation()).at(0.5)), 0.01, 1e-12);
}

TEST_F(LessonFile, FaultsNameTheirStepAndKey) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"", "steps: a lesson has from 1"},
        {R"({}, {"titel": "x"})", "steps[1].titel"},
        {R"({"set": {"camera.fovv": 3}})", "steps[0]: camera.fovv"},
        {R"({"set": {"camera.near": -1}})", "steps[0]: camera.near"},
        {R"({"set": 3})", "steps[0].set"},
        {R"({"tools": ["shell"]})", "steps[0].tools[0]"},
        {R"({"selection": {"vertex": 8}})", "steps[0].selection"},
        {R"({"question": {"ask": "order"}})", "steps[0].question"},
        {R"({"animate": {"parameter": "camera.near", "from": 500}})", "steps[0].animate"},
        {R"({"animate": {"parameter": "shape.unroll", "from": 1}})", "steps[0].animate"}};
    for (const auto& [steps, start] : cases)
        EXPECT_TRUE(refusal(steps).starts_with(start)) << refusal(steps);
    EXPECT_FALSE(openLesson(put("b.pipelesson", R"({"version": 2, "steps": [{}]})"), loading));
    EXPECT_FALSE(openLesson("no-such-lesson", loading));
}

TEST_F(LessonFile, FiguresComeFromTheScene) {
    const Result<Lesson> lesson = withSteps(R"({"text": "{nothing} {vertex.999.ndc}"})", R"({
        "camera": {"eye": [0, 0, 3], "near": 1, "far": 5}, "objects": [{"mesh": {"shape": "sphere"}}]})");
    ASSERT_TRUE(lesson);
    EXPECT_EQ(loading.warnings.size(), 2U);
    ViewState view = lesson->steps[0].shown.view;
    const auto filled = [&](const char* text) {
        return withFigures(text, lesson->steps[0].shown.scene, view).toStdString();
    };
    EXPECT_EQ(filled("{vertices} {triangles} {degenerate} {nzFront} {front}"), "441 800 40 380 300");
    EXPECT_EQ(filled("{vertex.0.view} {vertex.clip.w:2} {P.2.2} {P.3} {V.2.3}"),
              "(0, 0, −2) 2.00 −1.5 (0, 0, −1, 0) −3");
    EXPECT_EQ(filled("{camera.eye.z} {api} {depthAt.2.5} {edge.0.440} {objects.0.faces}"),
              "3 OpenGL 0.75 2 800");
    EXPECT_EQ(filled("{a, b} {gl_Position} {objects.1.faces} {M.4}"),
              "{a, b} {gl_Position} {objects.1.faces} {M.4}");
    view.hidden = Hidden::Vertex;
    EXPECT_EQ(filled("{vertex.model} {vertex.ndc}"), "(0, 0, 1) ?");
}

TEST_F(LessonFile, SavesAsOneFileThatReadsBackTheSame) {
    const QString mesh = put("tri.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const Result<Lesson> lesson = withSteps(R"(
        {"title": "One \"quoted\"", "text": {"en": "a\n\nb", "zh": "乙"}, "set": {"show.normals": true}},
        {"set": {"objects.0.mesh": {"file": "tri.obj"}, "objects.0.transforms.0": {"rotate": 20}, "objects.1": {}},
         "stage": "view", "orbit": {"yaw": 12}, "selection": {"object": 1, "face": 2}, "tools": ["stack", "vertex"],
         "question": {"ask": "vertex", "at": "ndc"}, "animate": {"parameter": "stage", "from": "model"}},
        {"set": {"objects.0.transforms": null}, "animate": {"parameter": "camera.eye", "from": [1, 2, 3]}})",
                                            R"({"objects": [{"transforms": [{"scale": 2}]}]})");
    ASSERT_TRUE(lesson) << lesson.problem().text().str();
    EXPECT_TRUE(saveLesson(*lesson, mesh)) << "it must not write over its own mesh";
    const QString path = folder.filePath("saved.pipelesson");
    ASSERT_FALSE(saveLesson(*lesson, path));
    ASSERT_TRUE(QFile::remove(mesh));

    for (int generation = 0; generation < 2; ++generation) {
        Loading fresh;
        const Result<Lesson> again = openLesson(path, fresh);
        ASSERT_TRUE(again) << again.problem().text().str();
        ASSERT_EQ(again->steps.size(), 3U);
        for (std::size_t number = 0; number < 3; ++number) {
            const LessonStep &was = lesson->steps[number], &is = again->steps[number];
            EXPECT_TRUE(
                std::tie(is.title, is.text, is.tools, is.question, is.animation, is.shown.view) ==
                std::tie(was.title, was.text, was.tools, was.question, was.animation, was.shown.view));
            EXPECT_EQ(*sceneToJson(is.shown, folder.path(), FileLinks::Private),
                      *sceneToJson(was.shown, folder.path(), FileLinks::Private));
        }
        ASSERT_FALSE(saveLesson(*again, path));
    }
}

} // namespace
} // namespace pipelens
