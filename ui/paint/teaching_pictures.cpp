#include "ui/paint/teaching_pictures.h"

#include "core/io/translate.h"
#include "core/pipeline/submit.h"
#include "core/raster/call_rules.h"
#include "core/teach/empty_picture.h"
#include "core/teach/mistaken_pass.h"
#include "ui/paint/guide_painter.h"
#include "ui/paint/panel_layers.h"

#include <QPainter>

namespace pipelens {
namespace {

/// High up, because an object's guides may still be drawn in the middle.
void addCentredWords(PanelPicture& picture, const Text& words) {
    picture.strokes.emplace_back(
        [words, area = picture.area, theme = picture.request.theme](QPainter& painter) {
            constexpr int centred = Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap;
            painter.setFont(theme.font(1.15, true));
            const QRectF room = area.adjusted(20, area.height() / 10, -20, 0);
            painter.fillRect(painter.boundingRect(room, centred, toQString(words)).adjusted(-6, -3, 6, 3),
                             theme.paper);
            painter.setPen(theme.color(Ink::Warning));
            painter.drawText(room, centred, toQString(words));
        });
}

/// The whole viewport with nothing in it yet.
void frameViewport(PanelPicture& picture, const QRectF& room) {
    const PanelRequest& request = picture.request;
    picture.area = letterbox(room, request.scene->aspect(), request.deviceScale);
    picture.shot = cameraShot(request.scene, request.view, {picture.area.width(), picture.area.height()});
}

void addFrameLine(PanelPicture& picture, Ink ink) {
    picture.strokes.emplace_back(
        [ink, area = picture.area, theme = picture.request.theme](QPainter& painter) {
            painter.setPen(QPen(theme.color(ink), theme.lineWidth()));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(area.adjusted(1, 1, -1, -1));
        });
}

/// Both sides are solids of the same size, with the words under them, so that only the mistake tells them
/// apart.
void composeMistake(PanelPicture& picture) {
    const PanelRequest& request = picture.request;
    const Mistake mistake = request.scene->mistake;
    const double captionRoom =
        std::min(3 * 1.25 * request.theme.font().pixelSize() + 6, request.size.height() / 3);
    frameViewport(picture, picture.area.adjusted(0, 0, 0, -captionRoom));
    const bool wrong = request.panel == Panel::Wire;
    const Size pixels = devicePixels(request, picture.area);
    RenderPass pass = wrong ? mistakenPass(request.scene, pixels) : solidPass(picture.shot, pixels);
    const QColor& paper = request.theme.paper;
    pass.background = premultiplied(Rgba::of({paper.redF(), paper.greenF(), paper.blueF()}, paper.alphaF()));
    addSolid(picture, std::move(pass), picture.area);
    addFrameLine(picture, wrong ? Ink::Warning : Ink::Ghost);
    picture.title = wrong ? Text::tr("✗ Wrong: %1").arg(mistakeTitle(mistake)) : Text::tr("✓ Right");
    if (!wrong) {
        explainEmptyPicture(picture);
        return;
    }

    const MistakeEffect effect = effectOfMistake(request.scene);
    if (effect.blank)
        addCentredWords(picture, Text::tr("With this mistake, nothing is drawn."));
    const Text caption = effect.shows ? mistakeReason(mistake) : mistakeNotShown(mistake);
    const QRectF room(QPointF(4, picture.area.bottom() + 3),
                      QPointF(request.size.width() - 4, request.size.height()));
    picture.strokes.emplace_back([caption, room, theme = request.theme](QPainter& painter) {
        paintFittedWords(painter, room, toQString(caption), theme, Qt::AlignHCenter);
    });
}

/// An empty viewport with a ruled grid, on which to point.
void composeAnswerSheet(PanelPicture& picture) {
    frameViewport(picture, picture.area);
    const Size viewport = picture.request.scene->viewport;
    addStroke(picture, picture.area,
              [viewport, size = picture.area.size(), theme = picture.request.theme](QPainter& painter) {
                  painter.fillRect(QRectF({}, size), theme.paper);
                  painter.setFont(theme.font(0.85));
                  for (int quarter = 1; quarter < 4; ++quarter) {
                      const QPointF at(size.width() * quarter / 4, size.height() * quarter / 4);
                      painter.setPen(QPen(theme.color(Ink::Grid), theme.lineWidth()));
                      painter.drawLines({QLineF(at.x(), 0, at.x(), size.height()),
                                         QLineF(0, at.y(), size.width(), at.y())});
                      painter.setPen(theme.color(Ink::X));
                      painter.drawText(QPointF(at.x() + 3, theme.font().pixelSize()),
                                       "x " + QString::number(viewport.x * quarter / 4.0));
                      painter.setPen(theme.color(Ink::Y));
                      painter.drawText(QPointF(4, at.y() - 4),
                                       "y " + QString::number(viewport.y * quarter / 4.0));
                  }
              });
    addFrameLine(picture, Ink::Ghost);
    picture.title = Text::tr("Where does it land?");
}

} // namespace

PanelRequest withoutTheAnswer(PanelRequest request) {
    const Hidden hidden = request.view.hidden;
    if (hidden == Hidden::Nothing)
        return request;
    Scene scene = *request.scene;
    scene.mistake = Mistake::None;
    if (hidden == Hidden::Facing) {
        scene.cull = Cull::None;
        scene.show.backFaces = BackFaces::Shown;
        scene.show.faceNumbers = scene.show.wireframe = true;
        scene.show.fill = false;
        for (Object& object : scene.objects) {
            object.picture = FacePicture::None;
            if (object.coloring == Coloring::ByNz || object.coloring == Coloring::NzWrong)
                object.coloring = Coloring::ByFace;
        }
    }
    double& position = request.view.position;
    if (hidden != Hidden::Order && position > double(Stage::View)) {
        const bool onScreen = request.panel == Panel::Wire && position >= double(Stage::Screen);
        position = double(onScreen ? Stage::Screen : Stage::View);
        scene.show.frustum = true;
        scene.show.faceNumbers &= request.panel == Panel::Wire; // from aside, they would bury the object
    }
    request.scene = std::make_shared<const Scene>(std::move(scene));
    return request;
}

bool composeTeachingPicture(PanelPicture& picture) {
    const PanelRequest& request = picture.request;
    const bool asking = request.view.hidden == Hidden::Vertex;
    if (request.view.position != double(Stage::Screen) ||
        (!asking && request.scene->mistake == Mistake::None))
        return false;
    if (asking)
        composeAnswerSheet(picture);
    else
        composeMistake(picture);
    return true;
}

void explainEmptyPicture(PanelPicture& picture) {
    const Shot& shot = picture.shot;
    if (!shot.scene || !shot.throughCamera)
        return;
    if (const auto why = whyEmpty(*shot.scene, shot.chain))
        addCentredWords(picture, emptinessText(*why));
}

} // namespace pipelens
