#include "core/io/lesson/lesson.h"
#include "tests/window/window_user.h"
#include "ui/widgets/tools/tools.h"
#include "ui/widgets/window/docks.h"

namespace pipelens::test {
namespace {

QString cellOf(const QTableView& table, int row, int column) {
    return table.model()->index(row, column).data().toString();
}

} // namespace

TEST_F(WindowTest, FitsASmallProjectorWithAnyToolAndNamesEveryControl) {
    for (const Tool& tool : tools()) {
        window.showOnlyTools({tool.id});
        QCoreApplication::processEvents();
        EXPECT_EQ(window.openTools(), QStringList{tool.id});
        EXPECT_EQ(window.size(), QSize(1280, 720)) << qPrintable(tool.id);
        EXPECT_TRUE(stepToolIds().contains(tool.id)) << "no lesson could open " << qPrintable(tool.id);
    }
    for (const QWidget* control : window.findChildren<QWidget*>()) {
        if (control->inherits("QSlider") || control->inherits("QAbstractSpinBox") ||
            control->inherits("QComboBox")) {
            EXPECT_FALSE(control->accessibleName().isEmpty()) << qPrintable(control->objectName());
        }
    }
}

TEST_F(WindowTest, NoTwoCommandsShareAKey) {
    QSet<QKeySequence> taken;
    for (const QAction* action : window.findChildren<QAction*>()) {
        for (const QKeySequence& keys : action->shortcuts()) {
            EXPECT_FALSE(taken.contains(keys)) << qPrintable(keys.toString());
            taken << keys;
        }
    }
    EXPECT_TRUE(taken.contains(Qt::Key_PageDown));
}

TEST_F(WindowTest, StagesStepByClickKeysAndScrubber) {
    press(Qt::Key_Left);
    press(Qt::Key_Left);
    settle();
    EXPECT_EQ(document.view().position, double(Stage::Clip));

    part("pose.phi").setFocus();
    press(Qt::Key_Left);
    EXPECT_FALSE(document.movingStage()) << "in a field, the arrows move the cursor";
    press(Qt::Key_PageUp);
    settle();
    EXPECT_EQ(document.view().position, double(Stage::View));

    click("stage.world");
    settle();
    EXPECT_EQ(document.view().position, double(Stage::World));

    auto& scrubber = part<QSlider>("scrubber");
    QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {scrubber.width() * 7 / 12, scrubber.height() / 2});
    EXPECT_NEAR(document.view().position, 3.5, 0.1);
    EXPECT_TRUE(document.undoStack().isClean());
}

TEST_F(WindowTest, ALessonCanTakeTheClicker) {
    int steps = 0;
    window.setClicker([&](int step) { return (steps += step) == 1; });
    press(Qt::Key_PageDown);
    EXPECT_EQ(steps, 1);
    EXPECT_FALSE(document.movingStage());
    press(Qt::Key_PageDown);
    settle();
    EXPECT_EQ(document.view().stage(), Stage::Pixels);
}

TEST_F(WindowTest, ABadCameraIsExplainedAndUndone) {
    typeInto(part("camera.near"), "12");
    EXPECT_TRUE(part("problem").isVisible());
    EXPECT_TRUE(part<QLabel>("problem").text().contains("near (12) must be less than far (9)"));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(part("problem").isVisible());
    EXPECT_EQ(part<QDoubleSpinBox>("camera.near").text(), "2");
}

TEST_F(WindowTest, ARequestedControlIsUnfoldedAndAToolBehindATabRests) {
    emit document.toolRequested("facing");
    QCoreApplication::processEvents();
    EXPECT_TRUE(part("facing.flip").isVisible());
    EXPECT_FALSE(part("camera.near").isVisible());

    emit document.controlRequested("show.diagram");
    QCoreApplication::processEvents();
    EXPECT_TRUE(part("show.diagram").hasFocus());
    EXPECT_FALSE(part("show.diagram").visibleRegion().isEmpty());
    EXPECT_FALSE(part("facing.flip").isVisible());

    part<QDockWidget>("dock.facing").setFloating(true);
    choose("resetLayout");
    QCoreApplication::processEvents();
    EXPECT_TRUE(window.openTools().isEmpty());
    EXPECT_TRUE(part("camera.near").isVisible());
}

TEST_F(WindowTest, PresenterModeEnlargesTypeAndEscapeLeavesIt) {
    const double size = window.font().pointSizeF();
    choose("theme:1");
    EXPECT_LT(QApplication::palette().window().color().lightness(), 80);
    press(Qt::Key_F5);
    EXPECT_TRUE(window.isFullScreen());
    EXPECT_GT(QApplication::font().pointSizeF(), size);
    EXPECT_GT(document.theme().scale, 1);
    press(Qt::Key_Escape);
    EXPECT_FALSE(window.isFullScreen());
    EXPECT_EQ(document.theme(), Theme::of(Theme::Kind::Dark));
}

TEST_F(WindowTest, TheFaceTableFollowsTheSceneAndSelectsBothWays) {
    const auto& table = part<QTableView>("faceTable");
    document.edit("turn", [](Scene& scene) { scene.objects[0].transforms = {Transform::euler({0, 60, 0})}; });
    EXPECT_EQ(cellOf(table, 0, 1), "+0.500");
    EXPECT_EQ(cellOf(table, 0, 2), "+2.000");
    EXPECT_EQ(cellOf(table, 1, 3), "back");
    document.set(parameter("show.zIntoScreen"), true);
    EXPECT_EQ(cellOf(table, 0, 1), "−0.500");

    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(2, 0)).center());
    EXPECT_EQ(document.selection().face, 2U);
    press(Qt::Key_F);
    EXPECT_EQ(table.currentIndex().row(), 3);

    document.changeView([](ViewState& view) { view.hidden = Hidden::Facing; });
    EXPECT_EQ(cellOf(table, 0, 1), "?");
    EXPECT_FALSE(part<QLabel>("faceCounts").text().contains("front"));
}

TEST_F(WindowTest, TheOrderOfALargeTableStaysLive) {
    document.reset(shapeScene({.kind = ShapeKind::Torus, .widthSegments = 150, .heightSegments = 100}));
    auto& table = part<QTableView>("faceTable");
    table.sortByColumn(1, Qt::DescendingOrder);
    document.select({.face = 77});
    const auto sorted = [&] {
        return cellOf(table, 0, 1) == "+1.000" && cellOf(table, 14999, 1) == "−1.000";
    };
    EXPECT_TRUE(QTest::qWaitFor(sorted, 20000));
    document.set(parameter("pose.theta"), 40.0);
    EXPECT_FALSE(sorted());
    EXPECT_TRUE(QTest::qWaitFor(sorted, 20000));
    EXPECT_EQ(cellOf(table, table.currentIndex().row(), 0), "77");
}

TEST_F(WindowTest, TheFacingToolShowsWhereNzFailsAndFlipsAFace) {
    window.showTool("facing");
    click("facing.sphere");
    const QString counts = part<QLabel>("faceCounts").text();
    EXPECT_TRUE(counts.startsWith("300 front") && counts.contains("nz calls 380 front"))
        << qPrintable(counts);

    click("facing.triangle");
    EXPECT_EQ(cellOf(part<QTableView>("faceTable"), 0, 1), "+0.577") << "1/√3 in an isometric view";
    click("facing.flip");
    EXPECT_EQ(cellOf(part<QTableView>("faceTable"), 0, 3), "back");

    click("facing.die");
    click("facing.glass");
    EXPECT_EQ(document.scene()->cull, Cull::None);
    QTest::keyClick(&part("facing.hiding"), Qt::Key_Up);
    EXPECT_TRUE(document.scene()->draw.depthSort && !document.scene()->draw.depthTest);
}

TEST_F(WindowTest, TheSphereToolCountsUnrollsAndWarnsOf16Bits) {
    window.showTool("sphere");
    const auto& facts = part<QLabel>("sphere.facts");
    click("sphere.z");
    EXPECT_TRUE(facts.text().endsWith("= 441 vertices\n2·20·20 = 800 triangles · 40 of no area"));
    click("sphere.y");
    EXPECT_TRUE(facts.text().endsWith("= 63 vertices\n2·8·6 − 16 = 80 triangles"));

    typeInto(part("draw.progress"), "0.25");
    EXPECT_EQ(part<QTableView>("indexList").model()->rowCount(), 20);
    click("sphere.unroll");
    settle();
    EXPECT_NEAR(document.object().mesh->bounds().radius(), std::sqrt(5.0), 1e-9) << "a map of 4 by 2";

    QTest::keyClick(&part("draw.indexBits"), Qt::Key_Down);
    typeInto(part("shape.widthSegments"), "256");
    typeInto(part("shape.heightSegments"), "255");
    EXPECT_TRUE(part<QLabel>("sphere.overflow").text().contains("last 256 "));
}

} // namespace pipelens::test
