#include "ui/gl/image_decoding.h"

#include "core/base/limits.h"

#include <QBuffer>
#include <QImageReader>

#include <cstring>

namespace pipelens {
namespace {

std::optional<Problem> textureSizeProblem(QSize size) {
    const auto [shortSide, longSide] = std::minmax({size.width(), size.height()});
    if (longSide <= limits::textureLongSide && shortSide <= limits::textureShortSide)
        return std::nullopt;
    return Problem{Text::tr("the image is %1×%2, and the limit for a texture is %3×%4")
                       .arg(size.width())
                       .arg(size.height())
                       .arg(limits::textureLongSide)
                       .arg(limits::textureShortSide)};
}

/// Texels are opaque, and what a transparent one hides is often black or noise.
void layOnWhite(Image& image) {
    for (Rgba& pixel : image.pixels) {
        const int white = 255 - pixel.a;
        pixel = {std::uint8_t(pixel.r + white), std::uint8_t(pixel.g + white), std::uint8_t(pixel.b + white),
                 255};
    }
}

} // namespace

Image toImage(const QImage& picture) {
    Image image{{picture.width(), picture.height()}, {}};
    image.pixels.resize(std::size_t(image.size.x) * image.size.y);
    // A strip at a time, so that a huge picture is not held three times over.
    constexpr int stripRows = 64;
    for (int y = 0; y < image.size.y; y += stripRows) {
        const QImage strip = picture.copy(0, y, image.size.x, std::min(stripRows, image.size.y - y))
                                 .convertToFormat(QImage::Format_RGBA8888_Premultiplied);
        std::memcpy(static_cast<void*>(&image.pixels[std::size_t(y) * image.size.x]), strip.constBits(),
                    strip.sizeInBytes());
    }
    return image;
}

Result<TexturePtr> decodeTexture(const QByteArray& bytes) {
    // Qt's own limit, in MiB, is less than the largest texture needs at 16 bits a channel.
    [[maybe_unused]] static const bool limitRaised = (QImageReader::setAllocationLimit(1025), true);

    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    // A TGA file begins like a Windows cursor, and tells what it is at its end.
    if (bytes.endsWith(QByteArrayView("TRUEVISION-XFILE.", 18)))
        reader.setFormat("tga");
    if (!reader.canRead() || reader.format() == "ico")
        return Problem{Text::tr("this is not an image in a known format, such as PNG or JPEG")};
    if (const auto problem = textureSizeProblem(reader.size()))
        return *problem;
    QImage picture = reader.read();
    if (picture.isNull())
        return Problem{Text::tr("the image is damaged or cut short")};
    if (const auto problem = textureSizeProblem(picture.size())) // not every format's header tells
        return *problem;

    Image image = toImage(picture);
    if (picture.hasAlphaChannel())
        layOnWhite(image);
    picture = {};
    return makeTexture(std::move(image));
}

} // namespace pipelens
