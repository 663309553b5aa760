// The QPainter panel's frame against plain QPainter, which gets the very pen that ours chose.
#include "tests/bench/bench.h"
#include "tests/support/plain_wireframe.h"
#include "ui/paint/wire_painter.h"

#include <QPainter>

namespace pipelens::bench {
namespace {

constexpr int wirePictureSide = 900;

void drawPlainLines(QPainter& painter, const WireJob& job) {
    const test::PlainProjection projection(job);
    QList<QLineF> lines;
    lines.reserve(qsizetype(job.mesh->edges().size()));
    for (const Edge& edge : job.mesh->edges()) {
        const Vec2 from = projection.screen[edge.vertices[0]], to = projection.screen[edge.vertices[1]];
        if (projection.front[edge.triangles[0]] || projection.front[edge.triangles[1]])
            lines.emplace_back(from.x, from.y, to.x, to.y);
    }
    painter.drawLines(lines);
}

void drawPlainPoints(QPainter& painter, const WireJob& job) {
    const test::PlainProjection projection(job);
    const std::vector<Index>& indices = *job.mesh->indices();
    std::vector<char> shown(projection.screen.size());
    for (std::size_t corner = 0; corner < indices.size(); ++corner) {
        if (projection.front[corner / 3])
            shown[indices[corner]] = 1;
    }
    QPolygonF points;
    for (std::size_t vertex = 0; vertex < shown.size(); ++vertex) {
        if (shown[vertex])
            points.emplace_back(projection.screen[vertex].x, projection.screen[vertex].y);
    }
    painter.drawPoints(points);
}

Comparison compareWire(const std::string& name, const MeshPtr& mesh, const WireStyle& style) {
    const WireJob job = test::wireJobShowing(mesh, wirePictureSide);
    const QPen pen = WireDrawing::prepare(job, style, 1, false).layers().back().pen;
    QImage picture(wirePictureSide, wirePictureSide, QImage::Format_ARGB32_Premultiplied);
    const auto ours = [&] {
        picture.fill(Qt::white);
        QPainter painter(&picture);
        WireDrawing::prepare(job, style, 1, false).paint(painter);
    };
    const auto plain = [&] {
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(pen);
        (style.edges ? drawPlainLines : drawPlainPoints)(painter, job);
    };
    Comparison row = compare(name, mesh->triangleCount(), ours, plain, 1);
    row.note = "pen " + QString::number(pen.widthF(), 'f', 2).toStdString();
    return row;
}

void compareWireInputs(const Report& report, const WireStyle& style) {
    forEachMesh(
        [&](const std::string& name, const MeshPtr& mesh) { report(compareWire(name, mesh, style)); });
}

// QPainter is many times slower with a pen wider than one pixel, so this is its best case.
const Case wireframeCase("wireframe", [](const Report& report) {
    compareWireInputs(report, {.line = Qt::black, .lineWidth = 1});
});

const Case pointsCase("points", [](const Report& report) {
    compareWireInputs(report, {.dot = Qt::black, .edges = false, .dots = true});
});

} // namespace
} // namespace pipelens::bench
