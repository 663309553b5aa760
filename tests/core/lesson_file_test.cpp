#include "core/io/lesson/lesson_file.h"
#include "core/io/translate.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

namespace pipelens {
namespace {

class LessonFile : public testing::Test, public test::Scratch {
protected:
    Result<Lesson> withSteps(const QByteArray& steps, const QByteArray& scene = "{}") {
        return openLesson(
            write("a.pipelesson", R"({"version": 1, "scene": )" + scene + R"(, "steps": [)" + steps + "]}"),
            loading);
    }
    std::string refusal(const QByteArray& steps) {
        const Result<Lesson> lesson = withSteps(steps);
        return lesson ? "accepted" : lesson.problem().place.str() + ": " + lesson.problem().cause.str();
    }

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

TEST_F(LessonFile, ItemsAreNumberedAsInTheBase) {
    const auto namesAfter = [&](const QByteArray& changes) {
        const Result<Lesson> lesson = withSteps(
            R"({"set": {)" + changes + "}}",
            R"({"objects": [{"name": "a"}, {"name": "b"}, {"name": "c"}, {"name": "d"}, {"name": "e"},
                            {"name": "f"}, {"name": "g"}, {"name": "h"}, {"name": "i"}]})");
        std::string names;
        for (const Object& object : lesson ? lesson->steps[0].shown.scene.objects : std::vector<Object>())
            names += object.name;
        return names;
    };
    EXPECT_EQ(namesAfter(R"("objects.1": null, "objects.2": null, "objects.3.name": "D")"), "aDefghi");
    EXPECT_EQ(namesAfter(R"("objects.9": {"name": "j"}, "objects.10": {"name": "k"}, "objects.0": null)"),
              "bcdefghijk");
}

TEST_F(LessonFile, WhatCouldNotBeReadBackIsNotSaved) {
    Result<Lesson> lesson = withSteps("{}, {}");
    ASSERT_TRUE(lesson);
    lesson->steps[1].text.write(QString(longestStepText, 'a'));
    ASSERT_FALSE(saveLesson(*lesson, path("long.pipelesson")));
    lesson->steps[1].text.write(QString(longestStepText + 1, 'a'));
    EXPECT_EQ(saveLesson(*lesson, path("long.pipelesson")).value_or(Problem()).place.str(), "Step 2");
    EXPECT_TRUE(openLesson(path("long.pipelesson"), loading));
}

TEST_F(LessonFile, IsKnownByItsName) {
    EXPECT_TRUE(isLessonFile("a.PipeLesson") && isLessonFile("a.pipelesson.txt"));
    EXPECT_FALSE(isLessonFile("a.pipelesson.png") || isLessonFile("a.pipelesson/b.obj"));
}

TEST_F(LessonFile, AnEdgeOfThreeFacesCountsOnce) {
    write("fin.obj", "v 0 0 0\nv 0 0 1\nv 1 0 0\nv 0 1 0\nv -1 0 0\nf 1 2 3\nf 1 2 4\nf 1 2 5\n");
    const Result<Lesson> lesson = withSteps("{}", R"({"objects": [{"mesh": {"file": "fin.obj"}}]})");
    ASSERT_TRUE(lesson);
    EXPECT_EQ(withFigures("{edges}", lesson->steps[0].shown.scene, {}), "7");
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
    EXPECT_FALSE(openLesson(write("b.pipelesson", R"({"version": 2, "steps": [{}]})"), loading));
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
    view.hidden = Hidden::Order;
    EXPECT_EQ(filled("{vertex.model} {vertex.world} {M.0} {V.2.3}"), "(0, 0, 1) ? ? −3");
}

// Never save this file again: it stands for the lessons that teachers already have.
TEST_F(LessonFile, OneSavedAsVersionOneOpensWhole) {
    const Result<Lesson> lesson = openLesson(test::dataFile("scenes/version1.pipelesson"), loading);
    ASSERT_TRUE(lesson) << lesson.problem().text().str();
    EXPECT_TRUE(loading.warnings.empty());
    ASSERT_EQ(lesson->steps.size(), 3U);
    EXPECT_EQ(lesson->steps[0].text.byLanguage["zh"], "乙");
    EXPECT_TRUE(lesson->steps[0].shown.scene.show.normals);
    const LessonStep& second = lesson->steps[1];
    EXPECT_EQ(second.shown.scene.triangleCount(), 13U);
    EXPECT_EQ(second.shown.view.selection, (Selection{.object = 1, .face = 2}));
    EXPECT_EQ(second.tools, (QStringList{"stack", "vertex"}));
    EXPECT_EQ(second.question, (Question{Hidden::Vertex, Stage::Ndc}));
    EXPECT_EQ(second.animation.value_or(StepAnimation()).to, Value(double(Stage::View)));
    EXPECT_TRUE(lesson->steps[2].shown.scene.objects[0].transforms.empty());
}

TEST_F(LessonFile, SavesAsOneFileThatReadsBackTheSame) {
    const QString mesh = write("tri.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const Result<Lesson> lesson = withSteps(R"(
        {"title": "One \"quoted\"", "text": {"en": "a\n\nb", "zh": "乙"}, "set": {"show.normals": true}},
        {"set": {"objects.0.mesh": {"file": "tri.obj"}, "objects.0.transforms.0": {"rotate": 20}, "objects.1": {}},
         "stage": "view", "orbit": {"yaw": 12}, "selection": {"object": 1, "face": 2}, "tools": ["stack", "vertex"],
         "question": {"ask": "vertex", "at": "ndc"}, "animate": {"parameter": "stage", "from": "model"}},
        {"set": {"objects.0.transforms": null}, "animate": {"parameter": "camera.eye", "from": [1, 2, 3]}})",
                                            R"({"objects": [{"transforms": [{"scale": 2}]}]})");
    ASSERT_TRUE(lesson) << lesson.problem().text().str();
    EXPECT_TRUE(saveLesson(*lesson, mesh)) << "it must not write over its own mesh";
    const QString saved = path("saved.pipelesson");
    ASSERT_FALSE(saveLesson(*lesson, saved));
    ASSERT_TRUE(QFile::remove(mesh));

    for (int generation = 0; generation < 2; ++generation) {
        Loading fresh;
        const Result<Lesson> again = openLesson(saved, fresh);
        ASSERT_TRUE(again) << again.problem().text().str();
        ASSERT_EQ(again->steps.size(), 3U);
        for (std::size_t number = 0; number < 3; ++number) {
            const LessonStep &was = lesson->steps[number], &is = again->steps[number];
            EXPECT_TRUE(
                std::tie(is.title, is.text, is.tools, is.question, is.animation, is.shown.view) ==
                std::tie(was.title, was.text, was.tools, was.question, was.animation, was.shown.view));
            EXPECT_EQ(*sceneToJson(is.shown, folder(), FileLinks::Private),
                      *sceneToJson(was.shown, folder(), FileLinks::Private));
        }
        ASSERT_FALSE(saveLesson(*again, saved));
    }
}

} // namespace
} // namespace pipelens
