#include "ui/gl/offscreen.h"

#include "ui/gl/framebuffer.h"
#include "ui/gl/gl_renderer.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QRegularExpression>
#include <QThread>

#include <mutex>

namespace pipelens {
namespace {

/// Makes a context current, and afterwards the one that was.
class BorrowedContext {
public:
    BorrowedContext(QOpenGLContext& context, QSurface& surface)
        : context_(context), current_(context.makeCurrent(&surface)) {}
    ~BorrowedContext() {
        if (previous_ != nullptr)
            previous_->makeCurrent(previousSurface_);
        else
            context_.doneCurrent();
    }
    Q_DISABLE_COPY_MOVE(BorrowedContext)

    explicit operator bool() const { return current_; }

private:
    QOpenGLContext* previous_ = QOpenGLContext::currentContext();
    QSurface* previousSurface_ = previous_ != nullptr ? previous_->surface() : nullptr;
    QOpenGLContext& context_;
    bool current_;
};

/// The same picture cut down to `part`, which is measured from the bottom left.
RenderPass partOfPass(RenderPass pass, const QRectF& part) {
    const Vec2 size(part.width(), part.height());
    const Vec2 scale = Vec2(pass.size) / size;
    const Vec2 shift = (Vec2(pass.size) - 2.0 * Vec2(part.x(), part.y()) - size) / size;
    const Mat4 zoom =
        fromRows({scale.x, 0, 0, shift.x}, {0, scale.y, 0, shift.y}, {0, 0, 1, 0}, {0, 0, 0, 1});
    for (DrawCall& call : pass.calls)
        call.clipFromModel = zoom * call.clipFromModel;
    pass.size = size;
    return pass;
}

/// Of four bytes at once: the bits that they share, and half of those that they do not.
std::uint32_t averagePixel(std::uint32_t a, std::uint32_t b) {
    return (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7F);
}

std::uint32_t* pixelsOf(QImage& image) {
    return reinterpret_cast<std::uint32_t*>(image.bits());
}

/// Draws pictures of any size, a tile at a time.
class TileRenderer {
public:
    explicit TileRenderer(bool software) {
        if (software)
            renderer_.sliceLargeMeshes();
    }

    /// With `halved`, each pixel is the average of four in the pass, whose sides must be even.
    QImage render(const RenderPass& pass, int samples, bool halved = false) {
        const int shrink = halved ? 2 : 1;
        const QRect whole(0, 0, pass.size.x, pass.size.y);
        QImage image(whole.size() / shrink, QImage::Format_RGBA8888_Premultiplied);
        if (image.isNull())
            return {};
        GLint longestSide = 0;
        gl_.glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &longestSide);
        longestSide = std::min(longestSide, samples > 0 ? 2048 : 4096);
        // A point is dropped when its centre is outside, so tiles overlap by half the largest point.
        float largestPoint = 1;
        for (const DrawCall& call : pass.calls)
            largestPoint = std::max(largestPoint, call.pointSize);
        const int margin = 2 * int(std::min(largestPoint, 255.0F) / 4 + 1);
        const int step =
            std::max(pass.size.x, pass.size.y) <= longestSide ? longestSide : longestSide - 2 * margin;

        std::uint32_t* const pixels = pixelsOf(image);
        const std::size_t width = image.width();
        for (int y = 0; y < pass.size.y; y += step) {
            for (int x = 0; x < pass.size.x; x += step) {
                const QRect kept = QRect(x, y, step, step) & whole;
                const QRect drawn = kept.adjusted(-margin, -margin, margin, margin) & whole;
                if (!tile_.bind({drawn.width(), drawn.height()}, DepthFormat::Fixed24, 0) ||
                    !renderer_.draw(partOfPass(pass, drawn), tile_.id(), {QPoint(), drawn.size()}, samples))
                    return {};
                const QRect part = kept.translated(-drawn.topLeft());
                std::uint32_t* const target = pixels + y / shrink * width + x / shrink;
                if (halved)
                    readHalved(part, target, image.width());
                else
                    read(part, target, image.width());
            }
        }
        if (gl_.glGetError() == GL_OUT_OF_MEMORY)
            return {};
        // OpenGL gives the bottom row first.
        for (int y = 0; y < image.height() / 2; ++y)
            std::swap_ranges(pixels + y * width, pixels + (y + 1) * width,
                             pixels + (image.height() - 1 - y) * width);
        return image;
    }

    [[nodiscard]] const ShaderErrors& shaderErrors() const { return renderer_.shaderErrors(); }

private:
    void read(const QRect& part, std::uint32_t* target, int targetWidth) {
        gl_.glPixelStorei(GL_PACK_ROW_LENGTH, targetWidth);
        gl_.glReadPixels(part.x(), part.y(), part.width(), part.height(), GL_RGBA, GL_UNSIGNED_BYTE, target);
    }

    /// Two rows at a time, so that the large picture is never held twice.
    void readHalved(const QRect& part, std::uint32_t* target, int targetWidth) {
        const std::size_t width = part.width();
        std::vector<std::uint32_t> rows(2 * width);
        for (int y = 0; y < part.height(); y += 2, target += targetWidth) {
            read({part.x(), part.y() + y, part.width(), 2}, rows.data(), part.width());
            for (std::size_t x = 0; x < width; x += 2)
                target[x / 2] = averagePixel(averagePixel(rows[x], rows[x + 1]),
                                             averagePixel(rows[width + x], rows[width + x + 1]));
        }
    }

    RecordingGl gl_;
    Framebuffer tile_{gl_};
    GlRenderer renderer_;
};

QImage averageOf(QImage first, const QImage& second) {
    if (first.isNull() || second.isNull())
        return {};
    std::uint32_t* const mine = pixelsOf(first);
    std::transform(mine, mine + first.sizeInBytes() / 4,
                   reinterpret_cast<const std::uint32_t*>(second.constBits()), mine, averagePixel);
    return first;
}

/// Antialiasing by four pictures, each shifted to one of the usual sample positions. For all but dense
/// meshes, a software OpenGL draws these sooner than it compiles its code for multisampling, and in far less
/// memory.
QImage renderShifted(TileRenderer& renderer, const RenderPass& pass) {
    const auto shifted = [&](double x, double y) {
        return renderer.render(partOfPass(pass, QRectF(x / 8, y / 8, pass.size.x, pass.size.y)), 0);
    };
    QImage firstTwo = averageOf(shifted(-1, -3), shifted(3, -1));
    return averageOf(std::move(firstTwo), averageOf(shifted(-3, 1), shifted(1, 3)));
}

/// The same by one picture of twice the size, which takes more memory but sets each triangle up only once.
QImage renderDoubled(TileRenderer& renderer, RenderPass pass) {
    pass.size *= 2;
    return renderer.render(pass, 0, true);
}

bool suitsDoubling(const RenderPass& pass) {
    const auto filled = [](const DrawCall& call) { return call.primitive == Primitive::Triangles; };
    return double(pass.size.x) * pass.size.y <= 4e6 && std::ranges::all_of(pass.calls, filled);
}

class OffscreenGl {
public:
    OffscreenGl() {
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
        if (renderer_) {
            const BorrowedContext current(context_, surface_);
            renderer_.reset();
        }
    }
    Q_DISABLE_COPY_MOVE(OffscreenGl)

    QImage render(const RenderPass& pass, int samples) {
        const BorrowedContext current(context_, surface_);
        if (!current)
            return {};
        if (!renderer_)
            renderer_ = std::make_unique<TileRenderer>(software);
        std::size_t corners = 0;
        for (const DrawCall& call : pass.calls)
            corners += call.count;
        if (software && samples == 4 && corners <= 450'000)
            return renderShifted(*renderer_, pass);
        if (software && samples == 4 && suitsDoubling(pass))
            return renderDoubled(*renderer_, pass);
        return renderer_->render(pass, samples);
    }

    [[nodiscard]] ShaderErrors shaderErrors() const {
        return renderer_ ? renderer_->shaderErrors() : ShaderErrors();
    }

    /// A context belongs to one thread at a time; one that belongs to none can be taken by any.
    void moveTo(QThread* thread) { context_.moveToThread(thread); }

    bool works = false;
    bool software = false;

private:
    QOffscreenSurface surface_;
    QOpenGLContext context_;
    std::unique_ptr<TileRenderer> renderer_;
};

bool glForbidden = false;
OffscreenGl* sharedOffscreenGl = nullptr;
OffscreenGl* workerOffscreenGl = nullptr;
std::mutex workerGlTurn;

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
    workerOffscreenGl->moveTo(nullptr);
    qAddPostRoutine([] {
        const std::scoped_lock turn(workerGlTurn);
        workerOffscreenGl->moveTo(QThread::currentThread());
        delete std::exchange(workerOffscreenGl, nullptr);
    });
}

QImage renderWithGl(const RenderPass& pass, int samples) {
    if (qGuiApp == nullptr || QThread::currentThread() == qGuiApp->thread())
        return glAvailable() ? sharedOffscreenGl->render(pass, samples) : QImage();
    const std::scoped_lock turn(workerGlTurn);
    if (workerOffscreenGl == nullptr)
        return {};
    workerOffscreenGl->moveTo(QThread::currentThread());
    QImage image = workerOffscreenGl->render(pass, samples);
    workerOffscreenGl->moveTo(nullptr);
    return image;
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
