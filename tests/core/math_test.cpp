#include "core/math/euler.h"
#include "core/math/projection.h"
#include "core/math/transforms.h"
#include "tests/support/numbers.h"

#include <glm/gtc/matrix_transform.hpp>
#include <gtest/gtest.h>

#include <set>

namespace pipelens {
namespace {

using test::matrixGap;

TEST(Transforms, SinesAreExactAtRightAngles) {
    constexpr std::array<double, 4> sines{0, 1, 0, -1};
    for (int quarter = -40; quarter <= 40; ++quarter) {
        EXPECT_EQ(sinDegrees(90 * quarter), sines[(quarter + 40) % 4]);
        EXPECT_EQ(cosDegrees(90 * quarter), sines[(quarter + 41) % 4]);
    }
    EXPECT_FALSE(std::signbit(sinDegrees(180)));
    EXPECT_EQ(rotation(90, {0, 0, 7}) * Vec4(1, 0, 0, 1), Vec4(0, 1, 0, 1));
    EXPECT_EQ(rotation(37, {0, 3, 0}), rotationY(37));
}

TEST(Transforms, AgreeWithGlm) {
    test::Dice dice(1);
    const Mat4 one(1);
    for (int trial = 0; trial < 200; ++trial) {
        const double degrees = dice.between(-1000, 1000), radians = glm::radians(degrees);
        const Vec3 a = dice.vector(5), b = dice.vector(5), c = dice.vector(5);
        EXPECT_EQ(translation(a), glm::translate(one, a));
        EXPECT_EQ(scaling(a), glm::scale(one, a));
        EXPECT_LT(matrixGap(rotationX(degrees), glm::rotate(one, radians, {1, 0, 0})), 1e-13);
        EXPECT_LT(matrixGap(rotationY(degrees), glm::rotate(one, radians, {0, 1, 0})), 1e-13);
        EXPECT_LT(matrixGap(rotationZ(degrees), glm::rotate(one, radians, {0, 0, 1})), 1e-13);
        EXPECT_LT(matrixGap(rotation(degrees, a), glm::rotate(one, radians, a)), 1e-13);
        EXPECT_LT(matrixGap(lookAt(a, b, c), glm::lookAt(a, b, c)), 1e-12);
        const Mat4 model = translation(a) * scaling(b) * rotation(degrees, c);
        EXPECT_LT(matrixGap(normalMatrix(model), glm::transpose(glm::inverse(Mat3(model)))), 1e-8);
    }
}

TEST(Transforms, DegenerateInputStillGivesARotation) {
    EXPECT_EQ(rotation(30, Vec3(0)), Mat4(1));
    EXPECT_EQ(rotation(30, {1e-200, 0, 0}), rotationX(30));
    for (const Mat4& view : {lookAt(Vec3(1), Vec3(1), {0, 1, 0}), lookAt({0, 5, 0}, Vec3(0), {0, 1, 0}),
                             lookAt({1, 2, 3}, Vec3(0), Vec3(0))}) {
        EXPECT_LT(matrixGap(Mat3(view) * glm::transpose(Mat3(view)), Mat4(1)), 1e-14);
        EXPECT_NEAR(glm::determinant(view), 1, 1e-14);
    }
    EXPECT_EQ(normalMatrix(scaling({1, 1, 0})) * Vec3(0.6, 0, 0.8), Vec3(0, 0, 0.8));
}

TEST(Projection, AgreesWithGlmInEveryApi) {
    test::Dice dice(2);
    for (int trial = 0; trial < 100; ++trial) {
        const double fov = dice.between(5, 170), aspect = dice.between(0.3, 3), half = dice.between(0.1, 9);
        const double n = dice.between(0.01, 2), f = n + dice.between(1, 1000);
        const Mat4 ours = perspective(fov, aspect, n, f);
        const Mat4 zeroToOne = glm::perspectiveRH_ZO(glm::radians(fov), aspect, n, f);
        EXPECT_LT(matrixGap(ours, glm::perspectiveRH_NO(glm::radians(fov), aspect, n, f)), 1e-11);
        EXPECT_LT(matrixGap(apiFromOpenGl(Api::Direct3d) * ours, zeroToOne), 1e-11);
        EXPECT_LT(matrixGap(apiFromOpenGl(Api::Vulkan) * ours, scaling({1, -1, 1}) * zeroToOne), 1e-11);
        EXPECT_LT(matrixGap(orthographic(2 * half, aspect, n, f),
                            glm::orthoRH_NO(-half * aspect, half * aspect, -half, half, n, f)),
                  1e-11);
    }
}

TEST(Projection, EveryApiReachesTheSameScreen) {
    for (const Api api : {Api::OpenGl, Api::Direct3d, Api::Vulkan})
        EXPECT_EQ(screenFromNdc({800, 600}, api) * apiFromOpenGl(api) * Vec4(0.5, 0.5, -0.5, 1),
                  Vec4(600, 150, 0.25, 1));
}

TEST(Euler, NamesTwentyFourOrders) {
    std::set<std::string> names;
    for (const EulerOrder& order : EulerOrder::all()) {
        names.insert(order.name());
        EXPECT_EQ(EulerOrder::parse(order.name()), order);
    }
    EXPECT_EQ(names.size(), 24U);
    EXPECT_EQ(EulerOrder().name(), "ZXZ");
    for (const char* wrong : {"", "ZX", "ZXz", "ZZX", "ZXZX", "ABC"})
        EXPECT_FALSE(EulerOrder::parse(wrong)) << wrong;
}

TEST(Euler, TurnsAboutTheBodysAxesOrTheFixedOnes) {
    const Vec3 angles(25, -70, 140);
    for (const EulerOrder& order : EulerOrder::all()) {
        Mat4 body(1);
        for (int turn = 0; turn < 3; ++turn) {
            const Vec3 axis((order.intrinsic ? body : Mat4(1))[order.axes[turn]]);
            body = glm::rotate(Mat4(1), glm::radians(angles[turn]), axis) * body;
        }
        EXPECT_LT(matrixGap(eulerMatrix(angles, order), body), 1e-14) << order.name();
    }
}

TEST(Euler, AnglesComeBackInEveryOrderAtAndNearGimbalLock) {
    test::Dice dice(3);
    for (const EulerOrder& order : EulerOrder::all()) {
        std::vector<double> middles{0, 90, -90, 180, 1e-7, 90 - 1e-7, 1e-11, -90 + 1e-11};
        while (middles.size() < 30)
            middles.push_back(dice.between(-179, 179));
        for (const double middle : middles) {
            const Vec3 angles{dice.between(-179, 179), middle, dice.between(-179, 179)};
            const Mat4 matrix = eulerMatrix(angles, order);
            const Vec3 any = eulerAngles(matrix, order, dice.vector(400));
            EXPECT_LT(matrixGap(eulerMatrix(any, order), matrix), 1e-9) << order.name() << ' ' << middle;
            EXPECT_LE(std::max({std::abs(any.x), std::abs(any.y), std::abs(any.z)}), 180);
            const Vec3 same = eulerAngles(matrix, order, angles);
            for (int turn = 0; turn < 3; ++turn)
                EXPECT_NEAR(std::remainder(same[turn] - angles[turn], 360), 0, 1e-4)
                    << order.name() << ' ' << middle;
        }
    }
}

TEST(Euler, AtGimbalLockOnlyTheSumCounts) {
    EXPECT_LT(glm::distance(eulerAngles(rotationZ(50), {}, {10, 0, 20}), Vec3(20, 0, 30)), 1e-12);
    EXPECT_EQ(degreesFromGimbalLock({10, 180, 20}, {}), 0);
    EXPECT_EQ(degreesFromGimbalLock({10, -150, 20}, {}), 30);
    EXPECT_EQ(degreesFromGimbalLock({10, -80, 20}, {{0, 1, 2}, false}), 10);
}

TEST(Euler, AxisAndAngleComeBack) {
    test::Dice dice(4);
    for (const double degrees : {0.0, 1e-6, 30.0, 179.999, 180.0, 250.0}) {
        const Mat4 matrix = rotation(degrees, dice.vector(1));
        const AxisAngle found = axisAngle(matrix);
        EXPECT_NEAR(found.degrees, std::min(degrees, 360 - degrees), 1e-9);
        EXPECT_NEAR(glm::length(found.axis), 1, 1e-12);
        EXPECT_LT(matrixGap(rotation(found.degrees, found.axis), matrix), 1e-12);
    }
}

TEST(Euler, SlerpTurnsEvenlyTheShortWay) {
    const Mat4 start = eulerMatrix({10, 20, 30}, {});
    const Vec3 axis(1, 2, 3);
    for (const double t : {0.0, 0.25, 1.0})
        EXPECT_LT(matrixGap(slerp(start, rotation(240, axis) * start, t), rotation(-120 * t, axis) * start),
                  1e-13);
}

} // namespace
} // namespace pipelens
