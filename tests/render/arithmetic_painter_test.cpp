#include "ui/paint/arithmetic_painter.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>
#include <gtest/gtest.h>

namespace pipelens {
namespace {

ArithmeticPainter laidOutSum(const Scene& scene, Stage stage, const QRectF& area) {
    ArithmeticPainter figure;
    figure.layOut(arithmeticOf(scene, makeChain(scene), {double(stage)}), area,
                  Theme::of(Theme::Kind::Light));
    return figure;
}

TEST(ArithmeticPainter, StaysInsideAnyRectangle) {
    Scene scene = shapeScene({});
    for (int variant = 0; variant < 4 * stageCount; ++variant) {
        scene.show.formulas = (variant & 1) != 0;
        scene.show.rowVectors = (variant & 2) != 0;
        for (const QSize size : {QSize(920, 150), QSize(500, 240), QSize(300, 500), QSize(1200, 90)}) {
            const QRect area({40, 40}, size);
            QImage image(size + QSize(80, 80), QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            const QImage blank = image.copy();
            QPainter painter(&image);
            const ArithmeticPainter figure = laidOutSum(scene, Stage(variant / 4), area);
            figure.paint(painter);
            figure.paint(painter, 2);
            EXPECT_NE(image, blank);
            painter.setCompositionMode(QPainter::CompositionMode_Clear);
            painter.fillRect(area, Qt::black);
            EXPECT_TRUE(image == blank) << "variant " << variant << ", width " << size.width();
        }
    }
}

TEST(ArithmeticPainter, NumbersAreLargeInTheStripAndCanBeHit) {
    for (int stage = 1; stage < stageCount; ++stage) {
        const ArithmeticPainter figure = laidOutSum(shapeScene({}), Stage(stage), {0, 0, 920, 150});
        EXPECT_GE(figure.numberPixelSize(), 19) << stage;
        for (int coordinate = 0; coordinate < 4; ++coordinate)
            EXPECT_EQ(figure.coordinateAt(figure.resultCell(coordinate).center()), coordinate);
        EXPECT_FALSE(figure.coordinateAt({1, 1}));
    }
}

TEST(ArithmeticPainter, NumbersAndNamesStayTextInSvg) {
    Scene scene = shapeScene({});
    scene.objects.push_back(scene.objects[0]);
    scene.objects[0].name = "<b>";
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    QPainter painter(&svg);
    paintArithmetic(painter, {0, 0, 920, 150}, scene, {.selection = {.vertex = 1}},
                    Theme::of(Theme::Kind::Light));
    painter.end();
    EXPECT_TRUE(buffer.data().contains(">−300<"));
    EXPECT_TRUE(buffer.data().contains("&lt;b&gt;"));
}

} // namespace
} // namespace pipelens
