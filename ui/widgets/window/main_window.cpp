#include "ui/widgets/window/main_window.h"

#include "ui/document/document.h"
#include "ui/widgets/arithmetic/arithmetic_strip.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/lessons/lesson_actions.h"
#include "ui/widgets/lessons/lesson_pane.h"
#include "ui/widgets/lessons/teaching_tools.h"
#include "ui/widgets/panels/panel_pair.h"
#include "ui/widgets/window/appearance.h"
#include "ui/widgets/window/docks.h"
#include "ui/widgets/window/files/scene_files.h"
#include "ui/widgets/window/menus.h"
#include "ui/widgets/window/notice.h"
#include "ui/widgets/window/presenter.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QVBoxLayout>

namespace pipelens {
namespace {

QStringList droppedFiles(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

struct MainWindow::Parts {
    Parts(Document& shown, MainWindow& window)
        : document(shown), files(shown, window), docks(shown, window), presenter(shown, window) {}

    Document& document;
    SceneFiles files;
    Docks docks;
    Presenter presenter;
    std::function<bool(int)> clicker;
};

MainWindow::MainWindow(Document& document) {
    applyAppearance(document.theme());
    connect(&document, &Document::themeChanged, this, [&document] { applyAppearance(document.theme()); });
    parts_ = std::make_unique<Parts>(document, *this);

    auto* centre = new QWidget(this);
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins(4, 2, 0, 2);
    layout->setSpacing(2);
    auto* panels = new PanelPair(document);
    addRemedyButton(document, *panels);
    layout->addWidget(makeLessonPane(document, *this));
    layout->addWidget(panels, 1);
    layout->addWidget(new ArithmeticStrip(document));
    // Whatever its parts ask for while a lesson opens, the window must not grow past a small screen.
    centre->setMinimumHeight(200);
    setCentralWidget(centre);
    centre->setFocusPolicy(Qt::ClickFocus);
    centre->setFocus();

    auto* notice = new Notice(*panels);
    connect(&document, &Document::messagePosted, notice, &Notice::post);
    addMenusAndToolBar(document, *this);
    setAcceptDrops(true);
    resize(1280, 720);
}

MainWindow::~MainWindow() = default;

void MainWindow::open(const QString& path) {
    files().open(path);
}

void MainWindow::showTool(const QString& id) {
    docks().show(id);
}

void MainWindow::showOnlyTools(const QStringList& ids) {
    docks().showOnly(ids);
}

QStringList MainWindow::openTools() const {
    return docks().openTools();
}

void MainWindow::setClicker(std::function<bool(int)> clicker) {
    parts_->clicker = std::move(clicker);
}

void MainWindow::click(int steps) {
    const auto clicker = parts_->clicker; // a lesson's last step may take its clicker away
    if (!clicker || !clicker(steps))
        parts_->document.stepStage(steps);
}

SceneFiles& MainWindow::files() const {
    return parts_->files;
}

Docks& MainWindow::docks() const {
    return parts_->docks;
}

Presenter& MainWindow::presenter() const {
    return parts_->presenter;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayDiscardLesson(Course::of(parts_->document), *this) && files().mayDiscard());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    files().openOneOf(droppedFiles(*event));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace pipelens
