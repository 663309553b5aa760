#include "ui/paint/pixels/pixel_picture.h"

#include "core/pipeline/coloring.h"
#include "core/pipeline/guides/mesh_guides.h"
#include "core/pipeline/submit.h"
#include "core/raster/rasterizer.h"
#include "ui/gl/offscreen.h"
#include "ui/paint/guide_painter.h"
#include "ui/paint/panel_layers.h"
#include "ui/paint/pixels/pixel_views.h"
#include "ui/paint/wire_painter.h"

#include <QPainter>

namespace pipelens {
namespace {

/// More edges than this in view would hide the pixels.
constexpr double mostTrianglesOutlined = 3000;
constexpr int longestForwardSide = 2048;

/// What needs OpenGL has to wait until the picture is painted.
using PixelSource = std::function<ExplainedImage()>;

PixelSource alreadyMade(ExplainedImage view) {
    return [view = std::move(view)] { return view; };
}

/// The words go above and below the picture, where the panel has room there.
void addExplanation(PanelPicture& picture, const PixelSource& source, Guides guides) {
    addStroke(picture, picture.area,
              [source, guides = std::move(guides), theme = picture.request.theme,
               room = QRectF(-picture.area.topLeft(), picture.request.size)](QPainter& painter) {
                  const ExplainedImage view = source();
                  Guides all = guides;
                  all.notes.insert(all.notes.begin(), view.notes.begin(), view.notes.end());
                  const double height = 30 * theme.scale;
                  const QRectF strip(room.left(), std::min(guides.size.y + 2, room.bottom() - height),
                                     room.width(), height);
                  paintLegend(painter, view.legend, strip, theme);
                  paintGuidesAbove(painter, all, theme, room, {strip});
              });
}

Text pixelsTitle(const Text& what, Size size) {
    return Text::tr("%1: %2×%3 pixels").arg(what).arg(size.x).arg(size.y);
}

PixelSource glSource(PanelPicture& picture, RenderPass pass) {
    picture.readBack = std::make_shared<PanelPicture::ReadBack>(PanelPicture::ReadBack{std::move(pass)});
    return [wanted = picture.readBack] {
        if (wanted->image.isNull())
            wanted->image = renderWithGl(wanted->pass);
        return ExplainedImage{wanted->image};
    };
}

PixelSource differenceSource(RenderPass pass) {
    Image byCpu = rasterize(pass);
    return
        [pass = std::move(pass), byCpu = std::move(byCpu), made = std::make_shared<Lazy<ExplainedImage>>()] {
            return made->get(
                [&] { return differenceView(byCpu, glAvailable() ? renderWithGl(pass) : QImage()); });
        };
}

/// Chooses what the panel's pixels show, and names it in the title.
PixelSource pixelSource(PanelPicture& picture, RenderPass pass) {
    const Scene& scene = *picture.request.scene;
    const Panel panel = picture.request.panel;
    if (panel == Panel::Gl)
        return glSource(picture, std::move(pass));
    if (panel == Panel::Wire) {
        picture.title = Text::tr("CPU rasteriser");
        switch (scene.pixels.view) {
        case PixelView::Depth: picture.title = Text::tr("CPU depth"); return alreadyMade(depthView(pass));
        case PixelView::Overdraw:
            picture.title = Text::tr("CPU overdraw");
            return alreadyMade(overdrawView(pass));
        case PixelView::Difference:
            picture.title = Text::tr("Difference");
            return differenceSource(std::move(pass));
        case PixelView::Color: break;
        }
        if (mapsForward(scene)) {
            picture.title = Text::tr("Forward mapping");
            return alreadyMade(forwardView(pass));
        }
    }
    return alreadyMade({toQImage(rasterize(pass))});
}

/// The sides of the triangles, diagonals and all, in two passes so that they show on any colour.
void addTrueEdges(PanelPicture& picture, const Shot& shot, double opacity) {
    const PanelRequest& request = picture.request;
    for (const bool halo : {true, false}) {
        WireStyle style;
        style.line = halo ? QColor(255, 255, 255, 170) : QColor(20, 26, 38);
        style.lineWidth = request.theme.lineWidth() * (halo ? 1.9 : 0.9);
        for (const Shot::Placed& placed : shot.objects) {
            Wires wires = wiresOf(shot, placed);
            if (!wires.job.indices)
                wires.job.indices = *wires.job.mesh->indices();
            wires.job.cull = shot.scene->cullOfSolid(shot.scene->objects[placed.object]);
            addStroke(picture, picture.area,
                      [opacity, edges = WireDrawing::prepare(wires.job, style, request.deviceScale,
                                                             request.vectorOnly)](QPainter& painter) {
                          painter.setOpacity(opacity);
                          edges.paint(painter);
                      });
        }
    }
}

/// While the triangles are being played in order: which one has just been drawn.
void markLatestTriangle(Guides& guides, const RenderPass& pass, const Shot& shot, const PixelFrame& frame) {
    const Scene& scene = *shot.scene;
    if (scene.draw.progress >= 1 || scene.draw.primitive != Primitive::Triangles)
        return;
    std::size_t drawn = 0;
    const DrawCall* latest = nullptr;
    for (const DrawCall& call : pass.calls) {
        if (call.indices && call.count >= 3) {
            drawn += call.count / 3;
            latest = !latest || call.object >= latest->object ? &call : latest;
        }
    }
    guides.notes.push_back(Text::tr("Triangle %1 of %2").arg(drawn).arg(scene.triangleCount()));
    if (latest == nullptr)
        return;
    std::vector<Vec3> corners;
    for (const Index vertex : std::span(*latest->indices).subspan(latest->first + latest->count - 3, 3))
        corners.emplace_back((*latest->positions)[vertex]);
    Pen(guides, frame.glass() * latest->clipFromModel).loop(corners, {Ink::Warning, 2, false, true});
}

} // namespace

void addPixelsStage(PanelPicture& picture) {
    const PanelRequest& request = picture.request;
    const Scene& scene = *request.scene;
    const double reached = pixelsReached(request.view);
    const PixelFrame frame = PixelFrame::of(picture.shot);
    const Shot magnified = frame.magnified(picture.shot);

    // On the way, the pixels start as fine as the display's and merge into the grid's.
    const double finest = std::max(1.0, picture.area.width() * request.deviceScale / frame.grid.x);
    const Size size = frame.grid * int(std::lround(std::pow(finest, 1 - reached)));
    const bool fadesIn = request.panel == Panel::Wire && reached < 1;
    if (fadesIn)
        addShot(picture, magnified, picture.area, Guides{magnified.size});

    RenderPass pass = solidPass(picture.shot, size);
    Guides guides{magnified.size};
    addSelection(guides, magnified);
    markLatestTriangle(guides, pass, magnified, frame);
    const PixelSource source = pixelSource(picture, std::move(pass));
    picture.title = pixelsTitle(picture.title, size);
    addStroke(picture, picture.area,
              [=, theme = request.theme, asShapes = request.vectorOnly,
               centres = scene.pixels.centres](QPainter& painter) {
                  painter.setOpacity(fadesIn ? std::min(1.0, 2 * reached) : 1);
                  painter.fillRect(QRectF(0, 0, frame.size.x, frame.size.y), theme.paper);
                  paintBigPixels(painter, source().image, frame, asShapes);
                  painter.setOpacity(reached * reached);
                  paintPixelGrid(painter, frame, theme, centres);
              });

    if (scene.pixels.edges &&
        double(scene.triangleCount()) <= mostTrianglesOutlined * std::pow(frame.zoom.zoom, 2))
        addTrueEdges(picture, magnified, reached);
    else if (scene.pixels.edges && request.panel != Panel::Wire && request.interactive)
        guides.notes.push_back(Text::tr("Too many edges to show: zoom in"));
    if (const auto pixel = picture.shot.view.selection.pixel) {
        addStroke(picture, picture.area, [=, theme = request.theme](QPainter& painter) {
            painter.setOpacity(reached);
            paintSelectedPixel(painter, frame, theme, *pixel);
        });
    }
    addExplanation(picture, source, std::move(guides));
}

bool mapsForward(const Scene& scene) {
    return scene.draw.mapping == TextureMapping::Forward && scene.draw.primitive == Primitive::Triangles &&
           std::ranges::any_of(scene.objects,
                               [](const Object& object) { return object.image || usesOwnTextures(object); });
}

void addForwardMapping(PanelPicture& picture) {
    // The counts are the viewport's, so that they are the same in every window.
    const PanelRequest& request = picture.request;
    const Size viewport = request.scene->viewport;
    const Size size =
        glm::max(viewport / (1 + (std::max(viewport.x, viewport.y) - 1) / longestForwardSide), 1);
    ExplainedImage view = forwardView(solidPass(picture.shot, size));
    // Dropping pixels to fit the panel would drop holes with them.
    if (const Size room = devicePixels(request, picture.area); room.x < size.x)
        view.image = view.image.scaled(room.x, room.y, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture.title = pixelsTitle(Text::tr("Forward mapping"), size);
    addStroke(picture, picture.area,
              [image = view.image, frame = PixelFrame{size, picture.shot.size}, request](QPainter& painter) {
                  painter.fillRect(QRectF(0, 0, frame.size.x, frame.size.y), request.theme.paper);
                  paintBigPixels(painter, image, frame, request.vectorOnly);
              });
    Guides guides{picture.shot.size};
    addSelection(guides, picture.shot);
    addExplanation(picture, alreadyMade(std::move(view)), std::move(guides));
}

} // namespace pipelens
