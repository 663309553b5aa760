#include "ui/paint/panel_picture.h"

#include "core/io/translate.h"
#include "ui/gl/offscreen.h"
#include "ui/paint/panel_layers.h"
#include "ui/paint/pixels/pixel_picture.h"
#include "ui/paint/teaching_pictures.h"

#include <QPainter>

namespace pipelens {
namespace {

Text panelTitle(const PanelRequest& request) {
    switch (request.panel) {
    case Panel::Gl: return Text::verbatim("OpenGL");
    case Panel::Cpu: return Text::tr("CPU rasteriser");
    case Panel::Wire: break;
    }
    switch (request.scene->show.diagram) {
    case Diagram::Side: return Text::tr("QPainter: from the side");
    case Diagram::Top: return Text::tr("QPainter: from above");
    case Diagram::None: break;
    }
    return Text::verbatim("QPainter");
}

Vec2 sizeOf(const QRectF& area) {
    return {area.width(), area.height()};
}

void addBorder(PanelPicture& picture, const QRectF& area) {
    picture.strokes.emplace_back([area, theme = picture.request.theme](QPainter& painter) {
        painter.setPen(QPen(theme.color(Ink::Ghost), theme.scale));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area.adjusted(0.5, 0.5, -0.5, -0.5));
    });
}

void composeCameraPicture(PanelPicture& picture) {
    const PanelRequest& request = picture.request;
    picture.area = letterbox(picture.area, request.scene->aspect(), request.deviceScale);
    picture.shot = cameraShot(request.scene, request.view, sizeOf(picture.area));
    if (request.view.stage() == Stage::Pixels)
        addPixelsStage(picture);
    else if (request.panel == Panel::Wire && mapsForward(*request.scene))
        addForwardMapping(picture);
    else
        addShot(picture, picture.shot, picture.area,
                guidesFor(picture.shot, request.panel == Panel::Wire ? PanelKind::Wire : PanelKind::Solid));
    if (request.theme.paper == request.theme.margin)
        addBorder(picture, picture.area);
}

/// In the bottom left corner, which the frustum leaves free.
QRectF insetArea(const PanelRequest& request) {
    const double side = 0.26 * std::min(request.size.width(), request.size.height());
    const double aspect = request.scene->aspect();
    const QSizeF size = QSizeF(aspect, 1).scaled(side * 1.1, side, Qt::KeepAspectRatio);
    return letterbox({QPointF(6, request.size.height() - size.height() - 6), size}, aspect,
                     request.deviceScale);
}

void composeObserverPicture(PanelPicture& picture, Diagram diagram) {
    const PanelRequest& request = picture.request;
    picture.shot = observerShot(request.scene, request.view, sizeOf(picture.area), diagram);
    // A diagram has only the camera's spaces, so it may not be at the stage that the bar shows.
    if (diagram != Diagram::None)
        picture.title = Text::tr("%1 (%2)").arg(picture.title).arg(stageTitle(picture.shot.nearestStage));
    const bool withInset = request.scene->show.inset && diagram == Diagram::None &&
                           request.view.position <= double(Stage::Ndc) &&
                           request.view.hidden == Hidden::Nothing;
    const QRectF inset = withInset ? insetArea(request) : QRectF();
    Guides guides =
        guidesFor(picture.shot, request.panel == Panel::Wire ? PanelKind::Wire : PanelKind::Solid);
    const auto isHandle = [](const Guides::Mark& mark) { return mark.parameter != nullptr; };
    if (!request.interactive)
        std::erase_if(guides.marks, isHandle);
    std::ranges::copy_if(guides.marks, std::back_inserter(picture.handles), isHandle);
    addShot(picture, picture.shot, picture.area, std::move(guides), inset);
    if (!withInset)
        return;
    const Shot camera = cameraShot(request.scene, request.view, sizeOf(inset));
    if (request.panel == Panel::Gl) {
        // The inset is a solid, so it lies under the strokes made so far. They have to keep off it.
        for (auto& stroke : picture.strokes) {
            stroke = [stroke,
                      outside = QRegion(picture.area.toAlignedRect()) - inset.toRect()](QPainter& painter) {
                painter.setClipRegion(outside, Qt::IntersectClip);
                stroke(painter);
            };
        }
    }
    addShot(picture, camera, inset, Guides{camera.size});
    addBorder(picture, inset);
}

} // namespace

void PanelPicture::paint(QPainter& painter) const {
    if (area != QRectF({}, request.size))
        painter.fillRect(QRectF({}, request.size), request.theme.margin);
    for (const Solid& solid : solids)
        painter.drawImage(solid.area, renderWithGl(solid.pass, request.antialias ? 4 : 0));
    paintStrokes(painter);
}

void PanelPicture::paintStrokes(QPainter& painter) const {
    for (const auto& stroke : strokes) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        stroke(painter);
        painter.restore();
    }
}

PanelPicture composePanel(const PanelRequest& request) {
    PanelPicture picture{withoutTheAnswer(request), panelTitle(request), {}, QRectF({}, request.size)};
    if (composeTeachingPicture(picture))
        return picture;
    const Diagram diagram = request.panel == Panel::Wire ? request.scene->show.diagram : Diagram::None;
    if (diagram != Diagram::None || picture.request.view.position < double(Stage::Screen))
        composeObserverPicture(picture, diagram);
    else
        composeCameraPicture(picture);
    explainEmptyPicture(picture);
    return picture;
}

QRectF letterbox(const QRectF& room, double aspect, double deviceScale) {
    const auto snapped = [&](double units) { return std::round(units * deviceScale) / deviceScale; };
    const QSizeF fitted = QSizeF(aspect, 1).scaled(room.size(), Qt::KeepAspectRatio);
    const QSizeF size(std::max(snapped(fitted.width()), 1 / deviceScale),
                      std::max(snapped(fitted.height()), 1 / deviceScale));
    return {QPointF(snapped(room.center().x() - size.width() / 2),
                    snapped(room.center().y() - size.height() / 2)),
            size};
}

Panel solidPanel() {
    return glAvailable() ? Panel::Gl : Panel::Cpu;
}

} // namespace pipelens
