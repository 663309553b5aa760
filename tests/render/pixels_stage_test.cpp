#include "core/pipeline/submit.h"
#include "core/raster/rasterizer.h"
#include "core/teach/depth_precision.h"
#include "ui/gl/image_decoding.h"
#include "ui/gl/offscreen.h"
#include "ui/paint/builtin_textures.h"
#include "ui/paint/panel_picture.h"
#include "ui/paint/pixels/pixel_views.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>
#include <QSvgRenderer>
#include <gtest/gtest.h>

namespace pipelens {
namespace {

Scene plainPixelsScene() {
    Scene scene = shapeScene({});
    scene.pixels.edges = scene.pixels.centres = false;
    return scene;
}

PanelRequest pixelsRequest(const Scene& scene, Panel panel, const ViewState& view = {.position = 6}) {
    return {std::make_shared<const Scene>(scene), view, panel, {640, 480}, 1, Theme::of(Theme::Kind::Light)};
}

QImage paintedPixels(const PanelRequest& request) {
    QImage image(request.size.toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    composePanel(request).paint(painter);
    return image;
}

RenderPass passAt(const Scene& scene, Size size) {
    return solidPass(cameraShot(std::make_shared<const Scene>(scene), {}, size), size);
}

/// How many of the places, given in a cell's own 0…1, do not have their cell's colour.
int wrongCells(const QImage& picture, const Image& cells, const std::vector<Vec2>& places, int zoom = 1) {
    const double side = double(zoom) * picture.width() / cells.size.x;
    const Size skipped = cells.size * (zoom - 1) / (2 * zoom);
    int wrong = 0;
    for (int y = 0; y < cells.size.y / zoom; ++y) {
        for (int x = 0; x < cells.size.x / zoom; ++x) {
            const Rgba cell = cells.at(x + skipped.x, y + skipped.y);
            const QColor wanted =
                cell.a == 0 ? Theme::of(Theme::Kind::Light).paper : QColor(cell.r, cell.g, cell.b);
            for (const Vec2& place : places) {
                const QColor found = picture.pixelColor(int((x + place.x) * side), int((y + place.y) * side));
                wrong +=
                    std::abs(found.red() - wanted.red()) > 2 || std::abs(found.green() - wanted.green()) > 2;
            }
        }
    }
    return wrong;
}

/// The share of the front plane through which the one behind shows.
double fightingShare(const Image& picture) {
    int fighting = 0;
    for (int y = 70; y < 230; ++y) {
        for (int x = 120; x < 280; ++x)
            fighting += picture.at(x, y).r > 200;
    }
    return fighting / (160.0 * 160);
}

} // namespace

TEST(PixelsStage, EveryPanelShowsTheGridsPixelsAsSquaresAtAnyZoom) {
    const Scene scene = plainPixelsScene();
    const Image cells = rasterize(passAt(scene, {32, 24}));
    for (const Panel panel : {solidPanel(), Panel::Cpu, Panel::Wire}) {
        for (const int zoom : {1, 2}) {
            const ViewState view{.position = 6, .pixelZoom = {.zoom = double(zoom)}};
            EXPECT_EQ(wrongCells(paintedPixels(pixelsRequest(scene, panel, view)), cells,
                                 {{0.15, 0.15}, {0.85, 0.85}}, zoom),
                      0);
        }
    }
}

TEST(PixelsStage, AnSvgKeepsTheSquaresCrispAndInsideThePanel) {
    const Scene scene = plainPixelsScene();
    PanelRequest request = pixelsRequest(scene, Panel::Wire, {.position = 6, .pixelZoom = {.zoom = 2}});
    request.vectorOnly = true;
    QBuffer file;
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setViewBox(QRect(0, 0, 1280, 480));
    QPainter writer(&svg);
    composePanel(request).paint(writer);
    writer.end();
    EXPECT_FALSE(file.data().contains("<image"));

    QImage enlarged(2560, 960, QImage::Format_ARGB32_Premultiplied);
    enlarged.fill(0);
    QPainter reader(&enlarged);
    QSvgRenderer(file.data()).render(&reader);
    EXPECT_EQ(wrongCells(enlarged.copy(0, 0, 1280, 960), rasterize(passAt(scene, {32, 24})),
                         {{0.06, 0.06}, {0.94, 0.94}}, 2),
              0);
    EXPECT_EQ(enlarged.pixelColor(1284, 480).alpha(), 0);
}

TEST(PixelsStage, EachSwitchAndViewChangesThePicture) {
    std::vector<Scene> scenes(6, plainPixelsScene());
    scenes[1].pixels.edges = true;
    scenes[2].pixels.centres = true;
    scenes[3].pixels.view = PixelView::Depth;
    scenes[4].pixels.view = PixelView::Overdraw;
    scenes[5].pixels.view = PixelView::Difference;
    QList<QImage> seen{paintedPixels(
        pixelsRequest(scenes[0], Panel::Wire, {.position = 6, .selection = {.pixel = Size(3, 4)}}))};
    for (const Scene& scene : scenes) {
        const QImage picture = paintedPixels(pixelsRequest(scene, Panel::Wire));
        EXPECT_FALSE(seen.contains(picture)) << seen.size();
        seen << picture;
    }
}

TEST(PixelsStage, ThePassageJoinsBothStagesWithoutAJump) {
    const Scene scene = shapeScene({});
    for (const Panel panel : {Panel::Cpu, Panel::Wire}) {
        const auto agreement = [&](double first, double second) {
            const auto at = [&](double position) {
                return toImage(paintedPixels(pixelsRequest(scene, panel, {.position = position})));
            };
            return compareImages(at(first), at(second)).agreement();
        };
        EXPECT_GT(agreement(5, 5.001), 0.98);
        EXPECT_GT(agreement(5.999, 6), 0.98);
        EXPECT_LT(agreement(5, 6), 0.95);
    }
}

TEST(PixelsStage, TheAgreementFigureCountsRealDifferences) {
    const Image byCpu{{2, 2}, {{9, 9, 9, 255}, {9, 9, 9, 255}, {9, 9, 9, 255}, {}}};
    Image other = byCpu;
    other.pixels[0].r = 11;
    other.pixels[1].r = 12;
    EXPECT_EQ(differenceView(byCpu, toQImage(other)).notes.at(0).str(),
              "66.66% agree with OpenGL: 2 of 3 pixels");
    EXPECT_TRUE(differenceView(byCpu, {}).legend.empty());
}

TEST(PixelsStage, ForwardMappingTakesTheRightPanelWhenThereIsATexture) {
    Scene scene = shapeScene({ShapeKind::Plane});
    scene.draw.mapping = TextureMapping::Forward;
    const auto holes = [&](Panel panel, double position) {
        const Image picture =
            toImage(paintedPixels(pixelsRequest(scene, panel, {.position = position})).copy(0, 80, 640, 320));
        return std::ranges::count_if(
            picture.pixels, [](Rgba pixel) { return pixel.r > 220 && pixel.g < 50 && pixel.b > 220; });
    };
    EXPECT_EQ(holes(Panel::Wire, 5), 0);
    scene.objects[0].texture = TextureKind::File;
    scene.objects[0].image = makeTexture(builtinTexture(TextureKind::Checker)->levels[5]);
    for (const double position : {5, 6}) {
        EXPECT_GT(holes(Panel::Wire, position), 20'000);
        EXPECT_EQ(holes(Panel::Cpu, position), 0);
    }
}

TEST(PixelsStage, ClosePlanesFightExactlyWhenTheGapIsTooSmallOnBothRenderers) {
    Scene scene = closePlanesScene();
    int fights = 0, peaces = 0;
    for (const DepthFormat format :
         {DepthFormat::Fixed16, DepthFormat::Fixed24, DepthFormat::Float, DepthFormat::ReversedFloat}) {
        for (const double nearPlane : {0.0002, 0.02, 0.1, 0.2, 0.3, 1.0, 5.0}) {
            scene.draw.depthFormat = format;
            scene.camera.nearPlane = nearPlane;
            const DepthProbe probe = probeDepth(scene, makeChain(scene), {});
            const bool predicted = probe.gapToNeighbour < smallestGap(scene.camera, format, probe.distance);
            ++(predicted ? fights : peaces);
            const RenderPass pass = passAt(scene, {400, 300});
            std::vector<Image> pictures{rasterize(pass)};
            // Reversed z gains nothing where OpenGL is too old for glClipControl.
            if (glAvailable() && (format != DepthFormat::ReversedFloat || nearPlane > 0.01))
                pictures.push_back(toImage(renderWithGl(pass)));
            for (const Image& picture : pictures)
                EXPECT_EQ(fightingShare(picture) > 0, predicted)
                    << int(format) << " near " << nearPlane << ": " << fightingShare(picture);
        }
    }
    EXPECT_EQ(fights, 6);
    EXPECT_EQ(peaces, 22);
}

} // namespace pipelens
