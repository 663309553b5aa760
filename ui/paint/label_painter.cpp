#include "ui/paint/label_painter.h"

#include "core/io/translate.h"

#include <QPainter>

#include <algorithm>

namespace pipelens {
namespace {

/// A patch of paper keeps words readable over lines and solids.
void paintOnPatch(QPainter& painter, const QRectF& box, const QString& words, const QColor& color,
                  const Theme& theme, int flags) {
    QColor paper = theme.paper;
    paper.setAlphaF(paper.alphaF() * 0.82F);
    if (paper.alpha() > 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(paper);
        painter.drawRoundedRect(box.adjusted(-2, 0, 2, 0), 3 * theme.scale, 3 * theme.scale);
    }
    painter.setPen(color);
    painter.drawText(box, flags | Qt::TextDontClip, words);
}

QRectF keptInside(QRectF box, const QRectF& room) {
    box.moveTo(std::max(room.left(), std::min(box.left(), room.right() - box.width())),
               std::max(room.top(), std::min(box.top(), room.bottom() - box.height())));
    return box;
}

/// Tries the preferred side, then sides ever farther round, then the same farther out.
std::optional<QRectF> freeSpot(const Guides::Label& label, QSizeF size, double gap, const QRectF& room,
                               const std::vector<QRectF>& taken) {
    const auto centredOn = [&](Vec2 centre) {
        return keptInside({QPointF(centre.x - size.width() / 2, centre.y - size.height() / 2), size}, room);
    };
    const auto isFree = [&](const QRectF& box) {
        return std::ranges::none_of(taken, [padded = box.adjusted(-4, 0, 4, 0)](const QRectF& other) {
            return other.intersects(padded);
        });
    };
    if (label.away == Vec2(0)) {
        if (isFree(centredOn(label.at)))
            return centredOn(label.at);
        if (label.minor)
            return std::nullopt;
    }
    const double preferred = std::atan2(label.away.y, label.away.x);
    for (int ring = 1; ring <= (label.minor ? 1 : 5); ++ring) {
        for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4}) {
            const double angle = preferred + turn * glm::quarter_pi<double>();
            const Vec2 direction(std::cos(angle), std::sin(angle));
            const Vec2 toEdge = direction / std::max(std::abs(direction.x), std::abs(direction.y));
            const QRectF box = centredOn(label.at + direction * (gap * ring) +
                                         toEdge * Vec2(size.width(), size.height()) / 2.0);
            if (isFree(box))
                return box;
            if (label.minor)
                break;
        }
    }
    return std::nullopt;
}

} // namespace

void paintWords(QPainter& painter, const Guides& guides, const Theme& theme, const QRectF& room,
                std::vector<QRectF> taken) {
    const double gap = 8 * theme.scale;
    // The picture's corner is the origin. The edge of a thin margin would run through the words.
    const auto inset = [&](double margin) { return margin < 3 * gap ? margin : 0; };
    const double side = gap + inset(-room.left());
    QRectF free = room.adjusted(side, gap / 2 + inset(-room.top()), -side, 0);
    painter.setFont(theme.font(0.95));
    painter.setPen(theme.color(Ink::Text)); // without a pen, boundingRect measures nothing
    for (const Text& note : guides.notes) {
        const QString words = toQString(note);
        const QRectF box = painter.boundingRect(free, Qt::TextWordWrap, words).adjusted(0, 0, 1, 0);
        paintOnPatch(painter, box, words, theme.color(Ink::Text), theme, Qt::TextWordWrap);
        taken.push_back(box);
        free.setTop(box.bottom() + 1);
    }

    for (const bool minor : {false, true}) {
        painter.setFont(minor ? theme.font(0.8) : theme.font(1, true));
        const QFontMetricsF metrics(painter.font(), painter.device());
        for (const Guides::Label& label : guides.labels) {
            if (label.minor != minor)
                continue;
            const QString words = toQString(label.text);
            const QSizeF size(metrics.horizontalAdvance(words), 1.2 * painter.font().pixelSize());
            if (const auto box =
                    freeSpot(label, size, minor ? gap / 3 : gap, room.adjusted(3, 1, -3, -1), taken)) {
                paintOnPatch(painter, *box, words, theme.color(label.ink), theme, Qt::AlignCenter);
                taken.push_back(*box);
            }
        }
    }
}

} // namespace pipelens
