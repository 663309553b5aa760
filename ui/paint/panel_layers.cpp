#include "ui/paint/panel_layers.h"

#include "core/pipeline/flat_fills.h"
#include "core/pipeline/submit.h"
#include "core/raster/rasterizer.h"
#include "ui/gl/offscreen.h"
#include "ui/paint/guide_painter.h"
#include "ui/paint/guide_shapes.h"
#include "ui/paint/wire_painter.h"

#include <QPainter>

namespace pipelens {
namespace {

/// QPainter takes about a frame to fill this many polygons.
constexpr std::size_t mostPaintedFills = 3000;

Rgba premultiplied(const QColor& color) {
    return Rgba::of(Vec3(color.redF(), color.greenF(), color.blueF()) * double(color.alphaF()),
                    color.alphaF());
}

WireStyle wireStyleOf(const Theme& theme) {
    WireStyle style;
    style.line = style.dot = theme.wire;
    style.culledLine = theme.color(Ink::Ghost);
    style.lineWidth = 1.25 * theme.lineWidth();
    style.dotDiameter = 8 * theme.scale;
    style.culled = WireStyle::Culled::Hidden;
    return style;
}

void addWireDrawings(PanelPicture& picture, const Shot& shot, const QRectF& area, WireStyle style) {
    const PanelRequest& request = picture.request;
    // Lines and points keep in proportion on a small picture, such as the inset.
    const double smallness = std::clamp(area.width() / (300 * request.theme.scale), 0.5, 1.0);
    style.lineWidth *= smallness;
    style.dotDiameter *= smallness;
    for (const Shot::Placed& placed : shot.objects) {
        const Wires wires = wiresOf(shot, placed);
        WireStyle own = style;
        own.dots = own.dots || (request.panel == Panel::Wire && (wires.job.mesh->faceCount() == 0 ||
                                                                 wires.job.primitive == Primitive::Points));
        addStroke(picture, area,
                  [drawing = WireDrawing::prepare(wires.job, own, request.deviceScale, request.vectorOnly)](
                      QPainter& painter) { drawing.paint(painter); });
    }
}

void addFilledFaces(PanelPicture& picture, const Shot& shot, const QRectF& area) {
    const PanelRequest& request = picture.request;
    RenderPass pass = solidPass(shot, devicePixels(request, area));
    if (request.vectorOnly || shot.scene->triangleCount() <= mostPaintedFills) {
        addStroke(picture, area,
                  [fills = flatFills(pass, shot.size), theme = request.theme](QPainter& painter) {
                      paintFills(painter, fills, theme, false);
                  });
        return;
    }
    for (DrawCall& call : pass.calls) {
        call.depthTest = false;
        call.texture = nullptr;
    }
    addSolid(picture, std::move(pass), area);
}

} // namespace

Size devicePixels(const PanelRequest& request, const QRectF& area) {
    return glm::max(
        Size(qRound(area.width() * request.deviceScale), qRound(area.height() * request.deviceScale)), 1);
}

void addStroke(PanelPicture& picture, const QRectF& area, std::function<void(QPainter&)> paint) {
    picture.strokes.emplace_back([corner = area.topLeft(), paint = std::move(paint)](QPainter& painter) {
        painter.translate(corner);
        paint(painter);
    });
}

void addSolid(PanelPicture& picture, RenderPass pass, const QRectF& area) {
    if (picture.request.panel == Panel::Gl) {
        picture.solids.push_back({std::move(pass), area});
        return;
    }
    const int supersampling = picture.request.antialias ? 2 : 1;
    picture.strokes.emplace_back([area, image = toQImage(rasterize(pass, supersampling))](QPainter& painter) {
        painter.drawImage(area, image);
    });
}

void addWires(PanelPicture& picture, const Shot& shot, const QRectF& area) {
    const Show& show = shot.scene->show;
    if (show.fill)
        addFilledFaces(picture, shot, area);
    WireStyle style = wireStyleOf(picture.request.theme);
    style.edges = show.wireframe;
    style.dots = show.points;
    style.culled = show.backFaces == BackFaces::Hidden   ? WireStyle::Culled::Hidden
                   : show.backFaces == BackFaces::Dashed ? WireStyle::Culled::Dashed
                                                         : WireStyle::Culled::Shown;
    addWireDrawings(picture, shot, area, style);
}

void addOverlayWires(PanelPicture& picture, const Shot& shot, const QRectF& area) {
    addWireDrawings(picture, shot, area, wireStyleOf(picture.request.theme));
}

void addShot(PanelPicture& picture, const Shot& shot, const QRectF& area, Guides guides,
             const QRectF& taken) {
    const PanelRequest& request = picture.request;
    const Theme& theme = request.theme;
    const auto shared = std::make_shared<const Guides>(std::move(guides));
    if (request.panel == Panel::Wire) {
        addStroke(picture, area, [shared, theme, size = area.size()](QPainter& painter) {
            painter.fillRect(QRectF({}, size), theme.paper);
            paintGuidesBelow(painter, *shared, theme);
        });
        addWires(picture, shot, area);
    } else {
        RenderPass pass = solidPass(shot, devicePixels(request, area));
        pass.background = premultiplied(theme.paper);
        addHiddenGuides(pass, *shared, theme);
        addSolid(picture, std::move(pass), area);
        if (shot.scene->show.overlay)
            addOverlayWires(picture, shot, area);
    }
    if (hasGuidesAbove(*shared)) {
        addStroke(picture, area,
                  [shared, theme, room = QRectF(-area.topLeft(), request.size),
                   taken = taken.translated(-area.topLeft())](QPainter& painter) {
                      paintGuidesAbove(painter, *shared, theme, room, {taken});
                  });
    }
}

} // namespace pipelens
