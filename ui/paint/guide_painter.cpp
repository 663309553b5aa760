#include "ui/paint/guide_painter.h"

#include "ui/paint/guide_shapes.h"
#include "ui/paint/label_painter.h"

#include <QPainter>

#include <algorithm>

namespace pipelens {
namespace {

QPolygonF toPolygon(const std::vector<Vec3>& points) {
    QPolygonF polygon;
    polygon.reserve(qsizetype(points.size()));
    for (const Vec3& p : points)
        polygon.append({p.x, p.y});
    return polygon;
}

void paintGuideLines(QPainter& painter, const Guides& guides, const Theme& theme, bool onTop) {
    for (const Guides::Line& line : guides.lines) {
        if (line.stroke.onTop != onTop)
            continue;
        const LineShape shape = shapeOf(line, theme);
        QPen pen(theme.color(line.stroke), shape.width, Qt::SolidLine,
                 line.stroke.dashed ? Qt::FlatCap : Qt::RoundCap, Qt::RoundJoin);
        if (line.stroke.dashed)
            pen.setDashPattern({dashPattern[0], dashPattern[1]});
        painter.setPen(pen);
        painter.drawPolyline(toPolygon(shape.shaft));
        if (!shape.head.empty()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(pen.color());
            painter.drawConvexPolygon(toPolygon(shape.head));
        }
    }
}

/// Returns the room that it takes.
QRectF paintMark(QPainter& painter, const Guides::Mark& mark, const Theme& theme) {
    using Form = Guides::Mark::Form;
    const double radius = theme.scale * (mark.form == Form::Dot ? 3.5 : mark.form == Form::Diamond ? 6 : 7);
    const QRectF box(mark.at.x - radius, mark.at.y - radius, 2 * radius, 2 * radius);
    const QColor color = theme.color(mark.stroke);
    const bool hollow = mark.form == Form::Ring || mark.form == Form::Handle;
    painter.setPen(hollow ? QPen(color, 1.5 * theme.lineWidth()) : QPen(Qt::NoPen));
    painter.setBrush(mark.form == Form::Ring ? QBrush() : QBrush(hollow ? theme.paper : color));
    if (mark.form == Form::Diamond) {
        painter.drawConvexPolygon(QPolygonF({{box.left(), mark.at.y},
                                             {mark.at.x, box.top()},
                                             {box.right(), mark.at.y},
                                             {mark.at.x, box.bottom()}}));
    } else if (mark.form == Form::Handle) {
        painter.drawRoundedRect(box, radius / 3, radius / 3);
    } else {
        painter.drawEllipse(box);
    }
    return box;
}

} // namespace

void paintFills(QPainter& painter, const std::vector<Guides::Fill>& fills, const Theme& theme, bool onTop) {
    for (const Guides::Fill& fill : fills) {
        if (fill.stroke.onTop != onTop)
            continue;
        QColor color = theme.color(fill.stroke);
        color.setAlphaF(float(fill.opacity));
        // A thin outline hides the seams that antialiasing leaves between neighbours.
        painter.setPen(fill.opacity < 1 ? QPen(Qt::NoPen)
                                        : QPen(color, 0.7, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        painter.setBrush(color);
        painter.drawConvexPolygon(toPolygon(fill.corners));
    }
}

void paintGuidesBelow(QPainter& painter, const Guides& guides, const Theme& theme) {
    paintFills(painter, guides.fills, theme, false);
    paintGuideLines(painter, guides, theme, false);
}

void paintGuidesAbove(QPainter& painter, const Guides& guides, const Theme& theme, const QRectF& room,
                      std::vector<QRectF> taken) {
    paintFills(painter, guides.fills, theme, true);
    paintGuideLines(painter, guides, theme, true);
    for (const Guides::Mark& mark : guides.marks) {
        const QRectF box = paintMark(painter, mark, theme);
        if (mark.form != Guides::Mark::Form::Dot)
            taken.push_back(box);
    }
    paintWords(painter, guides, theme, room, std::move(taken));
}

void paintFittedWords(QPainter& painter, const QRectF& room, const QString& words, const Theme& theme,
                      Qt::Alignment across) {
    const int wrapped = across.toInt() | Qt::AlignTop | Qt::TextWordWrap;
    for (int tenths = 12; tenths >= 5; --tenths) {
        painter.setFont(theme.font(tenths / 10.0));
        if (painter.boundingRect(room, wrapped, words).height() <= room.height())
            break;
    }
    painter.setPen(theme.color(Ink::Text));
    painter.drawText(room, wrapped, words);
}

bool hasGuidesAbove(const Guides& guides) {
    const auto onTop = [](const auto& guide) { return guide.stroke.onTop; };
    return !guides.marks.empty() || !guides.labels.empty() || !guides.notes.empty() ||
           std::ranges::any_of(guides.lines, onTop) || std::ranges::any_of(guides.fills, onTop);
}

} // namespace pipelens
