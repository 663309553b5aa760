#include "core/pipeline/guides/transform_guides.h"
#include "core/scene/euler_pose.h"
#include "core/scene/ready_made.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

namespace pipelens {
namespace {

Transform posePerhapsLocked(test::Dice& dice, const EulerOrder& order, bool locked) {
    Transform pose = Transform::euler(dice.vector(180), order);
    if (locked)
        pose.vector.y = (order.axes[0] == order.axes[2] ? 0 : 90) - 180.0 * dice.below(2);
    return pose;
}

TEST(EulerPose, AnyChangeOfOrderKeepsTheOrientation) {
    test::Dice dice(4);
    for (const EulerOrder& from : EulerOrder::all()) {
        for (const EulerOrder& to : EulerOrder::all()) {
            Transform pose = posePerhapsLocked(dice, from, dice.below(2) == 0);
            const Mat4 before = matrixOf(pose);
            setEulerOrder(pose, to, true);
            EXPECT_LT(test::matrixGap(matrixOf(pose), before), 1e-9);
            EXPECT_LT(test::matrixGap(Mat4(gimbalsOf(pose)[2].after), before), 1e-9);
        }
    }
}

TEST(EulerPose, TheLockWarningNamesTheCombinationThatCounts) {
    test::Dice dice(5);
    for (int round = 0; round < 96; ++round) {
        const Transform pose = posePerhapsLocked(dice, EulerOrder::all()[round % 24], true);
        const bool sumCounts = gimbalLockWarning(pose).str() == "Gimbal lock: only φ + ψ counts.";
        Transform other = pose;
        other.vector += Vec3(25, 0, sumCounts ? -25 : 25);
        EXPECT_LT(test::matrixGap(matrixOf(other), matrixOf(pose)), 1e-9);
        other.vector.y += 20;
        EXPECT_TRUE(gimbalLockWarning(other).empty());
    }
}

TEST(EulerPose, TweensShareTheirEndsAndSlerpIsShorter) {
    test::Dice dice(6);
    for (const EulerOrder& order : EulerOrder::all()) {
        const Transform pose = posePerhapsLocked(dice, order, false);
        const Vec3 to = dice.vector(180);
        for (const Tween way : {Tween::Slerp, Tween::Angles}) {
            EXPECT_LT(test::matrixGap(tweenedRotation(pose, to, way, 0), matrixOf(pose)), 1e-9);
            EXPECT_LT(test::matrixGap(tweenedRotation(pose, to, way, 1), eulerMatrix(to, order)), 1e-9);
            double walked = 0;
            for (int step = 0; step < 200; ++step)
                walked += axisAngle(Mat3(glm::transpose(tweenedRotation(pose, to, way, step / 200.0)) *
                                         tweenedRotation(pose, to, way, (step + 1) / 200.0)))
                              .degrees;
            EXPECT_NEAR(tweenLength(pose, to, way), walked, 0.1);
        }
        EXPECT_LT(tweenLength(pose, to, Tween::Slerp), tweenLength(pose, to, Tween::Angles));
    }
}

TEST(EulerPose, TheBodyAxisStaysOnTheObjectAtEveryStage) {
    Scene scene = eulerRingScene();
    scene.objects[0].transforms.push_back(Transform::translate({0.2, 0.1, -0.3}));
    const auto shared = std::make_shared<const Scene>(scene);
    for (int quarter = 0; quarter <= 20; ++quarter) {
        const Shot shot = observerShot(shared, {quarter / 4.0}, {800, 600});
        Guides guides{shot.size};
        addEulerGuides(guides, shot);
        const auto axis = std::ranges::find(guides.lines, Ink::BodyX,
                                            [](const Guides::Line& line) { return line.stroke.ink; });
        ASSERT_NE(axis, guides.lines.end());
        const Pen pen(guides, shot.selectedPlace().pictureFromModel);
        const Vec2 origin = pen.place(Vec3(0)).value();
        EXPECT_LT(glm::distance(Vec2(axis->points[0]), origin), 1e-4);
        EXPECT_NEAR(glm::dot(glm::normalize(Vec2(axis->points[1]) - origin),
                             glm::normalize(pen.place({1, 0, 0}).value() - origin)),
                    1, 1e-6);
    }
}

} // namespace
} // namespace pipelens
