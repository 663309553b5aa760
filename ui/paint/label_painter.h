#pragma once

#include "ui/paint/theme.h"

#include <QRectF>

class QPainter;

namespace pipelens {

/// Paints the notes from the top of `room`, then each label at the free spot nearest to where it belongs.
void paintWords(QPainter& painter, const Guides& guides, const Theme& theme, const QRectF& room,
                std::vector<QRectF> taken);

} // namespace pipelens
