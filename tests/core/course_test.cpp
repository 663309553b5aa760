// The built-in lessons: their form, and every figure and claim that no placeholder supplies.
#include "core/io/lesson/lesson_file.h"
#include "core/pipeline/clipping.h"
#include "core/pipeline/guides/face_pictures.h"
#include "core/pipeline/submit.h"
#include "core/raster/forward_mapping.h"
#include "core/raster/inspect.h"
#include "core/raster/rasterizer.h"
#include "core/teach/depth_precision.h"
#include "core/teach/mistaken_pass.h"
#include "core/teach/mistakes.h"
#include "core/teach/pixel_story.h"
#include "tests/support/numbers.h"

#include <QRegularExpression>

#include <glm/gtc/matrix_transform.hpp>
#include <set>

namespace pipelens {
namespace {

/// Every built-in texture is a pattern as large as the picture of the Earth.
TexturePtr courseTexture(TextureKind /*kind*/) {
    static const TexturePtr texture = [] {
        Image image{{2048, 1024}, {}};
        for (int texel = 0; texel < 2048 * 1024; ++texel)
            image.pixels.push_back((texel / 256 + texel / (2048 * 128)) % 2 == 0 ? Rgba{255, 255, 255, 255}
                                                                                 : Rgba{0, 0, 0, 255});
        return std::make_shared<const Texture>(Texture{{std::move(image)}});
    }();
    return texture;
}

Lesson courseLesson(const QString& id) {
    Loading loading;
    loading.builtinTexture = courseTexture;
    Result<Lesson> lesson = openLesson(id, loading);
    if (!lesson)
        throw std::runtime_error(lesson.problem().text().str());
    for (const Text& warning : loading.warnings)
        ADD_FAILURE() << id.toStdString() << ": " << warning.str();
    return std::move(*lesson);
}

/// The step whose English text has these words, so that a test fails when its claim is reworded.
struct Quoted {
    Quoted(const QString& id, const QString& words) {
        for (const LessonStep& step : courseLesson(id).steps) {
            if (step.text.byLanguage["en"].contains(words)) {
                scene = std::make_shared<const Scene>(step.shown.scene);
                view = step.shown.view;
                return;
            }
        }
        throw std::runtime_error("no step says: " + words.toStdString());
    }

    [[nodiscard]] std::string filled(const QString& text) const {
        return withFigures(text, *scene, view).toStdString();
    }
    [[nodiscard]] Mat4 model(std::size_t object = 0) const { return makeChain(*scene).models[object]; }
    [[nodiscard]] const MeshData& mesh() const { return scene->objects[0].mesh->data(); }
    [[nodiscard]] RenderPass pass(Size size = {100, 100}) const { return barePass(scene, size); }
    [[nodiscard]] long pixelsOf(const Vec3& color) const {
        return long(std::ranges::count(rasterize(pass()).pixels, Rgba::of(color)));
    }
    [[nodiscard]] Quoted with(const std::function<void(Scene&)>& change) const {
        Scene changed = *scene;
        change(changed);
        Quoted other = *this;
        other.scene = std::make_shared<const Scene>(std::move(changed));
        return other;
    }
    [[nodiscard]] double agreementWith(const Quoted& other) const {
        return compareImages(rasterize(pass()), rasterize(other.pass())).agreement();
    }

    ScenePtr scene;
    ViewState view;
};

Mat4 glmTurn(double degrees, int axis) {
    return glm::rotate(Mat4(1), glm::radians(degrees), Mat3(1)[axis]);
}

/// Placeholders, and numbers of more than one digit. Languages differ in which small numbers they spell out.
std::set<std::string> figuresQuotedIn(const QString& text) {
    static const QRegularExpression quoted(R"(\{[^}]+\}|\d[\d.,]*\d)");
    std::set<std::string> found;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(text))
        found.insert(match.captured().toStdString());
    return found;
}

TEST(CourseContent, HasFourteenLessonsThatQuoteTheSameFiguresInEachLanguage) {
    ASSERT_EQ(builtinLessonIds().size(), 14);
    for (const QString& id : builtinLessonIds()) {
        const Lesson lesson = courseLesson(id);
        EXPECT_TRUE(lesson.steps.size() >= 6 && lesson.steps.size() <= 12) << id.toStdString();
        std::vector<Wording> wordings{lesson.title, lesson.summary};
        for (const LessonStep& step : lesson.steps)
            wordings.insert(wordings.end(), {step.title, step.text});
        for (const Wording& wording : wordings) {
            const QString english = wording.byLanguage["en"];
            SCOPED_TRACE(english.toStdString());
            EXPECT_TRUE(!english.isEmpty() && english.count(' ') < 50);
            EXPECT_TRUE(wording.byLanguage["ko"].contains(QRegularExpression("\\p{Hangul}")));
            EXPECT_TRUE(wording.byLanguage["zh"].contains(QRegularExpression("\\p{Han}")));
            for (const char* language : {"ko", "zh"})
                EXPECT_EQ(figuresQuotedIn(wording.byLanguage[language]), figuresQuotedIn(english))
                    << language;
        }
    }
}

TEST(CourseContent, ShowsEveryMistakeOnASceneThatRevealsIt) {
    std::set<Mistake> shown;
    for (const QString& id : builtinLessonIds()) {
        for (const LessonStep& step : courseLesson(id).steps) {
            if (step.shown.scene.mistake == Mistake::None)
                continue;
            const MistakeEffect effect = effectOfMistake(std::make_shared<const Scene>(step.shown.scene));
            EXPECT_TRUE(effect.shows) << step.title.shown().toStdString();
            EXPECT_EQ(effect.blank, step.text.byLanguage["en"].contains("everything is clipped"));
            shown.insert(step.shown.scene.mistake);
        }
    }
    EXPECT_EQ(shown.size(), std::size_t(mistakeCount));
}

TEST(CourseContent, TheCubeIsRedUntilItIsPushedAway) {
    const Vec3 red(1, 0, 0), white(1);
    EXPECT_EQ(Quoted("red-cube", "It spans −1 to 1").filled("{vertex.4.model} {vertex.2.model}"),
              "(−1, −1, −1) (1, 1, 1)");
    EXPECT_EQ(Quoted("red-cube", "The cube fills the picture").pixelsOf(red), 100 * 100);
    EXPECT_EQ(Quoted("red-cube", "a smaller square").pixelsOf(red), 40 * 40);
    EXPECT_EQ(Quoted("red-cube", "All red again").pixelsOf(red), 100 * 100);
    const Quoted turned("red-cube", "45° about y, then 45° about x");
    EXPECT_TRUE(turned.pixelsOf(red) > 0 && turned.pixelsOf(white) == 0);
    for (const char* words : {"face at last", "M = T·S·Rx·Ry"}) {
        const Quoted proper("red-cube", words);
        EXPECT_TRUE(proper.pixelsOf(white) > 0 && proper.pixelsOf(red) == 0) << words;
    }
    const Mat4 turns = glm::scale(Mat4(1), Vec3(0.4)) * glmTurn(45, 0) * glmTurn(45, 1);
    EXPECT_LT(test::matrixGap(turned.model(), turns), 1e-9);
    EXPECT_LT(test::matrixGap(Quoted("red-cube", "M = T·S·Rx·Ry").model(),
                              glm::translate(Mat4(1), {0, 0, -8}) * turns),
              1e-9);
    const Quoted radians("red-cube",
                         "Pass them 45, and the cube turns by 2578°: seven full turns and 58° more");
    EXPECT_EQ(std::lround(glm::degrees(radians.scene->objects[0].transforms[0].angle)), 7 * 360 + 58);
}

TEST(CourseContent, TheDrawCallSendsWhatItSays) {
    EXPECT_EQ(Quoted("draw-call", "copies {vertices} positions").pass().calls[0].positions->size(), 8U);
    const DrawCall first = Quoted("draw-call", "The first is 0, 1, 2").pass().calls[0];
    EXPECT_EQ(std::vector(first.indices->begin(), first.indices->begin() + long(first.count)),
              (std::vector<Index>{0, 1, 2}));
    const Quoted floats("draw-call",
                        "at places 3, 7, 11; **column-major**, which OpenGL reads, at 12, 13, 14");
    const Mat4 model = floats.model();
    const auto at = [](const Mat4& matrix, int place) { return matrix[place / 4][place % 4]; };
    const Mat4 byRows = glm::transpose(model);
    const Vec3 moved = floats.scene->objects[0].transforms.back().vector;
    EXPECT_EQ(Vec3(at(model, 12), at(model, 13), at(model, 14)), moved);
    EXPECT_EQ(Vec3(at(byRows, 3), at(byRows, 7), at(byRows, 11)), moved);
}

TEST(CourseContent, TheTetrahedraMeasureAsQuoted) {
    EXPECT_EQ(
        Quoted("tetrahedron", "The faces are ABC, ACD, ADB and BDC")
            .filled(
                "{face.0.vertices}; {face.1.vertices}; {face.2.vertices}; {face.3.vertices}; {face.facing}"),
        "0, 1, 2; 0, 2, 3; 0, 3, 1; 1, 3, 2; front");
    EXPECT_EQ(Quoted("tetrahedron", "Write face 0 as ACB").filled("{face.0.vertices} {face.0.facing}"),
              "0, 2, 1 back");
    const double root3 = std::sqrt(3.0);
    const Quoted code("tetrahedron", "2:1, with the base at z = −√3/6 and the apex at √3/3");
    EXPECT_NEAR(code.mesh().positions[0].z, root3 / 3, 1e-6);
    EXPECT_NEAR(code.mesh().positions[1].z, -root3 / 6, 1e-6);
    EXPECT_EQ(code.filled("{edge.0.1} {edge.2.3}"), "1.041 1");
    const Quoted text("tetrahedron", "√3/2 for the apex");
    EXPECT_NEAR(text.mesh().positions[0].z, root3 / 2, 1e-6);
    EXPECT_NEAR(glm::length(Vec2(text.mesh().positions[2])), root3 / 3, 1e-6);
    EXPECT_EQ(text.filled("{edge.0.1}"), "1.291");
    const Quoted regular("tetrahedron", "the height is √6/3. The centroid divides it **3:1**");
    const double apex = regular.mesh().positions[0].z, base = regular.mesh().positions[1].z;
    EXPECT_NEAR(apex - base, std::sqrt(6.0) / 3, 1e-6);
    EXPECT_NEAR(apex / -base, 3, 1e-6);
}

TEST(CourseContent, TheSpheresCountAsQuoted) {
    EXPECT_EQ(Quoted("sphere", "r (sin θ cos φ, sin θ sin φ, cos θ)").filled("{vertex.model}"),
              "(0.433, 0.75, 0.5)");
    EXPECT_EQ(Quoted("sphere", "18, 19 above 27, 28. Cut it into **(a, c, d)** and **(a, d, b)**")
                  .filled("{face.32.vertices}; {face.33.vertices}"),
              "18, 27, 28; 18, 28, 19");
    EXPECT_EQ(Quoted("sphere", "have no area").filled("{vertices} {triangles} {degenerate}"), "441 800 40");
    EXPECT_EQ(Quoted("sphere", "(b, a, d) and (a, c, d)")
                  .filled("{vertices} {triangles} {face.8.vertices}; {face.9.vertices}"),
              "63 80 10, 9, 19; 9, 18, 19");
    const Buffer<Index> wrapped = Quoted("sphere", "can name 65536 vertices").pass().calls[0].indices;
    EXPECT_EQ(std::ranges::max(*wrapped), 65'535U);
}

TEST(CourseContent, ForwardMappingRepeatsAndThenLeavesHoles) {
    const Quoted distant("earth", "Most hits land on a pixel that is already painted");
    const ForwardMapping wasteful = mapForward(distant.pass(distant.scene->viewport));
    EXPECT_GT(wasteful.repeatedHits, wasteful.thrown / 2);
    const Quoted nearby("earth", "they stay **holes**");
    const ForwardMapping holed = mapForward(nearby.pass(nearby.scene->viewport));
    EXPECT_GT(holed.holes, holed.inverseLookups / 5);
}

TEST(CourseContent, TheEulerAnglesMakeTheQuotedRotations) {
    const Mat4 pose = glmTurn(60, 2) * glmTurn(40, 0) * glmTurn(50, 2);
    for (const char* words :
         {"R = Rz(φ)·Rx(θ)·Rz(ψ)", "we reach the same pose", "as it did at (60°, 40°, 50°)"})
        EXPECT_LT(test::matrixGap(Quoted("euler-angles", words).model(), pose), 1e-9) << words;
    EXPECT_LT(test::matrixGap(Quoted("euler-angles", "Only φ + ψ counts").model(), glmTurn(60 + 50, 2)),
              1e-9);
    EXPECT_LT(test::matrixGap(Quoted("euler-angles", "only **φ − ψ** counts").model(),
                              glmTurn(60 - 50, 2) * glmTurn(180, 0)),
              1e-9);
    const Quoted dice("euler-angles", "turned 90° about x, then about z");
    EXPECT_LT(test::matrixGap(Mat4(Mat3(dice.model(0)) * 2.0), glmTurn(90, 2) * glmTurn(90, 0)), 1e-9);
    EXPECT_LT(test::matrixGap(Mat4(Mat3(dice.model(1)) * 2.0), glmTurn(90, 0) * glmTurn(90, 2)), 1e-9);
    EXPECT_EQ(Quoted("euler-angles", "should turn 30° that way").filled("{M.0.1} {M.1.1}"), "−0.5 0.866");
}

TEST(CourseContent, TheFacesShowAsQuoted) {
    EXPECT_EQ(Quoted("facing", "only a line").filled("{face.nz} {face.zz} {edgeOn}"), "0 0 1");
    EXPECT_EQ(Quoted("facing", "front is negative").filled("{face.nz} {front}"), "−0.577 1");
    EXPECT_EQ(Quoted("facing", "radii above the pole").filled("{nzFront} {front} {nzWrong}"), "380 300 80");
    EXPECT_EQ(Quoted("facing", "we see its yellow face").filled("{face.3.facing} {face.3.nz:2}"),
              "front −0.03");
    const Quoted buffered("facing", "is right in any order");
    EXPECT_LT(Quoted("facing", "With culling alone").agreementWith(buffered), 0.95);
    EXPECT_GT(Quoted("facing", "far to near").agreementWith(buffered), 0.995);
}

TEST(CourseContent, ThePicturesCountTheQuotedPoints) {
    const auto counted = [](const char* words) {
        Guides guides{Vec2(600)};
        const Shot shot = cameraShot(Quoted("face-pictures", words).scene, {}, guides.size);
        const PictureCounts counts = addFacePictures(guides, shot, PanelKind::Wire);
        return std::pair(int(counts.transformed), int(counts.saved));
    };
    EXPECT_EQ(counted("**10 points**"), std::pair(10, 0));
    EXPECT_EQ(counted("**360 points**"), std::pair(360, 0));
    EXPECT_EQ(counted("6 × 360 = **2160 points**"), std::pair(2160, 0));
    EXPECT_EQ(counted("**1080 points saved**"), std::pair(1080, 1080));
    EXPECT_EQ(counted("its 360 points are transformed, and **1800 are saved**"), std::pair(360, 1800));
}

TEST(CourseContent, TheTransformsAndCamerasAreAsQuoted) {
    const Mat4 slide = glm::translate(Mat4(1), {3, 0, 0});
    EXPECT_LT(test::matrixGap(Quoted("order", "45° about z, then move it 3 along x").model(),
                              slide * glmTurn(45, 2)),
              1e-9);
    EXPECT_LT(test::matrixGap(Quoted("order", "Now swap the two").model(), glmTurn(45, 2) * slide), 1e-9);
    EXPECT_EQ(Quoted("order", "turned 45° about z and stretched along x").filled("{M.0}"),
              "(1.414, −1.414, 0, 0)");
    const Quoted walked("camera", "Walk the camera round");
    EXPECT_GT(walked.agreementWith(Quoted("camera", "It is the **same picture**")), 0.995);
}

TEST(CourseContent, TheFrustumCutsAsQuoted) {
    EXPECT_EQ(Quoted("frustum", "P leaves x and y alone").filled("{P.0} {P.1}"), "(1, 0, 0, 0) (0, 1, 0, 0)");
    const Quoted above("frustum", "it is above the top");
    const Mat4 clipFromModel = makeChain(*above.scene).glClipFromModel(0);
    EXPECT_EQ(outcode(clipFromModel * point(above.mesh().positions[*above.view.selection.vertex])), 1U << 3);
    const Quoted cut("frustum", "the top and the near plane leave five corners");
    const auto clipOf = [&](const Vec3& position) { return clipFromModel * point(position); };
    EXPECT_EQ(cutByVolume(cut.mesh().positions, clipOf).size(), 5U);
    EXPECT_EQ(cutByPlane(cutByPlane(cut.mesh().positions, 3, clipOf), 4, clipOf).size(), 5U);
}

TEST(CourseContent, TheCardsFightOnlyWhereQuoted) {
    const Quoted pixel("depth", "Blue comes first");
    const PixelStory story = pixelStory(pixel.scene, *pixel.view.selection.pixel);
    ASSERT_EQ(story.events.size(), 2U);
    EXPECT_TRUE(story.events[0].fragment.object == 0 && !story.events[1].fragment.passed);
    EXPECT_EQ(Quoted("depth", "at distances 2, 4, 6 and 8")
                  .filled("{M.2.3} {objects.1.M.2.3} {objects.2.M.2.3} {objects.3.M.2.3}"),
              "−2 −4 −6 −8");
    EXPECT_EQ(Quoted("depth", "More than half of the range").filled("{depthAt.2}"), "0.556");
    const Quoted fight("depth", "is 0.006 in front of the orange one. At this distance, a 16-bit buffer");
    EXPECT_EQ(fight.filled("{objects.1.M.2.3} {camera.eye.z} {camera.near} {camera.far}"),
              "−0.006 10 0.1 100");
    EXPECT_EQ(fight.scene->draw.depthFormat, DepthFormat::Fixed16);
    const Quoted alone = fight.with([](Scene& scene) { scene.objects.pop_back(); });
    const Vec3 blue = alone.scene->objects[0].color;
    const long whole = alone.pixelsOf(blue);
    EXPECT_LT(fight.pixelsOf(blue), whole * 3 / 4);
    EXPECT_LT(Quoted("depth", "in from 100").pixelsOf(blue), whole * 3 / 4);
    EXPECT_EQ(Quoted("depth", "from 0.1 out").pixelsOf(blue), whole);
    EXPECT_EQ(Quoted("depth", "the blue card is whole").pixelsOf(blue), whole);
    EXPECT_EQ(Quoted("depth", "Even a **24-bit** buffer").scene->draw.depthFormat, DepthFormat::Fixed24);
}

TEST(CourseContent, ThePixelsAreCoveredAsQuoted) {
    const Quoted weighed("pixels", "red weighs most");
    EXPECT_GT(pixelStory(weighed.scene, *weighed.view.selection.pixel).events.at(0).fragment.weights[0], 0.5);
    const Quoted shared("pixels", "no gaps and nothing is drawn twice");
    const OverdrawImage once = overdrawImage(shared.pass(pixelGrid(*shared.scene)));
    EXPECT_TRUE(once.most == 1 && once.coveredPixels == 64);
    const Quoted torus("pixels", "two, or even four. Back-face culling would save half");
    const Size grid = pixelGrid(*torus.scene);
    const OverdrawImage all = overdrawImage(torus.pass(grid));
    EXPECT_GT(std::ranges::count(all.counts, 4U), 20);
    EXPECT_EQ(
        2 * overdrawImage(torus.with([](Scene& scene) { scene.cull = Cull::Back; }).pass(grid)).fragments,
        all.fragments);
}

TEST(CourseContent, OpenGlHasTheNumbersThatVulkanIsComparedWith) {
    const auto inOpenGl = [](Scene& scene) { scene.api = Api::OpenGl; };
    EXPECT_EQ(Quoted("three-apis", "OpenGL has (0, 0, −2, −6)").with(inOpenGl).filled("{P.2}"),
              "(0, 0, −2, −6)");
    EXPECT_EQ(Quoted("three-apis", "at (0.667, 0.667, 0)").with(inOpenGl).filled("{vertex.ndc}"),
              "(0.667, 0.667, 0)");
    const Quoted vulkan("three-apis", "watch these numbers stay");
    EXPECT_EQ(vulkan.with(inOpenGl).filled("{vertex.screen}"), vulkan.filled("{vertex.screen}"));
}

} // namespace
} // namespace pipelens
