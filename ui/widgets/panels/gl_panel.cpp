#include "ui/widgets/panels/gl_panel.h"

#include "ui/gl/gl_renderer.h"
#include "ui/gl/gl_turn.h"
#include "ui/gl/offscreen.h"

#include <QCoreApplication>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QPainter>
#include <QScopedValueRollback>
#include <QWindow>

namespace pipelens {
namespace {

class StrokeLayer : public QWidget {
public:
    StrokeLayer(const PanelFeed& feed, QWidget* parent) : QWidget(parent), feed_(feed) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        feed_.picture()->paintStrokes(painter);
    }

private:
    const PanelFeed& feed_;
};

} // namespace

GlPanel::GlPanel(Document& document)
    : feed(document, Panel::Gl, *this), strokes_(new StrokeLayer(feed, this)) {
    setFormat(glFormat());
    connect(&feed, &PanelFeed::pictureChanged, this, [this] {
        strokes_->setVisible(!feed.picture()->strokes.empty());
        strokes_->update();
        update();
    });
}

GlPanel::~GlPanel() {
    if (context() != nullptr)
        context()->disconnect(this);
    releaseRenderer();
}

bool GlPanel::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::Show && type != QEvent::Resize && type != QEvent::Paint)
        return QOpenGLWidget::event(event);
    if (type == QEvent::Show && window()->windowHandle() != nullptr) {
        window()->installEventFilter(this);
        window()->windowHandle()->installEventFilter(this);
    }
    const auto turn = takeGlTurn();
    return QOpenGLWidget::event(event);
}

// Qt puts the whole window together with OpenGL, so that needs the turn too.
bool GlPanel::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() != QEvent::UpdateRequest && event->type() != QEvent::Expose) || event == passedOn_)
        return false;
    const auto turn = takeGlTurn();
    const QScopedValueRollback<const QEvent*> passing(passedOn_, event);
    QCoreApplication::sendEvent(watched, event);
    return true;
}

void GlPanel::releaseRenderer() {
    const auto turn = takeGlTurn();
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

// Qt makes a new context when the widget moves to another window, so this may run more than once.
void GlPanel::initializeGL() {
    renderer_ = std::make_unique<GlRenderer>();
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlPanel::releaseRenderer);
}

void GlPanel::resizeEvent(QResizeEvent* event) {
    strokes_->resize(size());
    QOpenGLWidget::resizeEvent(event);
}

void GlPanel::paintGL() {
    const PanelPicture* picture = feed.picture();
    const QColor margin = picture != nullptr ? picture->request.theme.margin : palette().window().color();
    context()->functions()->glClearColor(margin.redF(), margin.greenF(), margin.blueF(), 1);
    context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
    if (picture == nullptr)
        return;
    const double scale = devicePixelRatioF();
    for (const auto& [pass, area] : picture->solids) {
        const QPoint corner(qRound(area.left() * scale),
                            qRound(height() * scale) - qRound(area.top() * scale) - pass.size.y);
        renderer_->draw(pass, defaultFramebufferObject(), {corner, QSize(pass.size.x, pass.size.y)},
                        picture->request.antialias ? 4 : 0);
    }
    if (const auto& wanted = picture->readBack) {
        const QOpenGLFramebufferObject target(wanted->pass.size.x, wanted->pass.size.y);
        if (renderer_->draw(wanted->pass, target.handle(), {QPoint(), target.size()}))
            wanted->image = target.toImage();
    }
    feed.markPainted();
    emit painted();
}

} // namespace pipelens
