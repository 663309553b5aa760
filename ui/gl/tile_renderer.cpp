#include "ui/gl/tile_renderer.h"

#include "ui/gl/gl_turn.h"

namespace pipelens {
namespace {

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

QImage averageOf(QImage first, const QImage& second) {
    if (first.isNull() || second.isNull())
        return {};
    std::uint32_t* const mine = pixelsOf(first);
    std::transform(mine, mine + first.sizeInBytes() / 4,
                   reinterpret_cast<const std::uint32_t*>(second.constBits()), mine, averagePixel);
    return first;
}

bool suitsDoubling(const RenderPass& pass) {
    const auto filled = [](const DrawCall& call) { return call.primitive == Primitive::Triangles; };
    return double(pass.size.x) * pass.size.y <= 4e6 && std::ranges::all_of(pass.calls, filled);
}

} // namespace

TileRenderer::TileRenderer(bool software) : software_(software) {
    if (software)
        renderer_.sliceLargeMeshes();
}

QImage TileRenderer::render(const RenderPass& pass, int samples) {
    std::size_t corners = 0;
    for (const DrawCall& call : pass.calls)
        corners += call.count;
    if (software_ && samples == 4 && corners <= 450'000)
        return renderShifted(pass);
    if (software_ && samples == 4 && suitsDoubling(pass))
        return renderDoubled(pass);
    return renderTiles(pass, samples);
}

/// Antialiasing by four pictures, each shifted to one of the usual sample positions. For all but dense
/// meshes, a software OpenGL draws these sooner than it compiles its code for multisampling, and in far less
/// memory.
QImage TileRenderer::renderShifted(const RenderPass& pass) {
    const auto shifted = [&](double x, double y) {
        return renderTiles(partOfPass(pass, QRectF(x / 8, y / 8, pass.size.x, pass.size.y)), 0);
    };
    QImage firstTwo = averageOf(shifted(-1, -3), shifted(3, -1));
    return averageOf(std::move(firstTwo), averageOf(shifted(-3, 1), shifted(1, 3)));
}

/// The same by one picture of twice the size, which takes more memory but sets each triangle up only once.
QImage TileRenderer::renderDoubled(RenderPass pass) {
    pass.size *= 2;
    return renderTiles(pass, 0, true);
}

/// With `halved`, each pixel is the average of four in the pass, whose sides must be even.
QImage TileRenderer::renderTiles(const RenderPass& pass, int samples, bool halved) {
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
            // A tile at a time, so that the window can repaint during a poster.
            const auto turn = takeGlTurn();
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

void TileRenderer::read(const QRect& part, std::uint32_t* target, int targetWidth) {
    gl_.glPixelStorei(GL_PACK_ROW_LENGTH, targetWidth);
    gl_.glReadPixels(part.x(), part.y(), part.width(), part.height(), GL_RGBA, GL_UNSIGNED_BYTE, target);
}

/// Two rows at a time, so that the large picture is never held twice.
void TileRenderer::readHalved(const QRect& part, std::uint32_t* target, int targetWidth) {
    const std::size_t width = part.width();
    std::vector<std::uint32_t> rows(2 * width);
    for (int y = 0; y < part.height(); y += 2, target += targetWidth) {
        read({part.x(), part.y() + y, part.width(), 2}, rows.data(), part.width());
        for (std::size_t x = 0; x < width; x += 2)
            target[x / 2] = averagePixel(averagePixel(rows[x], rows[x + 1]),
                                         averagePixel(rows[width + x], rows[width + x + 1]));
    }
}

} // namespace pipelens
