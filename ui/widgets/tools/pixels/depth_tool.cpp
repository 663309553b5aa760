// Stored depth against distance, and the smallest gap that each kind of depth buffer can resolve.
#include "core/io/lesson/object_names.h"
#include "core/io/translate.h"
#include "core/teach/depth_precision.h"
#include "ui/widgets/controls/parameter_form.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/tools/pixels/pixel_tools.h"
#include "ui/widgets/tools/tool_widget.h"
#include "ui/widgets/window/shape_menu.h"

#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QVBoxLayout>

namespace pipelens {
namespace {

QString threeDigits(double value) {
    return QString::number(value, 'g', 3);
}

bool withinDepthRange(const Camera& camera, double distance) {
    return distance >= camera.nearPlane && distance <= camera.farPlane;
}

class DepthPlot : public QWidget {
public:
    explicit DepthPlot(const Document& document) : document_(document) {
        setObjectName("depthPlot");
        setAccessibleName(Tr::tr("Stored depth against distance"));
        setMinimumHeight(9 * fontMetrics().height() + 4 * rowHeight());
    }

    void setProbe(const DepthProbe& probe) {
        probe_ = probe;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(rect(), document_.theme().paper);
        const double line = fontMetrics().height();
        const double barsTop = height() - 4 * rowHeight() - 4;
        paintCurve(painter,
                   QRectF(QPointF(1.3 * line, 1.6 * line), QPointF(width() - line, barsTop - 2.6 * line)));
        if (withinDepthRange(camera(), probe_.distance))
            paintGaps(painter, QRectF(6, barsTop, width() - 12, rowHeight()));
    }

private:
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 3; }
    [[nodiscard]] const Camera& camera() const { return document_.scene()->camera; }
    [[nodiscard]] QColor ink(Ink role) const { return document_.theme().color(role); }

    void paintCurve(QPainter& painter, const QRectF& box) const {
        const double nearPlane = camera().nearPlane, farPlane = camera().farPlane;
        const auto at = [&](double distance) {
            const double depth = storedDepth(camera(), document_.scene()->draw.depthFormat, distance);
            return QPointF(box.left() + box.width() * (distance - nearPlane) / (farPlane - nearPlane),
                           box.bottom() - box.height() * depth);
        };
        const double line = fontMetrics().height();
        painter.setPen(ink(Ink::Muted));
        painter.drawPolyline(QPolygonF({box.topLeft(), box.bottomLeft(), box.bottomRight()}));
        painter.setPen(ink(Ink::Text));
        painter.drawText(QPointF(6, line), Tr::tr("Stored depth against distance"));
        painter.drawText(QRectF(0, box.top() - line / 2, box.left() - 6, line), Qt::AlignRight, "1");
        painter.drawText(QRectF(0, box.bottom() - line / 2, box.left() - 6, line), Qt::AlignRight, "0");
        const QRectF axis(box.left(), box.bottom() + 2, box.width(), line);
        painter.drawText(axis, Qt::AlignLeft, Tr::tr("near %1").arg(threeDigits(nearPlane)));
        painter.drawText(axis, Qt::AlignRight, Tr::tr("far %1").arg(threeDigits(farPlane)));

        // The steps grow with the cube, because the curve bends close to the near plane.
        QPolygonF curve;
        for (int step = 0; step <= 200; ++step)
            curve << at(nearPlane + (farPlane - nearPlane) * std::pow(step / 200.0, 3));
        painter.setPen(QPen(ink(Ink::Z), 2.5));
        painter.drawPolyline(curve);
        if (!withinDepthRange(camera(), probe_.distance))
            return;
        const QPointF mark = at(probe_.distance);
        painter.setPen(QPen(ink(Ink::Selection), 1.2, Qt::DashLine));
        painter.drawPolyline(QPolygonF({{box.left(), mark.y()}, mark, {mark.x(), box.bottom()}}));
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink(Ink::Selection));
        painter.drawEllipse(mark, 5, 5);
    }

    /// One bar a format on a logarithmic scale, and the neighbour's distance as a line across them.
    void paintGaps(QPainter& painter, QRectF row) const {
        const std::vector<Choice>& formats = parameter("draw.depthFormat").choices;
        double names = 0;
        for (const Choice& format : formats)
            names = std::max<double>(names, fontMetrics().horizontalAdvance(toQString(format.label)));
        const double left = row.left() + 1.15 * names + 6;
        const double room = row.right() - left - fontMetrics().horizontalAdvance("8.88e-088") - 6;
        const double scale = camera().farPlane - camera().nearPlane;
        const auto length = [&](double gap) {
            return room * std::clamp(1 + std::log10(gap / scale) / 10, 0.01, 1.0);
        };
        const double top = row.top();
        painter.setPen(ink(Ink::Text));
        painter.drawText(QPointF(row.left(), top - 4), Tr::tr("Smallest gap it can resolve there"));
        for (const DepthFormat format :
             {DepthFormat::Fixed16, DepthFormat::Fixed24, DepthFormat::Float, DepthFormat::ReversedFloat}) {
            const double gap = smallestGap(camera(), format, probe_.distance);
            const bool tooCoarse = probe_.gapToNeighbour && *probe_.gapToNeighbour < gap;
            QFont type = font();
            type.setBold(format == document_.scene()->draw.depthFormat);
            painter.setFont(type);
            painter.drawText(row, Qt::AlignVCenter, toQString(formats[std::size_t(format)].label));
            painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, threeDigits(gap));
            painter.fillRect(QRectF(left, row.top() + 4, length(gap), row.height() - 8),
                             ink(tooCoarse ? Ink::Warning : Ink::Z));
            row.translate(0, row.height());
        }
        if (probe_.gapToNeighbour) {
            const double x = left + length(*probe_.gapToNeighbour);
            painter.setPen(QPen(ink(Ink::Text), 1.5, Qt::DashLine));
            painter.drawLine(QPointF(x, top), QPointF(x, row.top()));
        }
    }

    const Document& document_;
    DepthProbe probe_;
};

class DepthTool : public ToolWidget {
public:
    explicit DepthTool(Document& shown)
        : ToolWidget(shown), plot_(new DepthPlot(shown)), reading_(namedLabel("depthReading")),
          verdict_(namedLabel("depthVerdict")) {
        auto* planes = new QPushButton(Tr::tr("Try two close planes"));
        planes->setObjectName("closePlanes");
        connect(planes, &QPushButton::clicked, this, [this] {
            Scene example = closePlanesScene();
            translateObjectNames(example);
            showScene(document, example);
            document.select({.vertex = 0});
            document.goToStage(Stage::Screen);
        });
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(new ParameterForm(document, {"camera.near", "camera.far", "draw.depthFormat"}));
        layout->addWidget(plot_, 10);
        layout->addWidget(reading_);
        layout->addWidget(verdict_);
        layout->addStretch();
        layout->addWidget(planes);
    }

protected:
    void refresh() override {
        const Scene& scene = *document.scene();
        const bool projects = scene.camera.projection != Projection::None;
        const bool asked = document.view().hidden == Hidden::Vertex;
        plot_->setVisible(projects && !asked);
        showNote(verdict_, {});
        if (!projects || asked) {
            showNote(reading_, asked ? QString() : Tr::tr("With no projection, depth is (z + 1) / 2."));
            return;
        }
        const DepthProbe probe = probeDepth(scene, document.chain(), document.selection());
        plot_->setProbe(probe);
        const auto vertex = document.selection().vertex;
        const QString subject = vertex ? Tr::tr("Vertex %1").arg(*vertex) : Tr::tr("The object's centre");
        if (!withinDepthRange(scene.camera, probe.distance)) {
            showNote(reading_, Tr::tr("%1 is not between near and far.").arg(subject));
            return;
        }
        const double gap = smallestGap(scene.camera, scene.draw.depthFormat, probe.distance);
        const double depth = storedDepth(scene.camera, scene.draw.depthFormat, probe.distance);
        showNote(reading_, Tr::tr("%1: distance %2, stored depth %3, smallest gap %4.")
                               .arg(subject, threeDigits(probe.distance), QString::number(depth, 'g', 7),
                                    threeDigits(gap)));
        if (probe.gapToNeighbour) {
            showNote(verdict_,
                     (*probe.gapToNeighbour < gap
                          ? Tr::tr("The next surface (dashed) is %1 away: they z-fight.")
                          : Tr::tr("The next surface (dashed) is %1 away: the buffer tells them apart."))
                         .arg(threeDigits(*probe.gapToNeighbour)));
        }
    }

private:
    DepthPlot* plot_;
    QLabel* reading_;
    QLabel* verdict_;
};

} // namespace

QWidget* makeDepthTool(Document& document) {
    return new DepthTool(document);
}

} // namespace pipelens
