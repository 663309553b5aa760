// The CPU rasteriser against real OpenGL, on seeded random passes.
#include "core/raster/inspect.h"
#include "core/raster/rasterizer.h"
#include "tests/support/numbers.h"
#include "tests/support/passes.h"
#include "ui/gl/image_decoding.h"
#include "ui/gl/offscreen.h"

#include <gtest/gtest.h>

namespace pipelens {
namespace {

class RandomPasses : public test::Dice {
public:
    using Dice::Dice;

    Rgba color() { return Rgba::of(vector(0.5) + 0.5); }

    /// Triangles of about `size`, around a camera that stands among them, half the time in a mirror.
    DrawCall soup(int triangles, double size) {
        std::vector<Vec3f> positions;
        std::vector<Vec3f> normals;
        std::vector<Rgba> colors;
        std::vector<Vec2f> uvs;
        for (int triangle = 0; triangle < triangles; ++triangle) {
            const Vec3 centre = vector(2);
            for (int corner = 0; corner < 3; ++corner) {
                positions.emplace_back(centre + vector(size));
                normals.emplace_back(vector(1));
                colors.push_back(color());
                uvs.emplace_back(vector(1.5));
            }
        }
        DrawCall call = test::callOf(positions, Vec4f(vector(0.2) + 0.8, 1));
        call.normals = makeBuffer(normals);
        call.colors = below(4) > 0 ? makeBuffer(colors) : nullptr;
        call.uvs = makeBuffer(uvs);
        call.viewFromModel = glm::translate(Mat4(1), Vec3(0, 0, -between(1.5, 4)));
        call.viewFromModel = glm::rotate(call.viewFromModel, between(0, 6), Vec3(1, 2, 3));
        call.viewFromModel = glm::scale(call.viewFromModel, Vec3(below(2) == 0 ? -1 : 1, 1, 1) + vector(0.3));
        call.normalMatrix = glm::transpose(glm::inverse(Mat3(call.viewFromModel)));
        const Mat4 projection = below(4) == 0 ? glm::ortho(-2.0, 2.0, -1.5, 1.5, 0.5, 5.0)
                                              : glm::perspective(1.0, 4.0 / 3, 0.5, 5.0);
        call.clipFromModel = projection * call.viewFromModel;
        call.cull = Cull(below(3));
        call.lighting = Lighting(below(3));
        return call;
    }

    TexturePtr texture() {
        Image image{below(2) == 0 ? Size(64, 32) : Size(37, 21), {}};
        for (int texel = 0; texel < image.size.x * image.size.y; ++texel)
            image.pixels.push_back(color());
        return makeTexture(image);
    }
};

using PassVariation = std::function<void(RandomPasses&, RenderPass&)>;

/// Every single pass has to reach `least`, and all together 99.9%.
void expectAgreement(int triangles, double size, const PassVariation& vary = {}, double least = 0.999) {
    ASSERT_TRUE(glAvailable());
    std::size_t covered = 0;
    std::size_t agreeing = 0;
    for (unsigned seed = 1; seed <= 12; ++seed) {
        RandomPasses random(seed);
        RenderPass pass =
            test::passOf({401, 300}, {random.soup(triangles, size), random.soup(triangles, size)});
        if (vary)
            vary(random, pass);
        const ImageComparison result =
            compareImages(rasterize(pass), toImage(renderWithGl(pass)), pass.background);
        EXPECT_GE(result.agreement(), least) << "seed " << seed << ", of " << result.covered;
        covered += result.covered;
        agreeing += result.agreeing;
    }
    EXPECT_GE(double(agreeing), 0.999 * double(covered));
    EXPECT_GT(covered, 20'000U);
    std::cout << agreeing << " of " << covered << " pixels agree\n";
}

PassVariation eachCall(const std::function<void(RandomPasses&, DrawCall&)>& vary) {
    return [vary](RandomPasses& random, RenderPass& pass) {
        for (DrawCall& call : pass.calls)
            vary(random, call);
    };
}

PassVariation texturedWith(Filter filter) {
    return eachCall([filter](RandomPasses& random, DrawCall& call) {
        call.texture = random.texture();
        call.filter = filter;
        call.flipV = random.below(2) == 0;
    });
}

PassVariation drawnAs(Primitive primitive) {
    return eachCall([primitive](RandomPasses& random, DrawCall& call) {
        call.primitive = primitive;
        call.pointSize = float(1 + random.below(8));
        call.lighting = Lighting::None;
    });
}

TEST(Agreement, TrianglesThroughTheNearPlane) {
    expectAgreement(40, 1.5);
}
TEST(Agreement, HugeTriangles) {
    expectAgreement(30, 30);
}
TEST(Agreement, SmallTriangles) {
    expectAgreement(3000, 0.08);
}
TEST(Agreement, SubpixelTriangles) {
    expectAgreement(30'000, 0.01);
}
TEST(Agreement, NearestTexels) {
    expectAgreement(40, 1.5, texturedWith(Filter::Nearest));
}
TEST(Agreement, BilinearTexels) {
    expectAgreement(40, 1.5, texturedWith(Filter::Bilinear));
}
TEST(Agreement, Mipmaps) {
    expectAgreement(100, 0.7, texturedWith(Filter::Mipmap));
}
TEST(Agreement, Points) {
    expectAgreement(500, 1, drawnAs(Primitive::Points));
}
// OpenGL leaves drivers some freedom with lines.
TEST(Agreement, Lines) {
    expectAgreement(60, 1, drawnAs(Primitive::Lines), 0.998);
}
TEST(Agreement, LineStrips) {
    expectAgreement(20, 1, drawnAs(Primitive::LineStrip), 0.998);
}

TEST(Agreement, Affine) {
    expectAgreement(40, 1.5, eachCall([](RandomPasses& random, DrawCall& call) {
                        call.interpolation = Interpolation::Affine;
                        call.texture = random.below(2) == 0 ? random.texture() : nullptr;
                    }));
}

TEST(Agreement, SecondClipVolume) {
    expectAgreement(60, 1.5, eachCall([](RandomPasses& random, DrawCall& call) {
                        call.cutBy = glm::perspective(0.8, 1.0, 2.0, 4.0) *
                                     glm::translate(Mat4(1), random.vector(0.5) - Vec3(0, 0, 3));
                    }));
}

TEST(Agreement, GlassOverABackground) {
    expectAgreement(30, 1.5, [](RandomPasses& random, RenderPass& pass) {
        pass.background = random.color();
        pass.background.a = std::uint8_t(random.below(256));
        pass.calls[1].color.a = float(random.between(0.1, 0.9));
    });
}

TEST(Agreement, DepthFormatsAndNoDepthTest) {
    expectAgreement(40, 1.5, [](RandomPasses& random, RenderPass& pass) {
        pass.depthFormat = DepthFormat(random.below(4));
        pass.calls[random.below(2)].depthTest = random.below(2) == 0;
    });
}

TEST(Agreement, PartsOfAnIndexList) {
    expectAgreement(40, 1.5, [](RandomPasses& random, RenderPass& pass) {
        std::vector<Index> indices(90);
        for (Index& index : indices)
            index = random.below(120);
        pass.calls[0].indices = makeBuffer(indices);
        pass.calls[0].count = 31;
        pass.calls[1] = pass.calls[0];
        pass.calls[1].first = 45;
        pass.calls[1].count = 1000;
    });
}

} // namespace
} // namespace pipelens
