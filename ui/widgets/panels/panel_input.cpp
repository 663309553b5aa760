#include "ui/widgets/panels/panel_input.h"

#include "core/io/translate.h"
#include "core/math/transforms.h"
#include "core/pipeline/guides/space_guides.h"
#include "core/pipeline/picking.h"
#include "core/pipeline/pixel_zoom.h"
#include "core/pipeline/turning.h"
#include "ui/document/document.h"

#include <QApplication>
#include <QMouseEvent>
#include <QWidget>

namespace pipelens {
namespace {

constexpr double degreesPerPixel = 0.4;
constexpr double pickReach = 10;

} // namespace

PanelInput::PanelInput(Document& document, const PanelFeed& feed, QWidget& widget)
    : QObject(&widget), document_(document), feed_(feed), widget_(widget) {
    widget.installEventFilter(this);
    widget.setMouseTracking(true);
    widget.setFocusPolicy(Qt::StrongFocus);
    // The wheel and the keys have no release, so a pause ends their undo step.
    gestureEnd_.setSingleShot(true);
    gestureEnd_.setInterval(600);
    connect(&gestureEnd_, &QTimer::timeout, &document, &Document::endGesture);
}

bool PanelInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!event->isInputEvent() || feed_.picture() == nullptr)
        return false;
    const auto position = [event] { return static_cast<QSinglePointEvent*>(event)->position(); };
    switch (event->type()) {
    case QEvent::MouseButtonPress: press(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseMove: move(position()); return true;
    case QEvent::MouseButtonRelease:
        if (drag_ && !drag_->moved && !drag_->pans && drag_->handle == nullptr)
            click(position());
        drag_.reset();
        document_.endGesture();
        return true;
    case QEvent::MouseButtonDblClick:
        document_.changeView([](ViewState& view) { view.orbit = view.pixelZoom = {}; });
        return true;
    case QEvent::Wheel:
        zoom(std::pow(1.15, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0), position());
        gestureEnd_.start();
        return true;
    case QEvent::KeyPress: return key(*static_cast<QKeyEvent*>(event));
    default: return false;
    }
}

Vec2 PanelInput::onPicture(QPointF at) const {
    const QPointF inside = at - feed_.picture()->area.topLeft();
    return {inside.x(), inside.y()};
}

bool PanelInput::showsPixels() const {
    const Shot& shot = feed_.picture()->shot;
    return shot.throughCamera && shot.view.stage() == Stage::Pixels;
}

void PanelInput::movePixels(const std::function<void(Orbit&)>& change) {
    const Size grid = pixelGrid(*document_.scene());
    document_.changeView([&](ViewState& view) {
        Orbit moved = limitedZoom(view.pixelZoom, grid);
        change(moved);
        view.pixelZoom = limitedZoom(moved, grid);
    });
}

const char* PanelInput::handleAt(QPointF at) const {
    for (const Guides::Mark& handle : feed_.picture()->handles) {
        if (glm::distance(handle.at, onPicture(at)) < 1.4 * pickReach * document_.theme().scale)
            return handle.parameter;
    }
    return nullptr;
}

void PanelInput::press(const QMouseEvent& event) {
    gestureEnd_.stop();
    document_.endGesture();
    const bool pans = event.button() != Qt::LeftButton || event.modifiers().testFlag(Qt::ShiftModifier);
    drag_ = Drag{event.position(),           event.position(),     pans, false,
                 handleAt(event.position()), feed_.picture()->shot};
}

void PanelInput::move(QPointF at) {
    if (!drag_) {
        widget_.setCursor(handleAt(at) != nullptr ? Qt::SizeAllCursor : Qt::ArrowCursor);
        return;
    }
    drag_->moved =
        drag_->moved || (at - drag_->start).manhattanLength() > QApplication::startDragDistance() / 2.0;
    if (!drag_->moved)
        return;
    const QPointF step = at - std::exchange(drag_->last, at);
    if (drag_->handle != nullptr)
        document_.set(parameter(drag_->handle), handleValue(drag_->shot, drag_->handle, onPicture(at)));
    else if (drag_->pans || (showsPixels() && document_.view().pixelZoom.zoom > 1))
        pan(step);
    else
        turn(step * degreesPerPixel);
}

void PanelInput::click(QPointF at) {
    const PanelPicture& picture = *feed_.picture();
    const Shot& shot = picture.shot;
    if (shot.throughCamera) {
        const Vec2 onScreen = onPicture(at) / shot.size * Vec2(shot.scene->viewport);
        emit clicked({onScreen.x, onScreen.y});
    }
    // While the class is predicting, a click is an answer.
    if (document_.view().hidden == Hidden::Vertex)
        return;
    if (showsPixels()) {
        const auto pixel = picture.area.contains(at)
                               ? std::optional(PixelFrame::of(shot).cellAt(onPicture(at)))
                               : std::nullopt;
        document_.changeView([&](ViewState& view) { view.selection.pixel = pixel; });
        // A lesson keeps its own page in front.
        if (pixel && !document_.borrowed())
            emit document_.toolRequested("pixel");
        return;
    }
    const bool seeThrough =
        picture.request.panel == Panel::Wire && shot.scene->show.backFaces != BackFaces::Hidden;
    const auto picked = pick(shot, onPicture(at), pickReach * document_.theme().scale, seeThrough);
    document_.select(picked.value_or(Selection{document_.selection().object}));
}

bool PanelInput::key(const QKeyEvent& event) {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const auto nudge = [&](QPointF direction) {
        if (event.modifiers().testFlag(Qt::ShiftModifier))
            pan(direction * 20);
        else
            turn(direction * 5);
    };
    switch (event.key()) {
    case Qt::Key_A: nudge({-1, 0}); break;
    case Qt::Key_D: nudge({1, 0}); break;
    case Qt::Key_W: nudge({0, -1}); break;
    case Qt::Key_S: nudge({0, 1}); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(1.15, widget_.rect().center()); break;
    case Qt::Key_Minus: zoom(1 / 1.15, widget_.rect().center()); break;
    case Qt::Key_0: document_.changeView([](ViewState& view) { view.orbit = view.pixelZoom = {}; }); break;
    default: return false;
    }
    gestureEnd_.start();
    return true;
}

void PanelInput::turn(QPointF degrees) {
    const Shot& shot = feed_.picture()->shot;
    if (shot.throughCamera) {
        const Mat3 turnInView(rotationX(degrees.y()) * rotationY(degrees.x()));
        const std::size_t object = document_.selection().object;
        document_.edit(
            Tr::tr("Turn the object"), [&](Scene& scene) { turnInViewSpace(scene, object, turnInView); },
            "turn");
    } else if (shot.diagram == Diagram::None) {
        document_.changeView([&](ViewState& view) {
            view.orbit.yaw = std::remainder(view.orbit.yaw - degrees.x(), 360.0);
            view.orbit.pitch = std::clamp(view.orbit.pitch + degrees.y(), -110.0, 70.0);
        });
    }
}

void PanelInput::pan(QPointF pixels) {
    const Shot& shot = feed_.picture()->shot;
    const Vec2 step = 2.0 * Vec2(pixels.x(), -pixels.y()) / shot.size;
    if (showsPixels())
        movePixels([&](Orbit& glass) { glass.pan += step; });
    else if (!shot.throughCamera && shot.diagram == Diagram::None)
        document_.changeView([&](ViewState& view) { view.orbit.pan += step; });
}

void PanelInput::zoom(double factor, QPointF about) {
    const Shot& shot = feed_.picture()->shot;
    const Camera& camera = document_.scene()->camera;
    // The point under the mouse stays there.
    const auto zoomTo = [fixed = Vec2(2, -2) * onPicture(about) / shot.size + Vec2(-1, 1)](Orbit& orbit,
                                                                                           double zoomed) {
        orbit.pan = fixed + (orbit.pan - fixed) * (zoomed / orbit.zoom);
        orbit.zoom = zoomed;
    };
    if (showsPixels()) {
        movePixels([&](Orbit& glass) {
            zoomTo(glass, limitedZoom({.zoom = glass.zoom * factor}, pixelGrid(*shot.scene)).zoom);
        });
    } else if (shot.throughCamera && camera.projection == Projection::Perspective) {
        document_.set(parameter("camera.fov"),
                      std::clamp(std::round(10 * camera.fov / factor) / 10, 1.0, 150.0));
    } else if (shot.throughCamera && camera.projection == Projection::Orthographic) {
        document_.set(parameter("camera.height"), std::clamp(camera.height / factor, 1e-6, 1e9));
    } else if (!shot.throughCamera && shot.diagram == Diagram::None) {
        document_.changeView(
            [&](ViewState& view) { zoomTo(view.orbit, std::clamp(view.orbit.zoom * factor, 0.05, 1000.0)); });
    }
}

} // namespace pipelens
