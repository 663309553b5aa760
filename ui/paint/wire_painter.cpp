#include "ui/paint/wire_painter.h"

#include "core/raster/coverage.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace pipelens {
namespace {

using WireLayer = WireDrawing::Layer;

constexpr int marksInAPath = 2000;

/// How much there is to draw, and how much room it has.
struct Crowd {
    double count = 0;
    double length = 0; ///< of all the marks together
    double extent = 0; ///< the longer side of their box

    Crowd operator+(const Crowd& other) const {
        return {count + other.count, length + other.length, std::max(extent, other.extent)};
    }
};

template <class Mark>
Crowd crowdOf(const Batches<Mark>& batches) {
    if (batches.empty())
        return {};
    const std::vector<Mark> sample = sampleOf(batches);
    double sampleLength = 0;
    for (const Mark& mark : sample)
        sampleLength += glm::distance(endsOf(mark).from, endsOf(mark).to);
    const auto count = double(markCount(batches));
    const Segment box = boxOf(batches);
    return {count, sampleLength * count / double(sample.size()),
            std::max(box.to.x - box.from.x, box.to.y - box.from.y)};
}

/// Lines leave room within each face and ink about a quarter of their box at most, but never fade away.
double uncrowdedLineWidth(double wanted, const Crowd& crowd) {
    if (crowd.length == 0)
        return wanted;
    const double roomy =
        std::min(crowd.length / crowd.count / 6, 0.25 * crowd.extent * crowd.extent / crowd.length);
    return std::min(wanted, std::max({roomy, wanted * 50 / crowd.count, 0.2}));
}

double uncrowdedDotDiameter(double wanted, const Crowd& crowd) {
    const double roomy = std::max(crowd.extent, 16 * wanted) * std::sqrt(0.2 / crowd.count);
    return std::min(wanted, std::max(roomy, 0.6));
}

/// Whether QPainter would stroke these within about a millisecond.
bool strokesQuickly(const Crowd& crowd, double deviceScale) {
    constexpr double microsecondsAMark = 6, microsecondsAPixel = 0.25;
    return crowd.count * microsecondsAMark + crowd.length * deviceScale * microsecondsAPixel < 1000;
}

QImage tintedCoverage(Coverage coverage, const QColor& color) {
    QList<QRgb> tints(256);
    for (int alpha = 0; alpha < 256; ++alpha)
        tints[255 - alpha] = qRgba(color.red(), color.green(), color.blue(), alpha);
    std::uint8_t* const bytes = coverage.bytes.release();
    QImage image(
        bytes, coverage.size.x, coverage.size.y, coverage.size.x, QImage::Format_Indexed8,
        [](void* owned) { delete[] static_cast<std::uint8_t*>(owned); }, bytes);
    image.setColorTable(tints);
    return image;
}

/// Qt blends full colour far sooner than a colour table. A few rows at a time, the colours never leave the
/// cache.
void paintCoverage(QPainter& painter, const WireLayer& layer) {
    const QImage& coverage = layer.image;
    const bool scaled = painter.deviceTransform().isScaling();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scaled);
    if (scaled) { // strips would show seams
        painter.drawImage(layer.imageOrigin, coverage);
        return;
    }
    const int width = coverage.width(), rows = std::max(1, 8192 / width);
    QImage strip(width, rows, QImage::Format_ARGB32_Premultiplied);
    for (int top = 0; top < coverage.height(); top += rows) {
        const QRect part(0, 0, width, std::min(rows, coverage.height() - top));
        tintCoverage({coverage.constScanLine(top), std::size_t(width) * part.height()}, coverage.color(0),
                     reinterpret_cast<QRgb*>(strip.bits()));
        painter.drawImage(layer.imageOrigin + QPoint(0, top), strip, part);
    }
}

/// Makes the layers of one drawing.
struct WireLayerMaker {
    const WireStyle& style;
    double deviceScale;
    bool vectorOnly;
    std::vector<WireLayer> layers;

    [[nodiscard]] CoveragePen coveragePen(const QPen& pen) const {
        return {deviceScale, pen.widthF(), pen.color().alphaF()};
    }

    void addImage(const QPen& pen, Coverage coverage) {
        const QPoint origin(coverage.origin.x, coverage.origin.y);
        layers.push_back(
            {.pen = pen, .image = tintedCoverage(std::move(coverage), pen.color()), .imageOrigin = origin});
    }

    void addLines(const Batches<Segment>& segments, const QPen& pen, bool asPaths) {
        if (segments.empty())
            return;
        if (asPaths) {
            WireLayer& layer = layers.emplace_back(WireLayer{.pen = pen});
            for (const Batch<Segment>& batch : segments) {
                for (const Segment& line : batch.marks)
                    layer.lines.emplace_back(line.from.x, line.from.y, line.to.x, line.to.y);
            }
        } else if (pen.style() == Qt::SolidLine) {
            addImage(pen, coverLines(segments, coveragePen(pen)));
        } else {
            const QList<qreal> pattern = pen.dashPattern();
            addImage(pen,
                     coverLines(cutIntoDashes(segments, pattern[0] * pen.widthF(), pattern[1] * pen.widthF()),
                                coveragePen(pen)));
        }
    }

    void addDots(const Batches<Dot>& dots, const QColor& color, double diameter, bool asPaths) {
        if (dots.empty())
            return;
        // A smaller dot would no longer be round, so it fades instead.
        const double drawn = vectorOnly ? diameter : std::max(diameter, 1.5 / deviceScale);
        QColor faded = color;
        faded.setAlphaF(float(color.alphaF() * std::pow(diameter / drawn, 2)));
        const QPen pen(faded, drawn, Qt::SolidLine, Qt::RoundCap);
        if (!asPaths) {
            addImage(pen, coverDots(dots, coveragePen(pen)));
            return;
        }
        WireLayer& layer = layers.emplace_back(WireLayer{.pen = pen});
        for (const Batch<Dot>& batch : dots) {
            for (const Dot& dot : batch.marks)
                layer.points.emplace_back(dot.at.x, dot.at.y);
        }
    }

    /// Ends on a hairline would be a large part of a short one, and blot the vertices.
    [[nodiscard]] QPen linePen(const QColor& color, double width) const {
        return {color, width, Qt::SolidLine, width * deviceScale <= 1 ? Qt::FlatCap : Qt::RoundCap};
    }

    [[nodiscard]] QPen culledPen(double keptWidth, const Crowd& culled) const {
        const double fullWidth = uncrowdedLineWidth(keptWidth, culled);
        if (style.culled != WireStyle::Culled::Dashed)
            return linePen(style.culledLine, fullWidth);
        const double width = 0.8 * fullWidth, dash = 3 * std::max(style.lineWidth, 1.0);
        if (culled.length < 3 * dash * culled.count) // too short to show a gap, so they get as much less ink
            return linePen(style.culledLine, width / 2);
        QPen pen = linePen(style.culledLine, width);
        pen.setDashPattern({dash / width, dash / width});
        return pen;
    }

    void addEdges(const Marks<Batch<Segment>>& segments) {
        const Crowd kept = crowdOf(segments.kept), culled = crowdOf(segments.culled);
        const double width = uncrowdedLineWidth(style.lineWidth, kept);
        const bool asPaths = vectorOnly || strokesQuickly(kept + culled, deviceScale);
        addLines(segments.culled, culledPen(width, culled), asPaths);
        addLines(segments.kept, linePen(style.line, width), asPaths);
    }

    void addVertices(const Marks<Batch<Dot>>& dots) {
        const Crowd all = crowdOf(dots.kept) + crowdOf(dots.culled);
        if (all.count == 0)
            return;
        const double diameter = uncrowdedDotDiameter(style.dotDiameter, all);
        const bool asPaths = vectorOnly || strokesQuickly(all, deviceScale);
        addDots(dots.culled, style.culledLine, 0.7 * diameter, asPaths);
        addDots(dots.kept, style.dot, diameter, asPaths);
    }
};

/// SVG and PDF spend many bytes on each call and each digit, so a crowd is a few paths on a grid of whole
/// numbers.
void strokeCrowd(QPainter& painter, const WireLayer& layer) {
    constexpr double gridSteps = 100;
    QPen pen = layer.pen;
    pen.setWidthF(pen.widthF() * gridSteps);
    painter.scale(1 / gridSteps, 1 / gridSteps);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    QPainterPath path;
    const auto add = [&](const QPointF& from, const QPointF& to) {
        const QPoint start = (from * gridSteps).toPoint(), end = (to * gridSteps).toPoint();
        path.moveTo(start);
        path.lineTo(end != start ? end : end + QPoint(1, 0));
        if (path.elementCount() >= 2 * marksInAPath)
            painter.drawPath(std::exchange(path, {}));
    };
    for (const QLineF& line : layer.lines)
        add(line.p1(), line.p2());
    for (const QPointF& dot : layer.points)
        add(dot, dot);
    painter.drawPath(path);
}

} // namespace

WireDrawing WireDrawing::prepare(const WireJob& job, const WireStyle& style, double deviceScale,
                                 bool vectorOnly) {
    const bool withCulled = style.culled != WireStyle::Culled::Hidden;
    WireLayerMaker maker{style, deviceScale, vectorOnly};
    if (style.edges && style.lineWidth > 0)
        maker.addEdges(wireSegmentBatches(job, withCulled));
    if (style.dots && style.dotDiameter > 0)
        maker.addVertices(wireDotBatches(job, withCulled));
    WireDrawing drawing;
    drawing.layers_ = std::move(maker.layers);
    drawing.deviceScale_ = deviceScale;
    return drawing;
}

void WireDrawing::paint(QPainter& painter) const {
    for (const Layer& layer : layers_) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        const bool toVectorFile = painter.paintEngine()->type() != QPaintEngine::Raster;
        if (toVectorFile && layer.lines.size() + layer.points.size() > marksInAPath) {
            strokeCrowd(painter, layer);
        } else if (layer.image.isNull()) {
            painter.setPen(layer.pen);
            painter.drawLines(layer.lines);
            painter.drawPoints(layer.points.constData(), int(layer.points.size()));
        } else {
            painter.scale(1 / deviceScale_, 1 / deviceScale_);
            paintCoverage(painter, layer);
        }
        painter.restore();
    }
}

} // namespace pipelens
