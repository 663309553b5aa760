#include "core/pipeline/submit.h"
#include "tests/window/window_user.h"
#include "ui/gl/gl_turn.h"
#include "ui/gl/offscreen.h"
#include "ui/widgets/panels/panel_pair.h"

#include <thread>

namespace pipelens::test {
namespace {

class PanelsTest : public WindowTest {
protected:
    void drag(QWidget& panel, QPoint from, QPoint by) {
        waitForPictures();
        QTest::mousePress(&panel, Qt::LeftButton, {}, from);
        QTest::mouseMove(&panel, from + by / 2);
        QTest::mouseMove(&panel, from + by);
        QTest::mouseRelease(&panel, Qt::LeftButton, {}, from + by);
    }
    QPoint placeOf(const QWidget& panel, const Vec3& position) {
        const Scene& scene = *document.scene();
        const Vec2 share =
            Vec2(traceVertex(document.chain(), 0, position).screen.value()) / Vec2(scene.viewport);
        const QSizeF size = QSizeF(scene.aspect(), 1).scaled(panel.size(), Qt::KeepAspectRatio);
        return (QRectF(panel.rect()).center() +
                QPointF((share.x - 0.5) * size.width(), (share.y - 0.5) * size.height()))
            .toPoint();
    }
};

TEST_F(PanelsTest, ADragTurnsTheObjectInOneUndoStepAndTheSlidersFollow) {
    for (const char* name : {"solidPanel", "wirePanel"}) {
        const Scene before = *document.scene();
        const Vec3 nearest = glm::inverse(Mat3(document.chain().viewFromModel(0))) * Vec3(0, 0, 1);
        const int startX = placeOf(part(name), nearest).x();
        drag(part(name), {100, 200}, {60, 0});
        EXPECT_GT(placeOf(part(name), nearest).x(), startX + 20);
        EXPECT_NEAR(part<QDoubleSpinBox>("pose.theta").value(),
                    std::get<double>(parameter("pose.theta").get(*document.scene(), 0)), 0.01);
        document.undoStack().undo();
        EXPECT_TRUE(*document.scene() == before);
    }
}

TEST_F(PanelsTest, ADragAtAnEarlierStageMovesOnlyTheObserver) {
    document.changeView([](ViewState& view) { view.position = double(Stage::World); });
    drag(part("wirePanel"), {100, 200}, {60, 20});
    EXPECT_LT(document.view().orbit.yaw, 0);
    EXPECT_GT(document.view().orbit.pitch, 0);
    EXPECT_EQ(document.undoStack().count(), 0);
}

TEST_F(PanelsTest, AClickInEitherPanelSelectsEverywhere) {
    const MeshData& mesh = document.object().mesh->data();
    for (const char* name : {"solidPanel", "wirePanel"}) {
        waitForPictures();
        QTest::mouseClick(&part(name), Qt::LeftButton, {}, placeOf(part(name), faceCentre(mesh, 0)));
        EXPECT_EQ(document.selection().face, 0U);
        EXPECT_EQ(part<QTableView>("faceTable").currentIndex().row(), 0);
        const Index corner = mesh.face(0)[2];
        QTest::mouseClick(&part(name), Qt::LeftButton, {}, placeOf(part(name), mesh.positions[corner]));
        EXPECT_EQ(document.selection().vertex, corner);
        QTest::mouseClick(&part(name), Qt::LeftButton, {}, {3, 3});
        EXPECT_EQ(document.selection(), Selection());
    }
}

TEST_F(PanelsTest, TheWindowDrawsNothingWhileAnotherThreadUsesOpenGl) {
    waitForPictures();
    std::atomic<bool> taken = false, inUse = true;
    const std::jthread worker([&] {
        const auto turn = takeGlTurn();
        taken = true;
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        inUse = false;
    });
    while (!taken)
        std::this_thread::yield();
    part("scrubber").update(); // outside the panels, but put on the screen with them
    QCoreApplication::sendPostedEvents(&window, QEvent::UpdateRequest);
    EXPECT_FALSE(inUse);
}

TEST_F(PanelsTest, ExportsAndRepaintsGoOnSideBySide) {
    prepareWorkerGl();
    window.resize(500, 400);
    std::atomic<int> exports = 0;
    const std::jthread worker(
        [&exports, pass = barePass(document.scene(), {16, 16})](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                exports += int(!renderWithGl(pass, 4).isNull());
                std::this_thread::sleep_for(std::chrono::microseconds(20));
            }
        });
    for (int frame = 0; frame < 1000; ++frame) {
        document.set(parameter("camera.fov"), 30.0 + frame % 40);
        while (!partOf<PanelPair>(window).upToDate())
            QCoreApplication::processEvents();
    }
    EXPECT_GT(exports, 10);
}

struct PaintCounter : QObject {
    int paints = 0;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += int(event->type() == QEvent::Paint);
        return false;
    }
};

TEST_F(PanelsTest, AnIdleWindowPaintsNothing) {
    PaintCounter counter;
    qApp->installEventFilter(&counter);
    document.set(parameter("camera.fov"), 50.0);
    waitForPictures();
    EXPECT_GT(counter.paints, 0);
    // The antialiased picture follows once, when a slow machine gets round to it.
    EXPECT_TRUE(QTest::qWaitFor(
        [&] {
            counter.paints = 0;
            QTest::qWait(2500);
            return counter.paints == 0;
        },
        15000));
}

} // namespace
} // namespace pipelens::test
