// Writes PNG files in bands of rows, packed on all cores. QImageWriter takes several times as long over these
// flat pictures, copies the whole image first, and cannot be cancelled.
#pragma once

#include "core/io/trace_output.h"

#include <QImage>

namespace pipelens {

/// `scene` is a scene file's text, or empty. False if it was cancelled; the device keeps its own errors.
bool writePng(QIODevice& file, const QImage& image, const QByteArray& scene, const Progress& progress = {});

} // namespace pipelens
