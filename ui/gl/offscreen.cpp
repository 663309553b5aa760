#include "ui/gl/offscreen.h"

#include "ui/gl/gl_turn.h"
#include "ui/gl/tile_renderer.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QRegularExpression>
#include <QThread>
#include <QTimer>

#include <atomic>
#include <mutex>

namespace pipelens {
namespace {

/// Makes a context current in this thread, and afterwards the one that was. In between, the context belongs
/// to no thread, so that any can take it.
class BorrowedContext {
public:
    BorrowedContext(QOpenGLContext& context, QSurface& surface) : context_(context) {
        const auto turn = takeGlTurn();
        context.moveToThread(QThread::currentThread());
        current_ = context.makeCurrent(&surface);
    }
    ~BorrowedContext() {
        const auto turn = takeGlTurn();
        if (previous_ != nullptr)
            previous_->makeCurrent(previousSurface_);
        else
            context_.doneCurrent();
        context_.moveToThread(nullptr);
    }
    Q_DISABLE_COPY_MOVE(BorrowedContext)

    explicit operator bool() const { return current_; }

private:
    QOpenGLContext* previous_ = QOpenGLContext::currentContext();
    QSurface* previousSurface_ = previous_ != nullptr ? previous_->surface() : nullptr;
    QOpenGLContext& context_;
    bool current_ = false;
};

/// It is made on the GUI thread, and after that any one thread at a time may use it.
class OffscreenGl {
public:
    OffscreenGl() {
        idle_.setSingleShot(true);
        idle_.setInterval(offscreenGlPatience);
        idle_.callOnTimeout([this] {
            // Whoever is using it will start the timer again.
            if (const std::unique_lock lock(inUse_, std::try_to_lock); lock) {
                const auto turn = takeGlTurn();
                releaseRenderer();
                context_.create(); // anew, as a driver keeps hold of what it last drew with
                context_.moveToThread(nullptr);
            }
        });
        context_.setFormat(glFormat());
        // A driver may hand back an older context than was asked for.
        if (!context_.create() || context_.isOpenGLES() || context_.format().version() < std::pair(3, 3))
            return;
        surface_.setFormat(context_.format());
        surface_.create();
        const BorrowedContext current(context_, surface_);
        if (!current)
            return;
        RecordingGl gl;
        const QString name = reinterpret_cast<const char*>(gl.glGetString(GL_RENDERER));
        static const QRegularExpression softwareNames("llvmpipe|softpipe|SwiftShader|Software|Basic Render");
        software = name.contains(softwareNames);
        works = true;
    }

    ~OffscreenGl() {
        const std::scoped_lock lock(inUse_);
        releaseRenderer();
    }
    Q_DISABLE_COPY_MOVE(OffscreenGl)

    QImage render(const RenderPass& pass, int samples) {
        const std::scoped_lock lock(inUse_);
        const auto restartTimer =
            qScopeGuard([this] { QMetaObject::invokeMethod(&idle_, qOverload<>(&QTimer::start)); });
        const BorrowedContext current(context_, surface_);
        if (!current)
            return {};
        if (!renderer_)
            renderer_ = std::make_unique<TileRenderer>(software);
        return renderer_->render(pass, samples);
    }

    [[nodiscard]] ShaderErrors shaderErrors() const {
        return renderer_ ? renderer_->shaderErrors() : ShaderErrors();
    }

    bool works = false;
    bool software = false;

private:
    /// It holds a framebuffer as large as the largest export, and copies of meshes that may be long gone. The
    /// context is left with this thread.
    void releaseRenderer() {
        if (renderer_) {
            const BorrowedContext current(context_, surface_);
            renderer_.reset();
        }
        context_.moveToThread(QThread::currentThread());
    }

    QOffscreenSurface surface_;
    QOpenGLContext context_;
    std::unique_ptr<TileRenderer> renderer_;
    std::mutex inUse_;
    QTimer idle_;
};

bool glForbidden = false;
OffscreenGl* sharedOffscreenGl = nullptr;
std::atomic<OffscreenGl*> workerOffscreenGl = nullptr;

} // namespace

QSurfaceFormat glFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    return format;
}

bool glAvailable() {
    if (glForbidden || qobject_cast<QGuiApplication*>(QCoreApplication::instance()) == nullptr ||
        QGuiApplication::platformName() == "offscreen" || QGuiApplication::platformName() == "minimal")
        return false;
    if (sharedOffscreenGl == nullptr) {
        sharedOffscreenGl = new OffscreenGl;
        // The context has to go while the application still has its connection to the display.
        qAddPostRoutine([] { delete std::exchange(sharedOffscreenGl, nullptr); });
    }
    return sharedOffscreenGl->works;
}

void forbidGl() {
    glForbidden = true;
}

bool glIsSoftware() {
    return glAvailable() && sharedOffscreenGl->software;
}

void prepareWorkerGl() {
    if (workerOffscreenGl != nullptr || !glAvailable())
        return;
    workerOffscreenGl = new OffscreenGl;
    qAddPostRoutine([] { delete workerOffscreenGl.exchange(nullptr); });
}

QImage renderWithGl(const RenderPass& pass, int samples) {
    if (qGuiApp == nullptr || QThread::currentThread() == qGuiApp->thread())
        return glAvailable() ? sharedOffscreenGl->render(pass, samples) : QImage();
    OffscreenGl* const gl = workerOffscreenGl;
    return gl != nullptr ? gl->render(pass, samples) : QImage();
}

ShaderErrors shaderErrorsIn(RenderPass pass) {
    // One triangle of each call is enough to have its program compiled.
    for (DrawCall& call : pass.calls)
        call.count = std::min<std::size_t>(call.count, 3);
    sharedOffscreenGl->render(pass, 0);
    return sharedOffscreenGl->shaderErrors();
}

QImage toQImage(Image image) {
    if (image.pixels.empty())
        return {};
    auto* owner = new Image(std::move(image));
    return {reinterpret_cast<uchar*>(owner->pixels.data()),
            owner->size.x,
            owner->size.y,
            QImage::Format_RGBA8888_Premultiplied,
            [](void* done) { delete static_cast<Image*>(done); },
            owner};
}

} // namespace pipelens
