// Everything else that a user can do, on a million triangles. Ours is the longest time for which the GUI
// thread takes no input; the baseline is one frame of the bare window, so a ratio of 0.5 is a hold of two
// frames.
#include "core/io/lesson/lesson_file.h"
#include "core/pipeline/submit.h"
#include "tests/bench/bare_window.h"
#include "tests/bench/bench.h"
#include "tests/support/plain_wireframe.h"
#include "tests/support/scratch.h"
#include "ui/document/document.h"
#include "ui/widgets/export/export_dialog.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/panels/panel_pair.h"
#include "ui/widgets/tools/tools.h"
#include "ui/widgets/window/main_window.h"

#include <QElapsedTimer>
#include <QTableView>
#include <QTest>
#include <QTimer>
#include <QUndoStack>

namespace pipelens::bench {
namespace {

class TaskTimer {
public:
    explicit TaskTimer(const Report& report) : report_(report) {
        document_.reset(
            shapeScene({.kind = ShapeKind::Sphere, .widthSegments = 1000, .heightSegments = 501}));
        warmUp(document_.scene());
        BareWindow bare(document_.object().mesh);
        bare.resize(1280, 720);
        bare.show();
        if (!QTest::qWaitForWindowExposed(&bare))
            qFatal("bench: the window did not appear");
        const auto frame = [&] { bare.showFrame(document_.chain().glClipFromModel(0)); };
        frameMs_ = compare({}, 0, frame, frame, 1).baselineMs;
        triangles_ = document_.scene()->triangleCount();
    }

    void run() {
        time("show the window", [&] { window_.show(); });
        timeEdits();
        timeTools();
        timeExports();
        timeLessons();
    }

private:
    void time(const QString& name, const std::function<void()>& task,
              const std::function<bool()>& done = {}) {
        QElapsedTimer whole;
        whole.start();
        qint64 last = 0, longest = 0, finished = 0;
        QEventLoop loop;
        QTimer pulse;
        // It goes on for a moment after the panels are drawn, since tools and tables follow later.
        QObject::connect(&pulse, &QTimer::timeout, &loop, [&] {
            const qint64 before = std::exchange(last, whole.elapsed());
            longest = std::max(longest, last - before);
            if (last > 120'000)
                qFatal("%s does not finish", qPrintable(name));
            if (!panels().upToDate() || document_.movingStage() || (done && !done()))
                finished = 0;
            else if (finished == 0)
                finished = last + 1;
            else if (last > finished + 400)
                loop.quit();
        });
        task();
        pulse.start(1);
        loop.exec();
        report_({name.toStdString(), triangles_, double(longest), frameMs_,
                 QString("done in %1 ms").arg(finished).toStdString()});
    }

    void timeSetting(const char* key, const Value& value) {
        time(key, [&] { document_.set(parameter(key), value); });
        time("undo it", [&] { document_.undoStack().undo(); });
    }

    void timeEdits() {
        auto* wire = window_.findChild<QWidget*>("wirePanel");
        time("pick", [&] { QTest::mouseClick(wire, Qt::LeftButton); });
        time("sort the faces",
             [&] { window_.findChild<QTableView*>()->sortByColumn(1, Qt::AscendingOrder); });
        timeSetting("pose.theta", 40.0);
        time("flip a face", [&] { document_.edit({}, [](Scene& scene) { flipFace(scene.objects[0], 5); }); });
        timeSetting("shape.widthSegments", 999);
        timeSetting("shape.unroll", 0.5);
        for (const Coloring coloring : {Coloring::ByNz, Coloring::Alternate})
            timeSetting("object.coloring", int(coloring));
        timeSetting("object.texture", int(TextureKind::Earth));
        timeSetting("mistake", int(Mistake::Degrees));
        for (const char* key :
             {"show.normals", "show.vertexNumbers", "show.fill", "show.otherOrder", "draw.depthSort"})
            timeSetting(key, true);
        time("go to model", [&] { document_.goToStage(Stage::Model); });
        time("go to pixels", [&] { document_.goToStage(Stage::Pixels); });
        time("pick a pixel", [&] { QTest::mouseClick(wire, Qt::LeftButton); });
        timeSetting("pixels.view", int(PixelView::Difference));
        time("go to screen", [&] { document_.goToStage(Stage::Screen); });
    }

    void timeTools() {
        for (const Tool& tool : tools()) {
            time("open " + tool.id, [&] { window_.showOnlyTools({tool.id}); });
            time("turn with it", [&] { document_.set(parameter("pose.psi"), double(++turns_)); });
        }
        window_.showOnlyTools({});
    }

    void timeExports() {
        const test::Scratch scratch;
        for (const QString suffix : {"png", "svg", "pdf", "csv"}) {
            ExportDialog dialog(figureOf(document_), &window_);
            const QString path = scratch.path("out." + suffix);
            time(
                "export " + suffix,
                [&] {
                    dialog.open();
                    dialog.exportTo(path);
                },
                [&] { return QFile::exists(path); });
        }
    }

    void timeLessons() {
        Course& course = Course::of(document_);
        time(
            "open a lesson", [&] { course.load("earth"); }, [&] { return !course.busy(); });
        time("next step", [&] { course.click(1); });
        time("close the lesson", [&] { course.close(); });
    }

    [[nodiscard]] const PanelPair& panels() const { return *window_.findChild<PanelPair*>(); }

    const Report& report_;
    Document document_;
    MainWindow window_{document_};
    double frameMs_ = 0;
    std::size_t triangles_ = 0;
    int turns_ = 0;
};

const Case tasksCase("tasks", [](const Report& report) { TaskTimer(report).run(); });

} // namespace
} // namespace pipelens::bench
