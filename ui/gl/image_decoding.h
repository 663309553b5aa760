// From an image file's bytes to pixels. These may be called from any thread.
#pragma once

#include "core/base/result.h"
#include "core/mesh/image.h"

#include <QByteArray>
#include <QImage>

namespace pipelens {

/// Reads any format that Qt does, turned upright as its EXIF data says. Transparent parts become white.
Result<TexturePtr> decodeTexture(const QByteArray& bytes);

/// Premultiplied, as the renderers' pictures are.
Image toImage(const QImage& picture);

} // namespace pipelens
