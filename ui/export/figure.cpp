#include "ui/export/figure.h"

#include "core/io/translate.h"
#include "core/pipeline/submit.h"
#include "ui/gl/offscreen.h"
#include "ui/paint/arithmetic_painter.h"
#include "ui/paint/guide_painter.h"
#include "ui/paint/panel_layers.h"

#include <QPainter>

namespace pipelens {
namespace {

constexpr double figureGap = 10;

/// A figure is a grid of cells, one for each stage shown. A cell is a heading, a row of panels and a footing.
struct FigureGrid {
    explicit FigureGrid(const Figure& figure)
        : cells(figure.allStages ? stageCount : 1), panels(int(figure.panels.size())),
          columns(figure.allStages ? (panels == 1 ? 4 : 2) : 1), rows((cells + columns - 1) / columns),
          heading(figure.allStages || figure.titles ? 30 * figure.lineScale : 0),
          footing((figure.arithmetic  ? (panels == 1 ? 250 : 170)
                   : figure.allStages ? (panels == 1 ? 76 : 34)
                                      : 0) *
                  figure.lineScale),
          border(figure.allStages        ? 3 * figureGap
                 : heading + footing > 0 ? figureGap
                                         : 0) {}

    int cells, panels, columns, rows;
    double heading, footing;
    double border; ///< round and between the cells
};

Theme figureTheme(const Figure& figure) {
    Theme theme = Theme::of(figure.background == Background::Dark ? Theme::Kind::Dark : Theme::Kind::Light,
                            figure.lineScale);
    if (figure.background == Background::Light)
        theme.margin = Qt::white;
    if (figure.background == Background::Transparent || figure.bare)
        theme.paper = theme.margin = Qt::transparent;
    return theme;
}

Problem noRoomForPicture() {
    return {Text::tr("there is not enough memory for a picture of this size")};
}

/// Paints in the layout's own units.
class FigurePainter {
public:
    FigurePainter(QPainter& painter, const Figure& figure, const FigureDevice& device,
                  const Progress& progress)
        : painter_(painter), figure_(figure), device_(device), progress_(progress), grid_(figure),
          theme_(figureTheme(figure)) {}

    std::optional<Problem> paint(const QRectF& page) {
        if (figure_.bare)
            return paintBare(page);
        if (theme_.margin.alpha() > 0)
            painter_.fillRect(page, theme_.margin);
        const QSizeF pitch((page.width() - grid_.border) / grid_.columns,
                           (page.height() - grid_.border) / grid_.rows);
        for (int cell = 0; cell < grid_.cells; ++cell) {
            ViewState view = figure_.view;
            if (figure_.allStages)
                view.position = cell;
            // The sum follows a vertex, so the panels mark it.
            if (figure_.arithmetic && !view.selection.vertex &&
                figure_.scene->objects[view.selection.object].mesh->vertexCount() > 0)
                view.selection.vertex = 0;
            const int row = cell / grid_.columns;
            const int missing = std::max(0, (row + 1) * grid_.columns - grid_.cells);
            const QRectF place({(cell % grid_.columns + missing / 2.0) * pitch.width(), row * pitch.height()},
                               pitch);
            if (auto problem = paintCell(place.adjusted(grid_.border, grid_.border, 0, 0), view))
                return problem;
        }
        return std::nullopt;
    }

private:
    /// On whole pixels, so that images are copied and not resampled.
    [[nodiscard]] QRectF snapped(const QRectF& area) const {
        const auto snap = [&](const QPointF& at) {
            return QPointF((at * device_.pixelsPerUnit).toPoint()) / device_.pixelsPerUnit;
        };
        const double pixel = 1 / device_.pixelsPerUnit;
        return {snap(area.topLeft()),
                QRectF(snap(area.topLeft()), snap(area.bottomRight())).size().expandedTo({pixel, pixel})};
    }

    [[nodiscard]] PanelRequest requestFor(Panel panel, const ViewState& view, const QSizeF& size) const {
        // Past this, steps in the edges are too small to see, and smoothing them would take gigabytes.
        constexpr double mostSmoothedPixels = 24e6;
        const double pixels = size.width() * size.height() * device_.pixelsPerUnit * device_.pixelsPerUnit;
        return {figure_.scene,         view,   panel,          size,
                device_.pixelsPerUnit, theme_, device_.vector, !figure_.bare && pixels < mostSmoothedPixels};
    }

    std::optional<Problem> paintPanel(const PanelPicture& picture, const QPointF& corner) {
        std::optional<Problem> problem;
        painter_.save();
        painter_.translate(corner);
        painter_.setClipRect(QRectF({}, picture.request.size), Qt::IntersectClip);
        for (const PanelPicture::Solid& solid : picture.solids) {
            const QImage image = renderWithGl(solid.pass, picture.request.antialias ? 4 : 0);
            if (image.isNull())
                problem = noRoomForPicture();
            painter_.drawImage(solid.area, image);
        }
        picture.paintStrokes(painter_);
        painter_.restore();
        if (progress_ && !progress_(double(++panelsDone_) / (grid_.cells * grid_.panels)))
            return exportCancelled();
        return problem;
    }

    std::optional<Problem> paintBare(const QRectF& page) {
        const QRectF area = letterbox(page, figure_.scene->aspect(), device_.pixelsPerUnit);
        PanelPicture picture{requestFor(figure_.panels.front(), {}, page.size())};
        if (picture.request.panel == Panel::Wire)
            addOverlayWires(picture, cameraShot(figure_.scene, {}, {area.width(), area.height()}), area);
        else
            addSolid(picture, barePass(figure_.scene, devicePixels(picture.request, area)), area);
        return paintPanel(picture, {});
    }

    std::optional<Problem> paintCell(const QRectF& cell, const ViewState& view) {
        const QRectF row = cell.adjusted(0, grid_.heading, 0, -grid_.footing);
        const double pitch = (row.width() + figureGap) / grid_.panels;
        for (int index = 0; index < grid_.panels; ++index) {
            const QRectF place =
                snapped({row.left() + index * pitch, row.top(), pitch - figureGap, row.height()});
            const PanelPicture picture = composePanel(requestFor(figure_.panels[index], view, place.size()));
            if (auto problem = paintPanel(picture, place.topLeft()))
                return problem;
            const QRectF heading(place.topLeft() + picture.area.topLeft() - QPointF(0, grid_.heading),
                                 QSizeF(picture.area.width(), grid_.heading));
            paintHeading(heading, index == 0 ? std::optional(view.stage()) : std::nullopt, picture.title);
        }
        const QRectF footing(row.bottomLeft() + QPointF(0, figureGap / 2), cell.bottomRight());
        if (figure_.arithmetic)
            paintArithmetic(painter_, footing, *figure_.scene, view, theme_);
        else if (figure_.allStages)
            paintFittedWords(
                painter_, footing,
                toQString(arithmeticOf(*figure_.scene, makeChain(*figure_.scene), view).sentence), theme_);
        return std::nullopt;
    }

    void paintHeading(const QRectF& room, std::optional<Stage> stage, const Text& title) {
        if (grid_.heading == 0)
            return;
        QRectF taken;
        if (stage) {
            const QString number = figure_.allStages ? QString::number(int(*stage) + 1) + "  " : QString();
            painter_.setPen(theme_.color(Ink::Text));
            painter_.setFont(theme_.font(1.25, true));
            painter_.drawText(room, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip,
                              number + toQString(stageTitle(*stage)), &taken);
        }
        if (figure_.titles) {
            painter_.setPen(theme_.color(Ink::Muted));
            painter_.setFont(theme_.font());
            const QString words = painter_.fontMetrics().elidedText(
                toQString(title), Qt::ElideRight, int(room.width() - taken.width() - figureGap));
            painter_.drawText(room, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, words);
        }
    }

    QPainter& painter_;
    const Figure& figure_;
    FigureDevice device_;
    const Progress& progress_;
    FigureGrid grid_;
    Theme theme_;
    int panelsDone_ = 0;
};

} // namespace

std::vector<Panel> panelsOf(PanelChoice choice) {
    switch (choice) {
    case PanelChoice::Both: return {solidPanel(), Panel::Wire};
    case PanelChoice::Gl: return {solidPanel()};
    case PanelChoice::Wire: return {Panel::Wire};
    case PanelChoice::Cpu: break;
    }
    return {Panel::Cpu};
}

QSizeF naturalSize(const Figure& figure) {
    if (figure.bare)
        return QSize(figure.scene->viewport.x, figure.scene->viewport.y);
    const FigureGrid grid(figure);
    const double width = figure.allStages ? 500 : 624;
    const QSizeF cell(grid.panels * (width + figureGap) - figureGap,
                      grid.heading + std::round(width / std::clamp(figure.scene->aspect(), 0.75, 2.0)) +
                          grid.footing);
    return {grid.border + grid.columns * (cell.width() + grid.border),
            grid.border + grid.rows * (cell.height() + grid.border)};
}

QSize defaultSize(const Figure& figure) {
    return (naturalSize(figure) * (figure.bare ? 1 : 1.5)).toSize();
}

std::optional<Problem> paintFigure(QPainter& painter, const QRectF& area, const Figure& figure,
                                   const FigureDevice& device, const Progress& progress) {
    const QSizeF natural = naturalSize(figure);
    const double scale = std::min(area.width() / natural.width(), area.height() / natural.height());
    painter.save();
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    std::optional<Problem> problem;
    try {
        problem = FigurePainter(painter, figure, {device.pixelsPerUnit * scale, device.vector}, progress)
                      .paint({{}, area.size() / scale});
    } catch (const std::bad_alloc&) {
        problem = noRoomForPicture();
    }
    painter.restore();
    return problem;
}

Result<QImage> figureImage(const Figure& figure, const QSize& size, const Progress& progress) {
    const QColor page = figureTheme(figure).margin;
    QImage image(size, page.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return noRoomForPicture();
    image.fill(page);
    QPainter painter(&image);
    if (auto problem = paintFigure(painter, image.rect(), figure, {}, progress))
        return *problem;
    painter.end();
    return image;
}

Problem exportCancelled() {
    return {Text::tr("the export was cancelled")};
}

} // namespace pipelens
