#include "core/pipeline/submit.h"
#include "core/raster/inspect.h"
#include "core/raster/rasterizer.h"
#include "core/teach/empty_picture.h"
#include "core/teach/exercises.h"
#include "core/teach/mistaken_pass.h"
#include "core/teach/quiz.h"
#include "tests/support/numbers.h"

#include <QRegularExpression>
#include <glm/gtc/matrix_transform.hpp>

namespace pipelens {
namespace {

ScenePtr sharedWith(Scene scene, Mistake mistake) {
    scene.mistake = mistake;
    for (Object& object : scene.objects) {
        if (object.texture == TextureKind::Checker)
            object.image = makeTexture(
                {{2, 2}, {{0, 0, 0, 255}, {255, 255, 255, 255}, {255, 255, 255, 255}, {0, 0, 0, 255}}});
    }
    return std::make_shared<const Scene>(std::move(scene));
}

std::ptrdiff_t pixelsCovered(const Scene& scene) {
    const Image picture = rasterize(barePass(sharedWith(scene, Mistake::None), {200, 150}));
    return std::ranges::count_if(picture.pixels, [](const Rgba& pixel) { return pixel.a > 0; });
}

TEST(Mistakes, EachHasASceneThatShowsIt) {
    for (int number = 1; number <= mistakeCount; ++number) {
        const auto mistake = Mistake(number);
        const Scene scene = revealingScene(mistake);
        ASSERT_FALSE(validate(scene)) << mistakeTitle(mistake).str();
        const MistakeEffect effect = effectOfMistake(sharedWith(scene, mistake));
        EXPECT_TRUE(effect.shows) << mistakeTitle(mistake).str();
        EXPECT_EQ(effect.blank, mistake == Mistake::NearFarSign) << mistakeTitle(mistake).str();
        EXPECT_FALSE(effectOfMistake(sharedWith(scene, Mistake::None)).shows);
    }
}

TEST(Mistakes, ASceneThatCannotShowOneIsToldSo) {
    for (const Mistake mistake :
         {Mistake::Order, Mistake::DivideBeforeClip, Mistake::NormalsByModel, Mistake::Affine})
        EXPECT_FALSE(effectOfMistake(sharedWith(shapeScene({}), mistake)).shows)
            << mistakeTitle(mistake).str();
}

TEST(Mistakes, TheWrongPictureIsTheRightPictureOfTheWrongScene) {
    const Size size(120, 90);
    const auto picture = [&](const Scene& scene, Mistake mistake) {
        return rasterize(mistakenPass(sharedWith(scene, mistake), size));
    };
    const auto scaleAngles = [](double factor) {
        return [=](Scene& scene) {
            for (Transform& turn : scene.objects[0].transforms)
                turn.angle *= factor;
        };
    };
    const std::vector<std::pair<Mistake, std::function<void(Scene&)>>> cases{
        {Mistake::Order, [](Scene& scene) { std::ranges::reverse(scene.objects[0].transforms); }},
        {Mistake::Degrees, scaleAngles(glm::degrees(1.0))},
        {Mistake::RotationSense, scaleAngles(-1)},
        {Mistake::CameraPose,
         [](Scene& scene) { // which only stands aside, so V moves by +eye, not by −eye
             scene.objects[0].transforms.push_back(Transform::translate(2.0 * scene.camera.eye));
         }},
        {Mistake::NoDivide,
         [](Scene& scene) { // at 90°, P leaves y as it is
             scene.camera.projection = Projection::Orthographic;
             scene.camera.height = 2;
         }},
        {Mistake::TinyNear, [](Scene& scene) { scene.camera.nearPlane = tinyNearPlane; }},
        {Mistake::Affine, [](Scene& scene) { scene.draw.interpolation = Interpolation::Affine; }}};
    for (const auto& [mistake, edit] : cases) {
        Scene wrong = revealingScene(mistake);
        edit(wrong);
        const Image made = picture(revealingScene(mistake), mistake);
        EXPECT_GT(compareImages(made, picture(wrong, Mistake::None)).agreement(), 0.995)
            << mistakeTitle(mistake).str();
        EXPECT_LT(compareImages(made, picture(revealingScene(mistake), Mistake::None)).agreement(), 0.99)
            << mistakeTitle(mistake).str();
    }

    const Image upright = picture(shapeScene({}), Mistake::None);
    const Image flipped = picture(shapeScene({}), Mistake::YNotFlipped);
    int differing = 0;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            differing += glm::distance(upright.at(x, y).rgb(), flipped.at(x, size.y - 1 - y).rgb()) > 0.02;
    }
    EXPECT_LT(differing, 5);
}

TEST(EmptyPicture, SaysWhyAndMendsIt) {
    const auto moved = [](const Vec3& offset) {
        return [=](Scene& scene) { scene.objects[0].transforms.push_back(Transform::translate(offset)); };
    };
    const auto flat = [](double turn) {
        return [=](Scene& scene) {
            setShape(scene.objects[0], {.kind = ShapeKind::Plane});
            scene.objects[0].transforms = {Transform::rotate(turn, {0, 1, 0})};
        };
    };
    const std::vector<std::pair<Emptiness, std::function<void(Scene&)>>> cases{
        {Emptiness::Behind, moved({0, 0, 20})},
        {Emptiness::BeyondFar, moved({0, 0, -20})},
        {Emptiness::BeyondFar, moved({90, 0, -20})},
        {Emptiness::Aside, moved({9, 0, 0})},
        {Emptiness::BeforeNear, [](Scene& scene) { scene.camera.nearPlane = 8.5; }},
        {Emptiness::Inside,
         [](Scene& scene) {
             scene.camera = {.eye = {0, 0, 0.1}};
         }},
        {Emptiness::Culled, flat(180)},
        {Emptiness::EdgeOn, flat(90)},
        {Emptiness::EdgeOn,
         [](Scene& scene) {
             setShape(scene.objects[0], {.kind = ShapeKind::Triangle});
             scene.objects[0].transforms = {Transform::euler({37, 90, 11})};
         }},
        {Emptiness::NothingSent, [](Scene& scene) { scene.draw.progress = 0; }},
        {Emptiness::ZeroScale,
         [](Scene& scene) { scene.objects[0].transforms = {Transform::scale(Vec3(0))}; }},
        {Emptiness::TooSmall,
         [](Scene& scene) { scene.objects[0].transforms = {Transform::scale(Vec3(1e-4))}; }}};
    for (const auto& [why, spoil] : cases) {
        Scene scene = shapeScene({});
        spoil(scene);
        SCOPED_TRACE(emptinessText(why).str());
        EXPECT_EQ(pixelsCovered(scene), 0);
        EXPECT_EQ(whyEmpty(scene, makeChain(scene)), why);
        mend(scene);
        EXPECT_FALSE(validate(scene));
        EXPECT_GT(pixelsCovered(scene), 50);
    }
}

TEST(EmptyPicture, GlassShowsFromBehind) {
    Scene scene = shapeScene({.kind = ShapeKind::Plane});
    scene.objects[0].transforms = {Transform::rotate(180, {0, 1, 0})};
    scene.objects[0].opacity = 0.5;
    EXPECT_GT(pixelsCovered(scene), 50);
    EXPECT_EQ(whyEmpty(scene, makeChain(scene)), std::nullopt);
}

TEST(EmptyPicture, NeverContradictsTheRasteriser) {
    test::Dice dice(5);
    int empty = 0;
    for (int trial = 0; trial < 200; ++trial) {
        Scene scene = shapeScene({.kind = ShapeKind(dice.below(6)), .widthSegments = 6, .heightSegments = 4});
        scene.camera.projection = Projection(dice.below(3));
        scene.objects[0].transforms = {Transform::euler(dice.vector(180)),
                                       Transform::translate(dice.vector(7))};
        if (!whyEmpty(scene, makeChain(scene)))
            continue;
        ++empty;
        EXPECT_EQ(pixelsCovered(scene), 0) << trial;
        mend(scene);
        EXPECT_FALSE(validate(scene)) << trial;
        EXPECT_FALSE(whyEmpty(scene, makeChain(scene))) << trial;
    }
    EXPECT_GT(empty, 50);
}

TEST(Quiz, RecognisesTheMistakeBehindAnAnswer) {
    Scene scene = shapeScene({});
    scene.objects[0].transforms = {Transform::rotate(90, {0, 0, 1}), Transform::translate({3, 0, 0})};
    const auto& corners = scene.objects[0].mesh->data().positions;
    const Selection corner{0, Index(std::ranges::find(corners, Vec3(1, 1, 1)) - corners.begin())};
    const auto judged = [&](double x, double y) {
        return judgeVertex(
            scene, corner, Stage::World,
            {{x, 1, Claim::Kind::Number}, {y, 1, Claim::Kind::Number}, {1, 1, Claim::Kind::Number}});
    };
    EXPECT_TRUE(judged(2, 1).right);
    EXPECT_FALSE(judged(2, 2).right);
    const Claim zero{0, 1, Claim::Kind::Number};
    EXPECT_FALSE(judgeVertex(scene, corner, Stage::Ndc, {zero, zero}).right);
    ASSERT_FALSE(judged(-1, 4).causes.empty());
    EXPECT_TRUE(judged(-1, 4).causes[0].str().starts_with("Transforms multiplied in the order written"));
    EXPECT_TRUE(judged(4, -1).causes.at(0).str().starts_with("The wrong sense of rotation"));
    EXPECT_TRUE(judged(7, 7).causes.empty());

    // (2, 1, 1) is 5 from the eye; cot 20° / 5 is 0.5495.
    EXPECT_TRUE(judgeClick(scene, corner, {400 + 300 * 2 * 0.5495 + 8, 300 - 300 * 0.5495}).right);
    EXPECT_TRUE(judgeClick(scene, corner, {730, 465}).causes.at(0).str().starts_with("y not flipped"));

    // Seen from the left of it, the cube shows +z, and +y, which has turned to face −x.
    EXPECT_TRUE(judgeFaces(scene, 0, {0, 4}).right);
    EXPECT_TRUE(judgeFaces(scene, 0, {0}).causes.at(0).str().starts_with("nz as the facing test"));

    const std::vector<OrderChoice> choices = orderChoices(scene.objects[0]);
    ASSERT_EQ(choices.size(), 2U);
    for (const OrderChoice& choice : choices) {
        EXPECT_EQ(choice.judgement.right, choice.transforms == scene.objects[0].transforms);
        EXPECT_EQ(choice.judgement.causes.empty(), choice.judgement.right);
    }
    scene.objects[0].transforms[0] = Transform::rotate(90, {1, 0, 0}); // it commutes with a move along x
    EXPECT_TRUE(whyNotAskable(Hidden::Order, scene, {}));
}

std::string exerciseWords(const std::vector<Exercise::Line>& lines) {
    std::string words;
    for (const Exercise::Line& line : lines)
        words += line.words.str() + '\n';
    return words;
}

/// Every number in the words, in order.
std::vector<double> numbersIn(const std::vector<Exercise::Line>& lines) {
    std::vector<double> numbers;
    const QString words = QString::fromStdString(exerciseWords(lines)).replace("−", "-");
    for (const auto& match : QRegularExpression(R"((?<![\w.])-?\d+(\.\d+)?)").globalMatch(words))
        numbers.push_back(match.captured().toDouble());
    return numbers;
}

TEST(Exercises, TheKeyFollowsFromThePrintedTask) {
    std::set<std::string> different;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        SCOPED_TRACE(seed);
        const std::vector<Exercise> sheet = makeExercises(seed);
        std::string whole;
        for (const Exercise& exercise : sheet) {
            EXPECT_FALSE(validate(exercise.scene));
            whole += exerciseWords(exercise.task);
        }
        different.insert(whole);
        const auto expectKey = [&](std::size_t exercise, const std::vector<double>& expected) {
            const std::vector<double> key = numbersIn(sheet[exercise].answer);
            ASSERT_GE(key.size(), expected.size());
            for (std::size_t at = 0; at < expected.size(); ++at)
                EXPECT_NEAR(key[key.size() - expected.size() + at], expected[at], 6e-4)
                    << exercise << ' ' << at;
        };
        const Mat4 one(1);

        std::vector<double> n = numbersIn(sheet[0].task);
        const std::string task = exerciseWords(sheet[0].task);
        const Vec3 axis = Mat3(1)[task[task.find("about ") + 6] - 'x'];
        const Vec4 world = glm::translate(one, {n[4], n[5], n[6]}) *
                           glm::rotate(one, glm::radians(n[3]), axis) * glm::scale(one, {n[0], n[1], n[2]}) *
                           Vec4(n[7], n[8], n[9], 1);
        expectKey(0, {world.x, world.y, world.z});

        n = numbersIn(sheet[1].task);
        const Mat4 turn = glm::rotate(one, glm::radians(n[0]), {0, 0, 1}),
                   move = glm::translate(one, {n[1], n[2], n[3]});
        const Vec4 a = move * turn * Vec4(n[8], n[9], n[10], 1), b = turn * move * Vec4(n[8], n[9], n[10], 1);
        expectKey(1, {a.x, a.y, a.z, b.x, b.y, b.z});

        n = numbersIn(sheet[2].task);
        const Vec4 seen =
            glm::lookAt(Vec3(n[0], n[1], n[2]), {n[3], n[4], n[5]}, {0, 1, 0}) * Vec4(n[6], n[7], n[8], 1);
        expectKey(2, {seen.x, seen.y, seen.z});

        n = numbersIn(sheet[3].task);
        const Mat4 lens = glm::perspective(glm::radians(n[0]), n[3] / n[4], n[1], n[2]);
        const Vec3 pixel = glm::project(Vec3(n[5], n[6], n[7]), one, lens, Vec4(0, 0, n[3], n[4]));
        expectKey(3, {pixel.x, n[4] - pixel.y, pixel.z});

        n = numbersIn(sheet[4].task);
        const Vec3 p0(n[3], n[4], n[5]);
        const Vec3 normal = glm::cross(Vec3(n[6], n[7], n[8]) - p0, Vec3(n[9], n[10], n[11]) - p0);
        expectKey(4, {normal.z, glm::normalize(normal).z, -glm::dot(normal, p0)});
        EXPECT_NE(glm::dot(normal, p0), 0);

        n = numbersIn(sheet[5].task);
        const double t = (n[2] + n[3]) / (n[2] + n[3] - n[6] - n[7]);
        const Vec4 cut = glm::mix(Vec4(n[0], n[1], n[2], n[3]), Vec4(n[4], n[5], n[6], n[7]), t);
        expectKey(5, {t, cut.x, cut.y, -cut.w, cut.w});
        EXPECT_TRUE(t == 0.5 || t == 0.25);

        n = numbersIn(sheet[6].task);
        expectKey(6, {(n[0] + 1) * (n[1] + 1), 2, 2 * n[0] * n[1], 2, 2 * n[0]});

        n = numbersIn(sheet[7].task);
        expectKey(7, {n[3] * n[2] / (n[2] + n[5]), n[3] / 2});
    }
    EXPECT_EQ(different.size(), 100U);
}

} // namespace
} // namespace pipelens
