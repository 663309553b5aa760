// Guides in QPainter's terms. The picture's top left corner is at the painter's origin.
#pragma once

#include "ui/paint/theme.h"

#include <QRectF>

class QPainter;

namespace pipelens {

void paintFills(QPainter& painter, const std::vector<Guides::Fill>& fills, const Theme& theme, bool onTop);

/// The lines and fills that go under the mesh.
void paintGuidesBelow(QPainter& painter, const Guides& guides, const Theme& theme);

/// The rest: lines and fills on top, marks, notes and labels. Words stay within `room` and off `taken`.
void paintGuidesAbove(QPainter& painter, const Guides& guides, const Theme& theme, const QRectF& room,
                      std::vector<QRectF> taken = {});

/// Wraps words from the top of `room`, in smaller type if need be.
void paintFittedWords(QPainter& painter, const QRectF& room, const QString& words, const Theme& theme,
                      Qt::Alignment across = Qt::AlignLeft);

/// Whether paintGuidesAbove would paint anything.
bool hasGuidesAbove(const Guides& guides);

} // namespace pipelens
