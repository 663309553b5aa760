#include "ui/widgets/tools/pixels/uv_view.h"

#include "core/io/translate.h"
#include "ui/gl/offscreen.h"

#include <QMouseEvent>
#include <QPainter>

namespace pipelens {
namespace {

/// More outlines than this would only blacken the image.
constexpr std::size_t mostOutlinedFaces = 4000;
/// Coordinates beyond this many repeats lie outside the view.
constexpr float mostRepeatsShown = 16;

} // namespace

TexturePtr textureInUse(const Object& object, std::optional<Index> face) {
    const MeshData& mesh = object.mesh->data();
    if (object.texture != TextureKind::Own || mesh.textures.empty())
        return object.image;
    const Index number = face && !mesh.faceTextures.empty() ? mesh.faceTextures[*face] : 0;
    return number == noIndex ? nullptr : mesh.textures[number];
}

UvView::UvView(Document& shown)
    : ToolWidget(shown), job_([this](Flattened flat) {
          flat_ = std::move(flat);
          update();
      }) {
    setObjectName("uvView");
    setAccessibleName(Tr::tr("The faces on the flat texture"));
    setMinimumHeight(150);
    setCursor(Qt::CrossCursor);
}

void UvView::refresh() {
    update();
    if (std::exchange(requested_, document.object().mesh) == document.object().mesh)
        return;
    job_.request(
        [mesh = requested_] {
            const Buffer<Vec2f>& uvs = mesh->uvs(Layout::ByCorner);
            Vec2f low(0), high(1);
            for (const Vec2f& uv : *uvs) {
                low = glm::min(low, uv);
                high = glm::max(high, uv);
            }
            low = glm::max(low, -mostRepeatsShown);
            high = glm::min(high, mostRepeatsShown);
            return Flattened{mesh, uvs, QRectF(QPointF(low.x, low.y), QPointF(high.x, high.y))};
        },
        requested_->triangleCount() > 50'000);
}

QPolygonF UvView::outline(std::size_t face) const {
    const std::vector<Index>& starts = flat_.mesh->data().faceStarts;
    QPolygonF polygon;
    for (Index corner = starts[face]; corner < starts[face + 1]; ++corner)
        polygon << QPointF((*flat_.uvs)[corner].x, (*flat_.uvs)[corner].y);
    return polygon;
}

QTransform UvView::widgetFromUv() const {
    const TexturePtr texture = textureInUse(document.object(), document.selection().face);
    const Vec2 shape = texture ? Vec2(texture->levels[0].size) : Vec2(1);
    const double aspect = std::clamp(shape.x / shape.y, 0.25, 4.0);
    const int line = fontMetrics().height();
    const QRectF room = QRectF(rect()).adjusted(line, line / 2.0, -line / 2.0, -1.2 * line);
    const double unit =
        std::min(room.width() / (aspect * flat_.bounds.width()), room.height() / flat_.bounds.height());
    return QTransform::fromTranslate(room.center().x(), room.center().y())
        .scale(unit * aspect, -unit)
        .translate(-flat_.bounds.center().x(), -flat_.bounds.center().y());
}

void UvView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = document.theme();
    const Object& object = document.object();
    const Selection& selection = document.selection();
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    if (flat_.mesh != object.mesh)
        return;
    const QTransform toWidget = widgetFromUv();
    const QRectF square = toWidget.mapRect(QRectF(0, 0, 1, 1));

    if (const TexturePtr texture = textureInUse(object, selection.face)) {
        const Image& level = *std::ranges::find_if(
            texture->levels, [](const Image& image) { return std::max(image.size.x, image.size.y) <= 1024; });
        QBrush tiles(toQImage(level).convertToFormat(QImage::Format_RGBX8888));
        tiles.setTransform(QTransform::fromTranslate(square.left(), square.top())
                               .scale(square.width() / level.size.x,
                                      (object.flipV ? -1 : 1) * square.height() / level.size.y));
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              document.scene()->draw.filter != Filter::Nearest);
        painter.fillRect(toWidget.mapRect(flat_.bounds), tiles);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    if (object.mesh->faceCount() <= mostOutlinedFaces) {
        // A light line beside a dark one shows on any image.
        painter.setOpacity(object.mesh->faceCount() > 100 ? 0.4 : 1);
        for (const bool light : {true, false}) {
            painter.setPen(QPen(light ? QColor(255, 255, 255, 90) : QColor(0, 0, 0, 110), 0));
            for (std::size_t face = 0; face < object.mesh->faceCount(); ++face)
                painter.drawPolygon(toWidget.map(outline(face)).translated(QPointF(0.7, 0.7) * int(light)));
        }
    }
    painter.setOpacity(1);
    painter.setPen(theme.color(Ink::Text));
    painter.drawRect(square);
    const double line = fontMetrics().height();
    const QRectF whole = toWidget.mapRect(flat_.bounds);
    const auto tick = [&](double x, double y, const QString& words) {
        painter.drawText(QRectF(x - line, y - line / 2, 2 * line, line), Qt::AlignCenter, words);
    };
    const QStringList alongU{"0", "u", "1"}, alongV{"0", "v", "1"};
    for (int step = 0; step < 3; ++step) {
        tick(square.left() + step * square.width() / 2, whole.bottom() + 0.6 * line, alongU[step]);
        tick(whole.left() - line / 2, square.bottom() - step * square.height() / 2, alongV[step]);
    }

    if (selection.face) {
        const QPolygonF chosen = toWidget.map(outline(*selection.face));
        QColor color = theme.color(Ink::Selection);
        painter.setPen(QPen(Qt::white, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolygon(chosen);
        painter.setPen(QPen(color, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        color.setAlpha(50);
        painter.setBrush(color);
        painter.drawPolygon(chosen);
    }
    const std::vector<Index>& corners = object.mesh->data().corners;
    if (const auto corner = selection.vertex ? std::ranges::find(corners, *selection.vertex) : corners.end();
        corner != corners.end()) {
        const Vec2f uv = (*flat_.uvs)[corner - corners.begin()];
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::white, 6), QPen(theme.color(Ink::Selection), 3)}) {
            painter.setPen(pen);
            painter.drawEllipse(toWidget.map(QPointF(uv.x, uv.y)), line / 2, line / 2);
        }
    }
}

void UvView::mousePressEvent(QMouseEvent* event) {
    if (flat_.mesh != document.object().mesh)
        return;
    const QPointF uv = widgetFromUv().inverted().map(event->position());
    const MeshData& mesh = flat_.mesh->data();
    Selection selection = document.selection();
    const std::size_t first = selection.face ? *selection.face + 1 : 0;
    selection.face.reset();
    for (std::size_t tried = 0; tried < mesh.faceCount() && !selection.face; ++tried) {
        const std::size_t face = (first + tried) % mesh.faceCount();
        // Most faces lie wholly above or below the point.
        const auto corners = std::span(*flat_.uvs).subspan(mesh.faceStarts[face], mesh.face(face).size());
        const auto above =
            std::size_t(std::ranges::count_if(corners, [&](Vec2f at) { return at.y > uv.y(); }));
        if (above > 0 && above < corners.size() && outline(face).containsPoint(uv, Qt::OddEvenFill))
            selection.face = Index(face);
    }
    document.select(selection);
}

} // namespace pipelens
