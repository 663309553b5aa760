// One step of a slider drag or of a stage's animation, until both panels have repainted with the face table
// showing, beside a bare window of the same size that draws the same mesh.
#include "core/pipeline/submit.h"
#include "tests/bench/bare_window.h"
#include "tests/bench/bench.h"
#include "ui/document/document.h"
#include "ui/widgets/panels/panel_pair.h"
#include "ui/widgets/window/main_window.h"

#include <QSlider>
#include <QTest>

namespace pipelens::bench {
namespace {

using WindowStep = void (*)(Document&, MainWindow&, int frame);

Comparison compareWindows(const std::string& name, const MeshPtr& mesh, WindowStep step) {
    Document document;
    document.reset(meshScene(name, {}, mesh));
    warmUp(document.scene());
    MainWindow window(document);
    BareWindow bare(mesh);
    window.setGeometry(0, 0, 1280, 720);
    bare.setGeometry(1280, 0, 1280, 720);
    window.show();
    bare.show();
    if (!QTest::qWaitForWindowExposed(&window) || !QTest::qWaitForWindowExposed(&bare))
        qFatal("bench: the windows did not appear");

    const PanelPair& panels = *window.findChild<PanelPair*>();
    int frame = 0;
    const auto ours = [&] {
        step(document, window, ++frame);
        while (!panels.upToDate())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    const auto baseline = [&] {
        Scene wide = *document.scene();
        wide.viewport = {bare.width(), bare.height()};
        bare.showFrame(makeChain(wide).glClipFromModel(0));
    };
    Comparison row = compare(name, mesh->triangleCount(), ours, baseline, 3);
    row.note = fixedNumber(1000 / row.oursMs, 0) + " frames a second";
    return row;
}

void compareWindowInputs(const Report& report, WindowStep step) {
    forEachMesh(
        [&](const std::string& name, const MeshPtr& mesh) { report(compareWindows(name, mesh, step)); });
}

void dragSlider(Document& /*document*/, MainWindow& window, int frame) {
    auto& slider = *window.findChild<QSlider*>("pose.theta.slider");
    slider.setSliderDown(true);
    slider.setSliderPosition(frame * 7 % 360 - 179);
}

void moveBetweenStages(Document& document, MainWindow& /*window*/, int frame) {
    document.changeView([&](ViewState& view) { view.position = frame * 13 % 100 / 20.0; });
}

const Case windowCase("window", [](const Report& report) { compareWindowInputs(report, dragSlider); });
const Case morphCase("morph", [](const Report& report) { compareWindowInputs(report, moveBetweenStages); });

} // namespace
} // namespace pipelens::bench
