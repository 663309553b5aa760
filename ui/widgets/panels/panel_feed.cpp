#include "ui/widgets/panels/panel_feed.h"

#include "ui/document/document.h"
#include "ui/gl/offscreen.h"

#include <QWidget>

namespace pipelens {
namespace {

constexpr int mostColumnsComposedAtOnce = 800;
/// Each repaint composites the whole window, so a short wait that saves a second one is quicker in the end.
constexpr std::chrono::milliseconds patience(20);
/// Where the CPU does the antialiasing, it waits until the picture has been still for this long.
constexpr int restMilliseconds = 200;
constexpr std::size_t mostTrianglesAntialiasedByCpu = 150'000;

bool isHeavy(const Scene& scene) {
    std::size_t elements = 0;
    for (const Object& object : scene.objects)
        elements += std::max(object.mesh->triangleCount(), object.mesh->vertexCount());
    return elements > mostInLightWork || scene.pixels.columns > mostColumnsComposedAtOnce ||
           scene.draw.mapping == TextureMapping::Forward;
}

} // namespace

PanelFeed::PanelFeed(Document& document, Panel panel, QWidget& widget)
    : document_(document), panel_(panel), widget_(widget), job_([this](PanelPicture picture) {
          picture_ = std::move(picture);
          painted_ = false;
          emit pictureChanged();
      }) {
    restTimer_.setSingleShot(true);
    restTimer_.setInterval(restMilliseconds);
    connect(&restTimer_, &QTimer::timeout, this, [this] { compose(true); });
    connect(&document, &Document::changed, this, &PanelFeed::schedule);
    widget.installEventFilter(this);
}

bool PanelFeed::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show ||
        event->type() == QEvent::ScreenChangeInternal)
        schedule();
    return false;
}

// A queued call runs before the window repaints, so several changes make one picture and one repaint.
void PanelFeed::schedule() {
    if (!std::exchange(scheduled_, true))
        QMetaObject::invokeMethod(
            this, [this] { compose(false); }, Qt::QueuedConnection);
}

void PanelFeed::compose(bool atRest) {
    scheduled_ = false;
    if (!widget_.isVisible() || widget_.size().isEmpty())
        return;
    const Scene& scene = *document_.scene();
    const bool byGpu = panel_ == Panel::Gl && !glIsSoftware();
    PanelRequest request{document_.scene(),           document_.view(), panel_, widget_.size(),
                         widget_.devicePixelRatioF(), document_.theme()};
    request.antialias = byGpu || atRest;
    request.interactive = true;
    // A presenter's large labels would bury a low picture.
    request.theme.scale = std::min(request.theme.scale, std::max(1.0, widget_.height() / 300.0));
    const bool hasSolids = panel_ != Panel::Wire || scene.mistake != Mistake::None;
    if (!request.antialias && hasSolids && scene.triangleCount() <= mostTrianglesAntialiasedByCpu)
        restTimer_.start();
    else
        restTimer_.stop();
    const bool keepingUp = !job_.busy();
    job_.request([request] { return composePanel(request); }, isHeavy(scene));
    if (keepingUp)
        job_.deliverWithin(patience);
}

} // namespace pipelens
