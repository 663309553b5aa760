#include "tests/window/window_user.h"
#include "ui/widgets/controls/number_field.h"
#include "ui/widgets/controls/parameter_form.h"

#include <random>

namespace pipelens::test {

TEST(Document, OneDragIsOneStepAndNoChangeIsNone) {
    Document document;
    document.set(parameter("camera.fov"), 40.0);
    document.edit("nothing", [](Scene&) {});
    EXPECT_EQ(document.undoStack().count(), 0);

    for (const double fov : {41.0, 50.0, 60.0})
        document.set(parameter("camera.fov"), fov);
    document.endGesture();
    for (const double fov : {70.0, 60.0})
        document.set(parameter("camera.fov"), fov);
    EXPECT_EQ(document.undoStack().count(), 1) << "a drag that ends where it began is no step";
    document.set(parameter("camera.fov"), 80.0);
    EXPECT_EQ(document.undoStack().count(), 2);

    document.undoStack().undo();
    EXPECT_EQ(document.scene()->camera.fov, 60);
    document.undoStack().undo();
    EXPECT_EQ(document.scene()->camera.fov, 40);
}

TEST(Document, AnInvalidEditKeepsTheLastGoodSceneUntilItIsMended) {
    Document document;
    EXPECT_FALSE(document.set(parameter("camera.near"), 20.0));
    EXPECT_TRUE(document.problem());
    EXPECT_EQ(document.draft().camera.nearPlane, 20);
    EXPECT_EQ(document.scene()->camera.nearPlane, 2);
    EXPECT_TRUE(document.set(parameter("camera.far"), 30.0));
    EXPECT_FALSE(document.problem());
    EXPECT_EQ(document.scene()->camera.nearPlane, 20);
}

TEST(Document, UndoingRandomEditsGivesTheFirstSceneExactly) {
    Document document;
    document.reset(shapeScene({ShapeKind::Sphere}));
    const Scene first = *document.scene();
    std::mt19937 random(7);
    for (int round = 0; round < 600; ++round) {
        const Parameter& row = parameters()[random() % parameters().size()];
        const double number = std::clamp(int(random() % 40) - 8.0, row.limit.min, row.limit.max);
        switch (row.kind) {
        case Parameter::Kind::Switch: document.set(row, random() % 2 == 0); break;
        case Parameter::Kind::Integer: document.set(row, int(number)); break;
        case Parameter::Kind::Number: document.set(row, number); break;
        case Parameter::Kind::Choice: document.set(row, int(random() % row.choices.size())); break;
        default: document.set(row, Vec3(number, 1, 0.5));
        }
        if (random() % 5 == 0)
            document.undoStack().undo();
        ASSERT_FALSE(validate(*document.scene()));
    }
    const Scene last = document.draft();
    const int top = document.undoStack().index();
    EXPECT_GT(top, 100);
    document.undoStack().setIndex(0);
    EXPECT_TRUE(*document.scene() == first);
    document.undoStack().setIndex(top);
    EXPECT_TRUE(document.draft() == last);
}

TEST(Document, OldStepsLetGoOfLargeShapesAndBuildThemAgain) {
    Document document;
    document.reset(shapeScene({.kind = ShapeKind::Sphere, .widthSegments = 110, .heightSegments = 100}));
    const ScenePtr first = document.scene();
    std::vector<std::weak_ptr<const Mesh>> meshes;
    for (int segments = 111; segments <= 120; ++segments) {
        document.set(parameter("shape.widthSegments"), segments);
        document.endGesture();
        meshes.push_back(document.object().mesh);
    }
    EXPECT_EQ(std::ranges::count(meshes, false, &std::weak_ptr<const Mesh>::expired), 4);
    document.undoStack().setIndex(2);
    EXPECT_EQ(document.object().mesh->triangleCount(), 2U * 112 * 100);
    document.undoStack().setIndex(0);
    EXPECT_TRUE(*document.scene() == *first);
}

TEST(Document, SpinningTurnsTheAnglesAndLeavesTheHistoryAlone) {
    Document document;
    Scene spinning = shapeScene({});
    spinning.show.spin = true;
    document.reset(spinning);
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return document.object().transforms != spinning.objects[0].transforms; }));
    EXPECT_TRUE(document.undoStack().isClean());

    document.set(parameter("show.spin"), false);
    int changes = 0;
    QObject::connect(&document, &Document::changed, [&] { ++changes; });
    QTest::qWait(80);
    EXPECT_EQ(changes, 0);
    document.undoStack().undo();
    EXPECT_TRUE(*document.scene() == spinning);
}

TEST(Document, AnAnimationIsOneStepAndAnEditStopsIt) {
    Document document;
    const auto widen = [](Scene& scene, double fraction) { scene.camera.fov += 20 * fraction; };
    document.animate("widen", 80, widen);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !document.animating(); }));
    EXPECT_EQ(document.scene()->camera.fov, 60);
    EXPECT_EQ(document.undoStack().count(), 1);

    document.animate("widen", 60000, widen);
    ASSERT_TRUE(QTest::qWaitFor([&] { return document.scene()->camera.fov > 60; }));
    document.set(parameter("show.normals"), true);
    EXPECT_FALSE(document.animating());
    EXPECT_EQ(document.undoStack().count(), 3);
}

TEST(Document, ALessonGivesBackTheSceneViewAndHistory) {
    Document document;
    document.set(parameter("camera.fov"), 55.0);
    document.select({.face = 3});
    const ScenePtr own = document.scene();
    for (const ShapeKind kind : {ShapeKind::Torus, ShapeKind::Triangle}) {
        document.borrow(shapeScene({kind}), {.position = 1});
        EXPECT_FALSE(document.undoGroup().canUndo());
        document.set(parameter("camera.fov"), 10.0);
    }
    document.giveBack();
    EXPECT_EQ(document.scene(), own);
    EXPECT_EQ(document.selection().face, 3U);
    document.undoGroup().undo();
    EXPECT_EQ(document.scene()->camera.fov, 40);
}

TEST(Document, ABuiltInTextureComesWithItsImage) {
    Document document;
    document.set(parameter("object.texture"), int(TextureKind::Checker));
    EXPECT_TRUE(document.object().image);
    document.set(parameter("object.texture"), int(TextureKind::None));
    EXPECT_FALSE(document.object().image);
}

TEST(NumberField, BeingHiddenEntersNothing) {
    QWidget page;
    NumberField field(&page);
    page.show();
    field.display(2);
    field.selectAll();
    QTest::keyClicks(&field, "7");
    QHideEvent hiding;
    QApplication::sendEvent(&field, &hiding);
    EXPECT_EQ(field.value(), 2);
    EXPECT_EQ(field.text(), "2");
}

TEST(NumberField, ReadsNumbersAsPeopleTypeThem) {
    for (const char* text : {"-2.5", "−2,5", " -25e-1 ", "-2.5°", "－２．５"})
        EXPECT_EQ(parseTypedNumber(QString::fromUtf8(text)), -2.5) << text;
    EXPECT_EQ(parseTypedNumber("0,125"), 0.125);
    for (const char* text : {"1,000", "1,000.5", "nan", "inf", "1e999", "", "2 3"})
        EXPECT_FALSE(parseTypedNumber(text)) << text;
}

TEST(ParameterForm, KeepsTypedDigitsAndNeverWritesBackWhatItShortened) {
    Document document;
    ParameterForm form(document, {"camera.near", "pose.phi", "viewport.width"});
    form.show();
    auto& nearField = partOf<NumberField>(form, "camera.near");
    for (const QString text : {"0.00012345", "1.2345678901234", "1e-09"}) {
        typeInto(nearField, text);
        EXPECT_EQ(document.scene()->camera.nearPlane, text.toDouble());
        EXPECT_EQ(nearField.text(), text);
        EXPECT_GT(nearField.sizeHint().width(), nearField.fontMetrics().horizontalAdvance(text));
    }

    document.set(parameter("pose.phi"), 100.0 / 3);
    auto& phi = partOf<NumberField>(form, "pose.phi");
    EXPECT_EQ(phi.text(), "33.3°");
    QTest::keyClick(&phi, Qt::Key_Return);
    EXPECT_EQ(std::get<double>(parameter("pose.phi").get(*document.scene(), 0)), 100.0 / 3);

    for (const char* refused : {"640.5", "99999", "wide"}) {
        typeInto(partOf<QWidget>(form, "viewport.width"), refused);
        EXPECT_EQ(document.scene()->viewport.x, 800);
    }
}

TEST(ParameterForm, SlidersDragInOneStepAndLeaveTheWheelAlone) {
    Document document;
    ParameterForm form(document, {"camera.projection", "camera.fov", "camera.far"});
    form.resize(340, 120);
    form.show();
    auto& slider = partOf<QSlider>(form, "camera.far.slider");
    QWheelEvent wheel({5, 5}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&slider, &wheel);
    EXPECT_EQ(document.undoStack().count(), 0);

    slider.setSliderDown(true);
    for (const int notch : {150, 200})
        slider.setValue(notch);
    slider.setSliderDown(false);
    EXPECT_EQ(document.scene()->camera.farPlane, 100) << "two thirds of the way from 1 to 1000";
    EXPECT_EQ(document.undoStack().count(), 1);

    QTest::keyClick(&partOf<QWidget>(form, "camera.projection"), Qt::Key_Down);
    EXPECT_FALSE(partOf<QWidget>(form, "camera.fov").isVisible());
}

} // namespace pipelens::test
