#include "core/pipeline/submit.h"
#include "core/raster/inspect.h"
#include "core/raster/rasterizer.h"
#include "tests/support/passes.h"
#include "ui/gl/gl_renderer.h"
#include "ui/gl/image_decoding.h"
#include "ui/gl/offscreen.h"

#include <QBuffer>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <gtest/gtest.h>

namespace pipelens {
namespace {

using namespace test;

class GlRendererTest : public testing::Test {
protected:
    void SetUp() override {
        context.setFormat(glFormat());
        surface.setFormat(glFormat());
        surface.create();
        ASSERT_TRUE(context.create() && context.makeCurrent(&surface));
        target = std::make_unique<QOpenGLFramebufferObject>(64, 64,
                                                            QOpenGLFramebufferObject::CombinedDepthStencil);
        renderer = std::make_unique<GlRenderer>();
    }

    Image drawn(const RenderPass& pass, QPoint at = {}, int samples = 0) {
        EXPECT_TRUE(renderer->draw(pass, target->handle(), {at, QSize(pass.size.x, pass.size.y)}, samples));
        EXPECT_EQ(context.functions()->glGetError(), GLenum(GL_NO_ERROR));
        return toImage(target->toImage());
    }

    std::vector<GlCall> callsNamed(const QString& start) {
        std::vector<GlCall> found = renderer->calls();
        std::erase_if(found, [&](const GlCall& call) { return !call.text().startsWith(start); });
        return found;
    }

    QOffscreenSurface surface;
    QOpenGLContext context;
    std::unique_ptr<QOpenGLFramebufferObject> target;
    std::unique_ptr<GlRenderer> renderer;
};

TEST_F(GlRendererTest, TouchesOnlyItsRectangle) {
    for (const int samples : {0, 4}) {
        for (const DepthFormat format :
             {DepthFormat::Fixed24, DepthFormat::Fixed16, DepthFormat::ReversedFloat}) {
            drawn(passOf({64, 64}, {squareCall(1, -0.9F, {1, 0, 0, 1})}));
            RenderPass inset = passOf({16, 8}, {squareCall(0.5F, 0, {0, 1, 0, 1})});
            inset.background = pureBlue;
            inset.depthFormat = format;
            const Image image = drawn(inset, {40, 4}, samples);
            EXPECT_EQ(std::ranges::count(image.pixels, pureRed), 64 * 64 - 16 * 8);
            EXPECT_EQ(std::ranges::count(image.pixels, pureGreen), 8 * 4);
            EXPECT_EQ(image.at(40, 59), pureBlue);
        }
    }
}

TEST_F(GlRendererTest, ClosePlanesFightAsTheDepthFormatSays) {
    const auto wrong = [&](DepthFormat format, double nearPlane) {
        return std::ranges::count(drawn(closePlanes(format, nearPlane, 0.1)).pixels, pureGreen);
    };
    EXPECT_GT(wrong(DepthFormat::Fixed16, 0.1), 500);
    EXPECT_LT(wrong(DepthFormat::Fixed16, 10), 10);
    EXPECT_LT(wrong(DepthFormat::Fixed24, 0.1), 10);
    EXPECT_GT(wrong(DepthFormat::Float, 0.001), 500);
    EXPECT_EQ(wrong(DepthFormat::ReversedFloat, 0.001) < 10, renderer->hasClipControl());
}

TEST_F(GlRendererTest, ListsTheCallsThatDrewTheObjects) {
    RenderPass pass = passOf({64, 64}, {squareCall(1, 0), callOf({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}})});
    pass.calls[0].object = 3;
    pass.calls[0].cull = Cull::Front;
    pass.calls[0].clipFromModel[3].x = 0.25;
    pass.calls[1].object = -1;
    for (int frame = 0; frame < 2; ++frame) {
        drawn(pass);
        const auto draws = callsNamed("glDraw");
        ASSERT_EQ(draws.size(), 1U);
        EXPECT_EQ(draws[0].text(), "glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_INT, 0)");
        EXPECT_EQ(draws[0].object, 3);
        EXPECT_EQ(callsNamed("glCullFace(GL_FRONT)").at(0).topic, GlTopic::Cull);
        EXPECT_EQ(callsNamed("glUniformMatrix4fv").at(0).values.at(12), 0.25F);
        EXPECT_TRUE(callsNamed("glBufferData(GL_ARRAY_BUFFER, 48, position").at(0).setup);
        EXPECT_EQ(callsNamed("glLinkProgram").size(), 1U);
    }
}

TEST_F(GlRendererTest, FreesBuffersThatNobodyHolds) {
    const DrawCall kept = squareCall(1, 0.5F);
    for (int frame = 0; frame < 20; ++frame) {
        const float z = frame % 2 == 0 ? 0 : 0.9F;
        const Image image = drawn(passOf({64, 64}, {kept, squareCall(1, z, {1, 0, 0, 1})}));
        EXPECT_EQ(image.at(5, 5), frame % 2 == 0 ? pureRed : pureWhite);
        EXPECT_EQ(renderer->uploadCount(), 6U);
    }
}

TEST_F(GlRendererTest, TheLastGoodShaderDrawsWhileAnErrorShowsAtItsLine) {
    RenderPass pass = passOf({64, 64}, {squareCall(1, 0.5F), squareCall(0.2F, 0)});
    pass.calls[1].object = -1;
    pass.shaders.fragment =
        "// mine\r\n#version 330 core\r\nout vec4 c;\r\nvoid main() { c = vec4(0, 1, 0, 1); }";
    EXPECT_EQ(drawn(pass).at(5, 5), pureGreen);
    EXPECT_EQ(drawn(pass).at(32, 32), pureWhite);
    EXPECT_TRUE(renderer->shaderErrors().empty());

    for (const char* head : {"#version 330 core", "// no version"}) {
        pass.shaders.fragment = head + std::string("\nout vec4 c;\nvoid main() {\n    c = missing;\n}\n");
        pass.calls[0].lighting = Lighting::Smooth; // needs a program that was not made before
        EXPECT_EQ(drawn(pass).at(5, 5), pureGreen);
        ASSERT_FALSE(renderer->shaderErrors().empty());
        EXPECT_EQ(renderer->shaderErrors()[0].stage, ShaderStage::Fragment);
        EXPECT_EQ(renderer->shaderErrors()[0].line, 4);
        EXPECT_TRUE(renderer->shaderErrors()[0].message.contains("missing"));
    }

    pass.shaders.fragment =
        "#version 330 core\nin vec4 texCoord;\nout vec4 c;\nvoid main() { c = texCoord; }";
    EXPECT_EQ(drawn(pass).at(5, 5), pureGreen);
    EXPECT_EQ(renderer->shaderErrors().at(0).stage, ShaderStage::Link);

    pass.shaders = builtInShaders();
    pass.calls[0].lighting = Lighting::None;
    EXPECT_EQ(drawn(pass).at(5, 5), pureWhite);
    EXPECT_TRUE(renderer->shaderErrors().empty());
}

TEST_F(GlRendererTest, ATextureTooLargeForTheGpuStartsFromAMipmap) {
    GLint longest = 0;
    context.functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest);
    RenderPass pass = passOf({64, 64}, {squareCall(1, 0)});
    pass.calls[0].texture = makeTexture({{2 * longest, 2}, std::vector(4 * longest, pureBlue)});
    EXPECT_EQ(drawn(pass).at(9, 9), pureBlue);
    EXPECT_EQ(renderer->uploadedSize(*pass.calls[0].texture), Size(longest, 1));
}

TEST_F(GlRendererTest, AnExportLeavesTheCurrentContextCurrent) {
    EXPECT_FALSE(renderWithGl(passOf({4, 4}, {})).isNull());
    EXPECT_EQ(QOpenGLContext::currentContext(), &context);
}

TEST(ShaderLog, FindsTheLineInEachDriversStyle) {
    for (const char* log :
         {"0:12(5): error: bad\n", "0(3) : warning C7050: odd\n0(12) : bad", "ERROR: 0:12: bad"})
        EXPECT_EQ(parseShaderLog(ShaderStage::Vertex, log), (ShaderErrors{{ShaderStage::Vertex, 12, "bad"}}));
}

TEST(OffscreenGl, TilesJoinWithoutSeams) {
    DrawCall points = callOf({}, {1, 0, 0, 1});
    std::vector<Vec3f> positions;
    positions.reserve(1000);
    for (int step = 0; step < 1000; ++step)
        positions.emplace_back(step / 512.0 - 0.99, step % 2 - 0.51, 0);
    points.positions = makeBuffer(positions);
    points.count = positions.size();
    points.primitive = Primitive::Points;
    points.pointSize = 15;
    DrawCall sheet = squareCall(0.95F, 0.5F);
    sheet.colors = makeBuffer<Rgba>({pureRed, pureGreen, pureBlue, pureWhite});
    RenderPass pass = passOf({16384, 40}, {sheet, points});
    EXPECT_GE(compareImages(rasterize(pass), toImage(renderWithGl(pass))).agreement(), 0.9999);

    pass.size = {40, 16384};
    for (DrawCall& call : pass.calls)
        call.clipFromModel = fromRows({0, 1, 0, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1});
    EXPECT_GE(compareImages(rasterize(pass), toImage(renderWithGl(pass))).agreement(), 0.9999);
}

TEST(OffscreenGl, ADenseMeshIsWholeAndItsOutlineSmoothed) {
    const auto scene = std::make_shared<const Scene>(
        shapeScene({.kind = ShapeKind::Torus, .widthSegments = 400, .heightSegments = 210}));
    const RenderPass pass = barePass(scene, {200, 150});
    EXPECT_GT(compareImages(rasterize(pass), toImage(renderWithGl(pass))).agreement(), 0.999);
    const Image smoothed = toImage(renderWithGl(pass, 4));
    EXPECT_GT(compareImages(rasterize(pass, 2), smoothed).agreement(), 0.95);
    EXPECT_GT(std::ranges::count_if(smoothed.pixels, [](Rgba pixel) { return pixel.a % 255 != 0; }), 100);

    // Doubled, this takes two tiles, and the second holds part of the mesh.
    RenderPass wide = pass;
    wide.size = {3800, 150};
    EXPECT_GT(compareImages(rasterize(wide, 2), toImage(renderWithGl(wide, 4))).agreement(), 0.95);
}

TEST(OffscreenGl, VRunsUpTheImageUnlessFlipped) {
    RenderPass pass = passOf({2, 2}, {squareCall(1, 0)});
    const Image picture{{2, 2}, {pureRed, pureGreen, pureBlue, pureWhite}};
    pass.calls[0].texture = makeTexture(picture);
    EXPECT_EQ(toImage(renderWithGl(pass)).pixels, picture.pixels);
    pass.calls[0].flipV = true;
    EXPECT_EQ(toQImage(rasterize(pass)).pixelColor(0, 0), QColor(Qt::blue));
}

QByteArray encodedAs(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

TEST(DecodeTexture, TurnsAPhotographUpright) {
    QImage photo(32, 16, QImage::Format_RGB32);
    for (int pixel = 0; pixel < 32 * 16; ++pixel)
        photo.setPixelColor(pixel % 32, pixel / 32, pixel % 32 < 16 ? Qt::white : Qt::black);
    // An EXIF block whose one entry is orientation 6: turn a quarter clockwise.
    const auto exif =
        QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
    const auto texture = decodeTexture(encodedAs(photo, "jpeg").insert(2, exif));
    ASSERT_TRUE(texture);
    const Image& image = (*texture)->levels[0];
    ASSERT_EQ(image.size, Size(16, 32));
    EXPECT_GT(image.at(8, 4).r, 240);
    EXPECT_LT(image.at(8, 28).r, 15);
}

TEST(DecodeTexture, LaysTransparentPartsOnWhite) {
    QImage image(2, 1, QImage::Format_ARGB32);
    image.setPixelColor(0, 0, QColor(0, 0, 0, 0));
    image.setPixelColor(1, 0, Qt::red);
    const auto texture = decodeTexture(encodedAs(image, "png"));
    ASSERT_TRUE(texture);
    EXPECT_EQ((*texture)->levels[0].pixels, (std::vector{pureWhite, pureRed}));
}

TEST(DecodeTexture, LoadsAnImagePastQtsOwnLimit) {
    QImage image(8200, 4100, QImage::Format_RGB32);
    image.fill(Qt::white);
    const auto texture = decodeTexture(encodedAs(image, "jpeg"));
    ASSERT_TRUE(texture);
    EXPECT_EQ((*texture)->levels[0].at(8199, 4099), pureWhite);
}

TEST(DecodeTexture, SaysWhatIsWrong) {
    const auto cause = [](const QByteArray& bytes) {
        const auto texture = decodeTexture(bytes);
        return texture ? QString() : QString::fromStdString(texture.problem().text().str());
    };
    EXPECT_TRUE(cause("P6 16385 10 255\n").contains("16384×8192"));
    EXPECT_TRUE(cause("P6 9000 9000 255\n").contains("9000×9000"));
    EXPECT_TRUE(cause("P6 10 10 255\nabc").contains("cut short"));
    EXPECT_TRUE(cause("v 0 0 0").contains("not an image"));
    EXPECT_TRUE(cause({}).contains("not an image"));
}

} // namespace
} // namespace pipelens
