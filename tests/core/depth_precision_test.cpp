#include "core/teach/depth_precision.h"

#include <glm/gtc/matrix_transform.hpp>
#include <gtest/gtest.h>

#include <random>

namespace pipelens {

TEST(DepthPrecision, StoredDepthIsWhatGlmsMatricesGive) {
    std::mt19937 random(4);
    std::uniform_real_distribution unit(0.0, 1.0);
    for (int round = 0; round < 200; ++round) {
        Camera camera;
        camera.projection = round % 2 == 0 ? Projection::Perspective : Projection::Orthographic;
        const double n = camera.nearPlane = 0.01 + unit(random);
        const double f = camera.farPlane = 2 + 500 * unit(random);
        const double distance = n + (f - n) * unit(random);
        const Mat4 matrix =
            round % 2 == 0 ? glm::perspective(1.0, 1.0, n, f) : glm::ortho(0.0, 1.0, 0.0, 1.0, n, f);
        const Vec4 clip = matrix * Vec4(0, 0, -distance, 1);
        const double depth = (clip.z / clip.w + 1) / 2;
        EXPECT_NEAR(storedDepth(camera, DepthFormat::Fixed24, distance), depth, 1e-12);
        EXPECT_NEAR(storedDepth(camera, DepthFormat::ReversedFloat, distance), 1 - depth, 1e-12);
    }
}

TEST(DepthPrecision, TheGapMovesTheStoredValueByOneStep) {
    const Camera camera;
    for (const double distance : {0.15, 1.0, 7.0, 60.0}) {
        const auto moved = [&](DepthFormat format) {
            return storedDepth(camera, format, distance + smallestGap(camera, format, distance));
        };
        const double depth = storedDepth(camera, DepthFormat::Fixed16, distance);
        EXPECT_NEAR((moved(DepthFormat::Fixed16) - depth) * 65535, 1, 1e-6);
        EXPECT_NEAR((moved(DepthFormat::Fixed24) - depth) * 16777215, 1, 1e-6);
        EXPECT_EQ(float(moved(DepthFormat::Float)), std::nextafter(float(depth), 2.0F));
        EXPECT_EQ(float(moved(DepthFormat::ReversedFloat)), std::nextafter(float(1 - depth), -1.0F));
    }
}

TEST(DepthPrecision, GapsByHand) {
    Camera camera;
    camera.farPlane = 1000;
    // d² / (n · 2^bits)
    EXPECT_NEAR(smallestGap(camera, DepthFormat::Fixed24, 100), 0.00596, 1e-5);
    EXPECT_NEAR(smallestGap(camera, DepthFormat::Float, 100), 0.00596, 1e-5);
    EXPECT_LT(smallestGap(camera, DepthFormat::ReversedFloat, 100), 2e-5);
    camera.nearPlane = 0.001;
    EXPECT_DOUBLE_EQ(smallestGap(camera, DepthFormat::Fixed16, 100), 900);
    camera.projection = Projection::Orthographic;
    EXPECT_NEAR(smallestGap(camera, DepthFormat::Fixed16, 100), 1000.0 / 65535, 1e-6);
}

TEST(DepthPrecision, TheProbeFindsThePlaneBehind) {
    Scene scene = closePlanesScene();
    ASSERT_FALSE(validate(scene));
    for (const auto vertex : {std::optional<Index>(), std::optional<Index>(0), std::optional<Index>(2)}) {
        const DepthProbe probe = probeDepth(scene, makeChain(scene), {.vertex = vertex});
        EXPECT_NEAR(probe.distance, 10, 0.1);
        EXPECT_NEAR(probe.gapToNeighbour.value_or(-1), 0.006, 1e-4);
    }
    Scene solid = scene;
    setShape(solid.objects[0], {.kind = ShapeKind::Cube});
    EXPECT_FALSE(probeDepth(solid, makeChain(solid), {}).gapToNeighbour);
    // The larger plane's corner has nothing in front of it.
    EXPECT_FALSE(probeDepth(scene, makeChain(scene), {.object = 1, .vertex = 0}).gapToNeighbour);
}

} // namespace pipelens
