#include "core/scene/euler_pose.h"
#include "tests/support/numbers.h"
#include "tests/window/window_user.h"
#include "ui/widgets/arithmetic/arithmetic_strip.h"

namespace pipelens {
namespace {

class MathsTools : public test::WindowTest {
protected:
    QString cell(const QString& table, int row, int column) {
        return part<QTableWidget>(table).item(row, column)->text();
    }
    QString words(const QString& label) { return part<QLabel>(label).text(); }
    void type(const QString& field, const QString& text) { test::typeInto(part(field), text); }
    void chooseFrom(const QMenu& menu, const QString& title) {
        const QList<QAction*> actions = menu.actions();
        const auto found = std::ranges::find(actions, title, &QAction::text);
        ASSERT_NE(found, actions.end());
        (*found)->trigger();
    }
    void chooseFrom(const QString& button, const QString& title) {
        chooseFrom(*part<QPushButton>(button).menu(), title);
    }
    void hide(Hidden hidden) {
        document.changeView([=](ViewState& view) { view.hidden = hidden; });
    }
    [[nodiscard]] const std::vector<Transform>& steps() const { return document.object().transforms; }
};

TEST_F(MathsTools, TheStripLightsASumAndMarksWhatAnEditChanged) {
    auto& strip = dynamic_cast<ArithmeticStrip&>(part("arithmetic"));
    EXPECT_GE(strip.figure().numberPixelSize(), 18);
    const QImage plain = strip.grab().toImage();
    QTest::mouseMove(window.windowHandle(),
                     strip.mapTo(&window, strip.figure().resultCell(1).center().toPoint()));
    EXPECT_EQ(strip.lit(), 1);
    EXPECT_NE(strip.grab().toImage(), plain);

    document.set(parameter("camera.far"), 20.0);
    const auto result = strip.arithmetic().result.value().entries;
    EXPECT_TRUE(result[2].changed);
    EXPECT_FALSE(result[0].changed || result[1].changed);

    QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {5, 5}, strip.mapToGlobal(QPoint(5, 5)));
    QCoreApplication::sendEvent(&strip, &rightClick);
    auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
    chooseFrom(menu, "Copy the sums");
    menu.close();
    EXPECT_TRUE(QGuiApplication::clipboard()->text().startsWith("x = 400×"));

    const int height = strip.height();
    window.resize(1600, 1000);
    EXPECT_TRUE(QTest::qWaitFor([&] { return strip.height() > height * 1.3; }));
}

TEST_F(MathsTools, EachFitsItsDockWithoutScrolling) {
    for (const QString id : {"vertex", "stack", "clipping", "euler"}) {
        window.showTool(id);
        QCoreApplication::processEvents();
        const auto& scroller = test::partOf<QScrollArea>(part("dock." + id));
        EXPECT_EQ(scroller.horizontalScrollBar()->maximum() + scroller.verticalScrollBar()->maximum(), 0)
            << id.toStdString();
    }
}

TEST_F(MathsTools, TheVertexToolFollowsATypedNumber) {
    window.showTool("vertex");
    type("vertexNumber", "2");
    EXPECT_EQ(document.selection().vertex, 2U);
    document.edit({}, [](Scene& scene) { scene.objects[0].transforms = {Transform::translate({3, 0, 0})}; });
    EXPECT_EQ(cell("vertexStages", 1, 1), "4");
    EXPECT_EQ(cell("vertexStages", 3, 4), "5");
    EXPECT_EQ(cell("rowMajor", 0, 4), "3");
    EXPECT_EQ(cell("columnMajor", 3, 1), "3");
    click("show.rowVectors");
    EXPECT_EQ(cell("rowMajor", 3, 1), "3");
    chooseFrom("copyChain", "GLM");
    EXPECT_TRUE(
        QGuiApplication::clipboard()->text().contains("glm::translate(M, glm::vec3(3.0f, 0.0f, 0.0f))"));
    hide(Hidden::Vertex);
    EXPECT_EQ(cell("vertexStages", 1, 1), "?");
    EXPECT_FALSE(part("copyChain").isEnabled());
}

TEST_F(MathsTools, TheStackAddsEditsReordersSwitchesAndRemoves) {
    window.showTool("stack");
    auto& list = part<QListWidget>("transformList");
    QTest::keyClick(&list, Qt::Key_Delete);
    EXPECT_EQ(words("stackProduct"), "M = I");
    chooseFrom("addTransform", "Translate");
    type("step.translate.x", "2");
    chooseFrom("addTransform", "Rotate about z");
    type("step.angle", "90");
    EXPECT_EQ(words("stackProduct"), "M = Rz·T");
    EXPECT_EQ(document.chain().models[0][3], Vec4(0, 2, 0, 1));

    list.setFocus();
    press(Qt::Key_Up, Qt::AltModifier);
    EXPECT_EQ(words("stackProduct"), "M = T·Rz");
    EXPECT_EQ(list.currentRow(), 0);
    list.model()->moveRow({}, 0, {}, 2); // what dropping it at the end does
    EXPECT_EQ(words("stackProduct"), "M = Rz·T");
    EXPECT_TRUE(list.item(1)->text().startsWith("Rz"));
    press(Qt::Key_Space);
    EXPECT_EQ(words("stackProduct"), "M = T");
    document.undoStack().undo();
    EXPECT_EQ(list.item(1)->checkState(), Qt::Checked);

    hide(Hidden::Order);
    EXPECT_EQ(words("stackProduct"), "M = ?");
    EXPECT_FALSE(list.isVisible());
}

TEST_F(MathsTools, AMatrixIsTypedOrPastedAndABadOneLosesNothing) {
    window.showTool("stack");
    chooseFrom("addTransform", "Matrix");
    type("step.matrix.01", "0.5");
    EXPECT_EQ(steps().back().matrix[1][0], 0.5);
    QGuiApplication::clipboard()->setText("1 2 3");
    click("pasteMatrix");
    EXPECT_TRUE(words("pasteProblem").contains("has 3"));
    QGuiApplication::clipboard()->setText("1 0 0 7\n0 1 0 0\n0 0 1 0\n0 0 0 1");
    click("pasteMatrix");
    EXPECT_EQ(part<QDoubleSpinBox>("step.matrix.03").value(), 7);
    type("step.matrix.00", "0");
    EXPECT_TRUE(words("stackProblem").contains("no inverse"));
    EXPECT_EQ(steps().back().matrix[0][0], 1);
}

TEST_F(MathsTools, ObjectsAreRenamedReparentedAndRemoved) {
    window.showTool("stack");
    chooseFrom("addObject", "Sun, earth and moon");
    QTest::keyClick(&part("objectList"), Qt::Key_Down);
    auto& parent = part<QComboBox>("objectParent");
    EXPECT_EQ(parent.currentText(), "sun");
    EXPECT_EQ(parent.findText("moon"), -1);
    type("objectName", "moon");
    EXPECT_EQ(document.object().name, "earth");
    EXPECT_TRUE(part("nameProblem").isVisible());
    type("objectName", "<b>home");
    EXPECT_EQ(document.scene()->objects[2].parent, "<b>home");
    QTest::keyClick(&parent, Qt::Key_Up);
    EXPECT_EQ(document.object().parent, "");
    click("removeObject");
    chooseFrom("addObject", "Torus");
    EXPECT_EQ(document.scene()->objects.size(), 3U);
    EXPECT_EQ(part<QLineEdit>("objectName").text(), "torus");
    EXPECT_FALSE(document.problem());
}

TEST_F(MathsTools, TheClippingToolTestsCutsAndCounts) {
    window.showTool("clipping");
    EXPECT_EQ(words("clipVerdict"), "Vertex 0 is inside.");
    EXPECT_EQ(cell("clipCounts", 0, 4), "0");
    type("vertexNumber", "2");
    click("cutThrough");
    EXPECT_EQ(cell("clipTests", 4, 3), "✗");
    EXPECT_EQ(cell("clipCuts", 4, 2), "2");
    EXPECT_EQ(cell("clipCounts", 0, 4), "3");
    document.set(parameter("api"), int(Api::Direct3d));
    EXPECT_EQ(cell("clipTests", 4, 1), "0 ≤ z");
    type("show.clipPlanes", "4");
    EXPECT_EQ(cell("clipCuts", 4, 2), "–");

    document.reset(shapeScene({.kind = ShapeKind::Torus, .widthSegments = 100, .heightSegments = 100}));
    EXPECT_TRUE(QTest::qWaitFor([&] { return cell("clipCounts", 0, 0) == "10000"; }));
}

TEST_F(MathsTools, TheEulerToolChangesOrderWarnsAndPlays) {
    window.showTool("euler");
    click("eulerRing");
    const Mat4 before = document.chain().models[0];
    QTest::keyClicks(&part("order.axes"), "XYZ");
    QTest::keyClick(&part("order.frame"), Qt::Key_Down);
    EXPECT_EQ(eulerPose(document.object()).order.name(), "xyz");
    EXPECT_LT(test::matrixGap(document.chain().models[0], before), 1e-9);

    type("pose.phi", "0");
    type("pose.psi", "0");
    EXPECT_FALSE(part("gimbalLock").isVisible());
    type("pose.theta", "90");
    EXPECT_TRUE(part("gimbalLock").isVisible());
    EXPECT_EQ(cell("quaternion", 0, 2), "0.707");
    EXPECT_EQ(cell("axisAngle", 0, 0), "90.0°");

    click("keepOrientation");
    QTest::keyClick(&part("order.frame"), Qt::Key_Up);
    for (int again = 0; again < 2; ++again)
        click("playTurns");
    EXPECT_EQ(eulerPose(document.object()).vector, Vec3(0));
    settle();
    EXPECT_EQ(eulerPose(document.object()).vector, Vec3(0, 90, 0));
}

} // namespace
} // namespace pipelens
