#include "core/raster/forward_mapping.h"
#include "core/raster/inspect.h"
#include "core/raster/rasterizer.h"
#include "tests/support/passes.h"

#include <gtest/gtest.h>

#include <random>
#include <thread>

namespace pipelens {
namespace {

using namespace test;

int pixelsOf(const Image& image, Rgba color) {
    return int(std::ranges::count(image.pixels, color));
}

/// A sheet of triangles wider than the picture, wound either way. Half its vertices sit on pixel centres.
DrawCall jitteredSheet(std::mt19937& random, int cells, int pixels) {
    std::vector<Vec3f> positions;
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            const Vec2 jitter(double(random() % 400) / 1000, double(random() % 400) / 1000);
            Vec2 at = (Vec2(column, row) + jitter) / double(cells) * 3.0 - 1.6;
            if (random() % 2 == 0 && pixels > 8 * cells)
                at = (glm::floor(at * (pixels / 2.0)) + 0.5) / (pixels / 2.0);
            positions.emplace_back(at, 0);
        }
    }
    std::vector<Index> indices;
    for (int cell = 0; cell < cells * cells; ++cell) {
        const Index low = cell / cells * (cells + 1) + cell % cells;
        const Index high = low + cells + 1;
        indices.insert(indices.end(), {low, low + 1, high + 1, low, high, high + 1});
    }
    DrawCall call = callOf(positions);
    call.count = indices.size();
    call.indices = makeBuffer(indices);
    return call;
}

DrawCall texturedSquare(Size texels) {
    DrawCall call = squareCall(0.5F, 0);
    call.texture = makeTexture({texels, std::vector(std::size_t(texels.x) * texels.y, pureGreen)});
    return call;
}

TEST(Rasterizer, CoversSharedEdgesExactlyOnce) {
    std::mt19937 random(7);
    for (const int cells : {3, 5, 7, 15, 40, 150}) {
        const OverdrawImage result = overdrawImage(passOf({128, 128}, {jitteredSheet(random, cells, 128)}));
        EXPECT_EQ(result.coveredPixels, 128U * 128) << cells;
        EXPECT_EQ(result.most, 1U) << cells;
    }
}

TEST(Rasterizer, GivesCentresOnAnEdgeToTheTriangleRightOfOrAboveIt) {
    // The square's sides run through the centres of columns and rows 1 and 6.
    const Image image = rasterize(passOf({8, 8}, {squareCall(0.625F, 0)}));
    EXPECT_EQ(pixelsOf(image, pureWhite), 25);
    EXPECT_EQ(image.at(1, 6), pureWhite);
    EXPECT_EQ(image.at(5, 2), pureWhite);
}

TEST(Rasterizer, SupersamplingAveragesAndKeepsLinesAPixelWide) {
    EXPECT_EQ(rasterize(passOf({2, 2}, {squareCall(0.5F, 0)}), 2).pixels,
              std::vector(4, Rgba{64, 64, 64, 64}));
    RenderPass colored = passOf({2, 2}, {squareCall(0.5F, 0, {0.8F, 0.4F, 0, 1})});
    colored.background = {0, 40, 200, 255};
    EXPECT_EQ(rasterize(colored, 4).at(1, 0), (Rgba{51, 56, 150, 255}));
    DrawCall line = callOf({{-1, 0.125F, 0}, {1, 0.125F, 0}});
    line.primitive = Primitive::Lines;
    const Image image = rasterize(passOf({8, 8}, {line}), 4);
    EXPECT_EQ(image.at(4, 3), pureWhite);
    EXPECT_EQ(pixelsOf(image, {}), 56);
}

TEST(Rasterizer, ClosePlanesFightUntilTheDepthBufferTellsThemApart) {
    // At a distance of 100, one step of an n-bit buffer is 100² / (near · 2ⁿ).
    const auto wrong = [](DepthFormat format, double nearPlane, double gap) {
        return pixelsOf(rasterize(closePlanes(format, nearPlane, gap)), pureGreen);
    };
    EXPECT_GT(wrong(DepthFormat::Fixed16, 0.1, 0.1), 500);
    EXPECT_LT(wrong(DepthFormat::Fixed16, 10, 0.1), 10);
    EXPECT_LT(wrong(DepthFormat::Fixed24, 0.1, 0.1), 10);
    EXPECT_GT(wrong(DepthFormat::Fixed24, 0.001, 0.1), 500);
    EXPECT_GT(wrong(DepthFormat::Float, 0.001, 0.1), 500);
    EXPECT_LT(wrong(DepthFormat::ReversedFloat, 0.001, 0.1), 10);
}

TEST(Rasterizer, DrawsTheRestWhenMatricesOrCoordinatesAreBroken) {
    const double infinity = std::numeric_limits<double>::infinity();
    for (const double bad : {0.0, 1e-40, 1e38, 1e300, infinity, -infinity, std::nan("")}) {
        for (int entry = 0; entry <= 16; ++entry) {
            DrawCall call = texturedSquare({5, 3});
            call.uvs = makeBuffer<Vec2f>({{bad, 0}, {1, 0}, {1, -bad}, {0, 1}});
            call.primitive = Primitive(entry % 4);
            if (entry == 16)
                call.clipFromModel = Mat4(bad);
            else
                call.clipFromModel[entry / 4][entry % 4] = bad;
            DrawCall last = squareCall(0.5F, 0, {1, 0, 0, 1});
            last.depthTest = false;
            const RenderPass pass = passOf({16, 16}, {DrawCall(), call, last});
            EXPECT_EQ(pixelsOf(rasterize(pass), pureRed), 64);
            EXPECT_EQ(pixelsOf(mapForward(pass).image, pureRed), 64);
        }
    }
}

TEST(Rasterizer, GivesTheSamePictureOnSeveralThreadsAtOnce) {
    const RenderPass pass = closePlanes(DepthFormat::Fixed16, 0.1, 0.1);
    Image other;
    std::thread thread([&] { other = rasterize(pass, 4); });
    const Image mine = rasterize(pass, 4);
    thread.join();
    EXPECT_EQ(mine.pixels, other.pixels);
    EXPECT_LT(pixelsOf(mine, {}), 64 * 64);
}

TEST(PixelHistory, HasTheNumbersWorkedByHand) {
    // w = 1 + z, so the corners are at (−1, −1), (1, −1) and (−1, 1) with w = 1, 2 and 4.
    DrawCall call = callOf({{-1, -1, 0}, {2, -2, 1}, {-4, 4, 3}}, {1, 0, 0, 1});
    call.clipFromModel = fromRows({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 1, 1});
    call.uvs = makeBuffer<Vec2f>({{0, 0}, {1, 0}, {0, 1}});
    const auto history = pixelHistory(passOf({2, 2}, {call, squareCall(1, 0.9F, {0, 0, 1, 1})}), 0, 1);

    ASSERT_EQ(history.size(), 2U);
    const Fragment& first = history[0];
    EXPECT_LT(glm::distance(first.weights, Vec3(0.5, 0.25, 0.25)), 1e-6);
    EXPECT_NEAR(first.inverseW, 11.0 / 16, 1e-6);
    EXPECT_LT(glm::distance(first.perspectiveWeights, Vec3(8, 2, 1) / 11.0), 1e-6);
    EXPECT_LT(glm::distance(first.uv.value_or(Vec2(9)), Vec2(2, 1) / 11.0), 1e-6);
    EXPECT_NEAR(first.depth, 0.5 * 0.5 + 0.25 * 0.75 + 0.25 * 0.875, 1e-6);
    EXPECT_EQ(first.depthBefore, 1);
    EXPECT_TRUE(first.passed);

    const Fragment& second = history[1];
    EXPECT_EQ(second.call, 1U);
    EXPECT_FALSE(second.passed);
    EXPECT_EQ(second.depthBefore, first.depth);
    EXPECT_EQ(second.color, pureBlue);
    EXPECT_EQ(second.result, pureRed);
}

TEST(PixelHistory, WeighsTheWholeTriangleWhereItIsClipped) {
    const auto history = pixelHistory(passOf({1, 1}, {callOf({{-2, -2, 0}, {6, -2, 0}, {-2, 14, 0}})}), 0, 0);
    ASSERT_EQ(history.size(), 1U);
    EXPECT_LT(glm::distance(history[0].weights, Vec3(0.625, 0.25, 0.125)), 1e-6);
}

TEST(PixelHistory, EndsInThePicturesColourAndCountsTheOverdraw) {
    RenderPass pass = closePlanes(DepthFormat::Fixed16, 0.1, 1);
    pass.calls.push_back(squareCall(0.3F, -0.5F, {0, 0, 1, 0.5F}));
    const Image image = rasterize(pass);
    const OverdrawImage overdraw = overdrawImage(pass);
    EXPECT_EQ(overdraw.most, 3U);
    for (int pixel = 0; pixel < 64 * 64; pixel += 7) {
        const auto history = pixelHistory(pass, pixel % 64, pixel / 64);
        ASSERT_EQ(history.size(), overdraw.counts[pixel]);
        ASSERT_EQ(history.empty() ? Rgba() : history.back().result, image.pixels[pixel]);
    }
    EXPECT_TRUE(pixelHistory(pass, 64, 0).empty());
}

TEST(DepthImage, IsStretchedToTheDepthsPresent) {
    RenderPass pass = passOf({8, 8}, {squareCall(0.75F, 0.5F), squareCall(0.25F, 0.25F)});
    for (const DepthFormat format : {DepthFormat::Fixed24, DepthFormat::ReversedFloat}) {
        pass.depthFormat = format;
        const DepthImage result = depthImage(pass);
        EXPECT_NEAR(result.nearest, format == DepthFormat::Fixed24 ? 0.625 : 0.375, 1e-6);
        EXPECT_NEAR(result.farthest, format == DepthFormat::Fixed24 ? 0.75 : 0.25, 1e-6);
        EXPECT_EQ(pixelsOf(result.image, pureWhite), 4);
        EXPECT_EQ(pixelsOf(result.image, {51, 51, 51, 255}), 32);
    }
}

TEST(CompareImages, CountsCoveredPixelsWithinTwoLevels) {
    const Image first{{4, 1}, {{}, pureRed, pureRed, {}}};
    const ImageComparison result =
        compareImages(first, {{4, 1}, {{}, {253, 0, 0, 255}, {252, 0, 0, 255}, pureRed}});
    EXPECT_EQ(result.covered, 3U);
    EXPECT_EQ(result.agreeing, 1U);
    EXPECT_EQ(compareImages(first, {}).agreement(), 0);
}

TEST(ForwardMapping, ASmallImageLeavesHolesAndALargeOneRepeatsHits) {
    const ForwardMapping coarse = mapForward(passOf({64, 64}, {texturedSquare({10, 10})}));
    EXPECT_EQ(coarse.inverseLookups, 32U * 32);
    EXPECT_EQ(coarse.thrown, 100U);
    EXPECT_EQ(coarse.repeatedHits, 0U);
    EXPECT_EQ(coarse.holes, 32U * 32 - 100);
    EXPECT_EQ(pixelsOf(coarse.image, pureGreen), 100);
    EXPECT_EQ(pixelsOf(coarse.image, holeColor), 32 * 32 - 100);

    const RenderPass pass = passOf({64, 64}, {texturedSquare({512, 256})});
    const ForwardMapping fine = mapForward(pass);
    EXPECT_EQ(fine.thrown, 512U * 256);
    EXPECT_EQ(fine.holes, 0U);
    EXPECT_EQ(fine.repeatedHits, 512U * 256 - 32 * 32);
    EXPECT_EQ(mapForward(pass, 2).thrown, 128U * 64);
}

TEST(ForwardMapping, AnImageRepeatedThousandsOfTimesIsThrownFromAMipmap) {
    DrawCall call = texturedSquare({1024, 1024});
    call.uvs = makeBuffer<Vec2f>({{0, 0}, {4096, 0}, {4096, 1}, {0, 1}});
    const ForwardMapping result = mapForward(passOf({64, 64}, {call}));
    EXPECT_GT(result.level, 0);
    EXPECT_EQ(result.thrown, (4096ULL * 1024 * 1024) >> 2 * result.level);
    EXPECT_EQ(result.holes, 0U);
}

TEST(ForwardMapping, CountsAsThrowingEachTexelByItselfDoes) {
    DrawCall call = texturedSquare({150, 40});
    call.clipFromModel = glm::perspective(1.0, 1.0, 0.1, 9.0) * glm::translate(Mat4(1), Vec3(0, 0, -1.6)) *
                         glm::rotate(Mat4(1), 0.9, Vec3(1, 2, 0.7));
    const RenderPass pass = passOf({100, 100}, {call});
    Image unhit = rasterize(pass);
    const Image covered = unhit;
    double repeated = 0;
    for (int texel = 0; texel < 150 * 40; ++texel) {
        const int row = texel / 150;
        const Vec4 clip =
            call.clipFromModel * Vec4((texel % 150 + 0.5) / 150 - 0.5, (row + 0.5) / 40 - 0.5, 0, 1);
        const int pixel = int(50 - 50 * clip.y / clip.w) * 100 + int(50 + 50 * clip.x / clip.w);
        repeated += covered.pixels[pixel] == pureGreen && unhit.pixels[pixel] == Rgba();
        unhit.pixels[pixel] = {};
    }
    const ForwardMapping result = mapForward(pass);
    EXPECT_GT(result.holes, 100U);
    EXPECT_NEAR(double(result.holes), pixelsOf(unhit, pureGreen), 1);
    EXPECT_NEAR(double(result.repeatedHits), repeated, 1);
    EXPECT_EQ(result.thrown, result.inverseLookups - result.holes + result.repeatedHits + result.hidden);
}

} // namespace
} // namespace pipelens
