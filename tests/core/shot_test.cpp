#include "core/math/transforms.h"
#include "core/pipeline/guides/space_guides.h"
#include "core/pipeline/picking.h"
#include "core/pipeline/stage_space.h"
#include "core/pipeline/turning.h"
#include "tests/support/random_scene.h"

#include <gtest/gtest.h>

namespace pipelens {
namespace {

constexpr Vec2 shotSize(800, 600);

Vec2 placeInShot(const Shot& shot, const Vec3& position) {
    const Vec4 clip = shot.objects[0].pictureFromModel * point(position);
    return (Vec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * shot.size;
}

TEST(Stages, TheMotionNeverMirrorsAndEndsAsTheCamerasPicture) {
    test::Dice random(2);
    for (int round = 0; round < 40; ++round) {
        const auto scene = std::make_shared<const Scene>(test::randomScene(random));
        const Chain chain = makeChain(*scene);
        for (int step = 10; step <= 40; ++step)
            EXPECT_GT(glm::determinant(drawnFromViewAt(*scene, chain, step / 10.0)), 0) << step;
        const Mat3 halfWay(drawnFromViewAt(*scene, chain, 1.5));
        EXPECT_NEAR(glm::length(halfWay * Vec3(1, 2, 2)), 3, 1e-9);

        const Shot flattened =
            observerShot(scene, {.position = 5, .orbit = {30, 10, 2, {0.2, 0.1}}}, shotSize);
        const Vec3 screen = traceVertex(chain, 0, {0.1, 0.1, 0.1}).screen.value();
        EXPECT_LT(glm::distance(placeInShot(flattened, {0.1, 0.1, 0.1}), Vec2(screen)), 1e-6);
    }
}

TEST(Stages, TheObserverKeepsTheMeshInSightAndNeverJumps) {
    for (const double farPlane : {9.0, 1000.0}) {
        for (const Projection projection : {Projection::Perspective, Projection::Orthographic}) {
            Scene cube = shapeScene({});
            cube.camera.farPlane = farPlane;
            cube.camera.projection = projection;
            const auto scene = std::make_shared<const Scene>(cube);
            std::optional<Vec2> before;
            for (int step = 0; step <= 1000; ++step) {
                const Shot shot = observerShot(scene, {.position = step / 200.0}, shotSize);
                Bounds seen;
                for (const Vec3& position : scene->objects[0].mesh->data().positions)
                    seen.add({placeInShot(shot, position), 0});
                SCOPED_TRACE(testing::Message() << "far " << farPlane << " position " << step / 200.0);
                ASSERT_TRUE(seen.min.x > 0 && seen.min.y > 0 && seen.max.x < shotSize.x &&
                            seen.max.y < shotSize.y);
                ASSERT_GT(seen.radius(), 45);
                ASSERT_LT(glm::distance(before.value_or(Vec2(seen.max)), Vec2(seen.max)), 15);
                before = seen.max;
            }
        }
    }
}

TEST(Stages, AnOrthographicBoxOfNextToNoDepthOverflowsNothing) {
    Scene scene = shapeScene({});
    scene.camera.projection = Projection::Orthographic;
    scene.camera.nearPlane = 0;
    scene.camera.farPlane = 1e-300;
    scene.objects[0].transforms = {Transform::translate({0, 0, 1e15})};
    ASSERT_FALSE(validate(scene));
    EXPECT_TRUE(isFinite(makeChain(scene).glClipFromModel(0)));
}

TEST(Guides, AreFiniteAtEveryMoment) {
    test::Dice random(3);
    for (int round = 0; round < 60; ++round) {
        Scene scene = test::randomScene(random);
        scene.show.normals = scene.show.vertexNumbers = scene.show.edgeVectors = scene.show.sphereAngles =
            true;
        const ViewState view{(round % 11) / 2.0, {0, 1, 0}};
        const Guides guides =
            guidesFor(observerShot(std::make_shared<const Scene>(scene), view, shotSize, Diagram(round % 3)),
                      PanelKind::Wire);
        ASSERT_FALSE(guides.lines.empty());
        for (const Guides::Line& line : guides.lines) {
            for (const Vec3& p : line.points)
                ASSERT_TRUE(isFinite(point(p)));
        }
    }
}

TEST(Guides, ADiagramsHandlesLieWhereTheirValuesAre) {
    const auto scene = std::make_shared<const Scene>(shapeScene({}));
    for (const Diagram diagram : {Diagram::Side, Diagram::Top}) {
        const Shot shot = observerShot(scene, {}, shotSize, diagram);
        std::map<std::string, double> values;
        for (const Guides::Mark& mark : guidesFor(shot, PanelKind::Wire).marks) {
            if (mark.parameter != nullptr)
                values[mark.parameter] = handleValue(shot, mark.parameter, mark.at);
        }
        EXPECT_EQ(values,
                  (std::map<std::string, double>{{"camera.near", 2}, {"camera.far", 9}, {"camera.fov", 40}}));
    }
}

TEST(Picking, FindsTheNearestFaceAndOnlyVisibleVertices) {
    Scene cube = shapeScene({});
    cube.objects[0].transforms.clear();
    cube.cull = Cull::None;
    const Shot shot = cameraShot(std::make_shared<const Scene>(cube), {}, shotSize);
    const std::vector<Vec3>& positions = cube.objects[0].mesh->data().positions;
    const Selection middle = pick(shot, shotSize / 2.0 + Vec2(7, 3), 10, false).value();
    EXPECT_EQ(faceCentre(cube.objects[0].mesh->data(), middle.face.value()), Vec3(0, 0, 1));
    EXPECT_FALSE(middle.vertex);
    EXPECT_FALSE(pick(shot, {5, 5}, 10, true));

    const Vec2 backCorner = placeInShot(shot, {1, 1, -1});
    EXPECT_FALSE(pick(shot, backCorner, 10, false)->vertex);
    EXPECT_EQ(positions[pick(shot, backCorner, 10, true)->vertex.value()], Vec3(1, 1, -1));
    EXPECT_EQ(positions[pick(shot, placeInShot(shot, {1, 1, 1}) + 3.0, 10, false)->vertex.value()],
              Vec3(1, 1, 1));
}

TEST(Turning, TheCameraSeesTheTurnThatWasAskedFor) {
    Scene scene = shapeScene({});
    scene.camera.eye = {3, 4, 5};
    scene.objects[0].transforms.push_back(Transform::rotate(70, {1, 2, 3}));
    scene.objects[0].transforms.push_back(Transform::scale({-2, 2, 2}));
    const Mat3 turn(rotationY(25));
    const Vec3 expected = turn * Mat3(makeChain(scene).viewFromModel(0)) * Vec3(1, 2, 3);
    turnInViewSpace(scene, 0, turn);
    EXPECT_LT(glm::distance(Mat3(makeChain(scene).viewFromModel(0)) * Vec3(1, 2, 3), expected), 1e-9);
}

} // namespace
} // namespace pipelens
