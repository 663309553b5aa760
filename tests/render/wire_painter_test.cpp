#include "tests/support/plain_wireframe.h"
#include "ui/paint/wire_painter.h"

#include <QPainter>
#include <gtest/gtest.h>

namespace pipelens {
namespace {

constexpr int wireTestSide = 400;

QImage paintedWire(const WireDrawing& drawing, double scale) {
    QImage picture(int(wireTestSide * scale), int(wireTestSide * scale), QImage::Format_RGB32);
    picture.setDevicePixelRatio(scale);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    drawing.paint(painter);
    return picture;
}

double wireDarkness(const QImage& picture, const QRect& area) {
    double sum = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (int x = area.left(); x <= area.right(); ++x)
            sum += 1 - qGray(row[x]) / 255.0;
    }
    return sum / area.width() / area.height();
}

/// The difference between two pictures in blocks of 2×2, as a share of the second's ink.
double wireMismatch(const QImage& ours, const QImage& reference) {
    double difference = 0, ink = 0;
    for (int y = 0; y < ours.height(); y += 2) {
        for (int x = 0; x < ours.width(); x += 2) {
            const double expected = wireDarkness(reference, {x, y, 2, 2});
            difference += std::abs(wireDarkness(ours, {x, y, 2, 2}) - expected);
            ink += expected;
        }
    }
    return difference / ink;
}

TEST(WirePainter, ImagesLookLikeQPaintersOwnPaths) {
    const WireStyle lines{.line = Qt::black, .culledLine = Qt::red, .culled = WireStyle::Culled::Dashed};
    const WireStyle dots{.dot = QColor(0, 0, 160, 200), .edges = false, .dots = true};
    for (const double triangles : {400, 20000}) {
        const WireJob job = test::wireJobShowing(test::torusOf(triangles), wireTestSide);
        for (const double scale : {1.0, 1.5}) {
            for (const WireStyle& style : {lines, dots}) {
                const WireDrawing quick = WireDrawing::prepare(job, style, scale, false);
                const WireDrawing paths = WireDrawing::prepare(job, style, scale, true);
                EXPECT_TRUE(paths.layers().back().image.isNull());
                EXPECT_TRUE(style.dots || !quick.layers().back().image.isNull());
                EXPECT_LT(wireMismatch(paintedWire(quick, scale), paintedWire(paths, scale)), 0.1)
                    << triangles << " triangles at " << scale << (style.dots ? ", dots" : ", lines");
            }
        }
    }
}

TEST(WirePainter, ASmallMeshStaysPathsWithItsHiddenEdgesDashed) {
    const WireJob job = test::wireJobShowing(makeMesh(makeShape({})), wireTestSide);
    const WireDrawing drawing =
        WireDrawing::prepare(job, {.dots = true, .culled = WireStyle::Culled::Dashed}, 1, false);
    const std::vector<WireDrawing::Layer>& layers = drawing.layers();
    ASSERT_EQ(layers.size(), 4U);
    EXPECT_EQ(layers[0].lines.size(), 3);
    EXPECT_EQ(layers[0].pen.style(), Qt::CustomDashLine);
    EXPECT_EQ(layers[1].lines.size(), 9);
    EXPECT_EQ(layers[1].pen.widthF(), 1.5);
    EXPECT_EQ(layers[3].points.size(), 7);
    EXPECT_EQ(layers[3].pen.widthF(), 6);
}

TEST(WirePainter, ADenseMeshIsNeitherABlotNorGone) {
    const WireJob job = test::wireJobShowing(test::torusOf(100000), wireTestSide);
    for (const bool dots : {false, true}) {
        const WireStyle style{.line = Qt::black, .dot = Qt::black, .edges = !dots, .dots = dots};
        const double darkness =
            wireDarkness(paintedWire(WireDrawing::prepare(job, style, 1, false), 1), {170, 270, 60, 30});
        EXPECT_GT(darkness, 0.1);
        EXPECT_LT(darkness, 0.6);
    }
}

TEST(WirePainter, AnImageIsNoLargerThanItsDrawing) {
    WireJob job = test::wireJobShowing(test::torusOf(5000), 16384);
    job.clipFromModel = translation({0.9, -0.9, 0}) * scaling({0.01, 0.01, 1}) * job.clipFromModel;
    const WireDrawing drawing = WireDrawing::prepare(job, {}, 1, false);
    EXPECT_LT(drawing.layers().at(0).image.width(), 200);
    EXPECT_GT(drawing.layers().at(0).imageOrigin.y(), 15000);
}

TEST(WirePainter, APosterTakesOneByteAPixelAndLooksTheSame) {
    const WireJob job = test::wireJobShowing(test::torusOf(400), wireTestSide);
    const auto crop = [&](const WireDrawing& drawing) {
        QImage picture(400, 400, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.translate(-3000, -4200);
        painter.scale(16, 16);
        drawing.paint(painter);
        return picture;
    };
    const WireStyle style{.line = Qt::blue};
    const WireDrawing poster = WireDrawing::prepare(job, style, 16, false);
    EXPECT_EQ(poster.layers().at(0).image.depth(), 8);
    EXPECT_LT(wireMismatch(crop(poster), crop(WireDrawing::prepare(job, style, 16, true))), 0.01);
}

} // namespace
} // namespace pipelens
