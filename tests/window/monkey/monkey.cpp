#include "tests/window/monkey/monkey.h"

#include "core/io/lesson/lesson_file.h"
#include "tests/window/window_user.h"
#include "ui/gl/offscreen.h"
#include "ui/widgets/export/export_dialog.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/panels/gl_panel.h"
#include "ui/widgets/panels/painter_panel.h"
#include "ui/widgets/panels/panel_pair.h"
#include "ui/widgets/window/docks.h"
#include "ui/widgets/window/presenter.h"

#include <iostream>

namespace pipelens::test {
namespace {

constexpr QSize smallWindow(760, 480);

QWidget* whatHoldsTheInput() {
    QWidget* popup = QApplication::activePopupWidget();
    return popup != nullptr ? popup : QApplication::activeModalWidget();
}

QList<QAction*> enabledActions(const QWidget& menu) {
    QList<QAction*> actions = menu.actions();
    actions.removeIf([](const QAction* action) { return action->isSeparator() || !action->isEnabled(); });
    return actions;
}

/// Goes down through sub-menus to a command. Null where a menu is empty.
QAction* anyCommandIn(const QWidget& menu, Dice& dice) {
    const QList<QAction*> actions = enabledActions(menu);
    QAction* action = actions.isEmpty() ? nullptr : dice.among(actions);
    QMenu* inner = action != nullptr ? QMenu::menuInAction(action) : nullptr;
    if (inner == nullptr)
        return action;
    emit inner->aboutToShow();
    return anyCommandIn(*inner, dice);
}

void keepExportSmall(const ExportDialog& dialog) {
    for (const auto& [name, most] :
         {std::pair("width", 200), {"height", 200}, {"seconds", 1}, {"framesPerSecond", 2}}) {
        auto& box = partOf<QSpinBox>(dialog, name);
        if (box.isEnabled() && box.value() > most)
            box.setValue(most);
    }
}

} // namespace

Monkey::Monkey(const Habits& habits) : habits_(habits) {
    connect(&document_, &Document::sceneChanged, this, [this] {
        if (document_.undoStack().count() == 0)
            firstScenes_[&document_.undoStack()] = document_.scene();
    });
    tidyUp();
}

Monkey::~Monkey() {
    document_.setTheme(Theme::of(Theme::Kind::Light));
}

QString Monkey::playEpisode(unsigned seed, int actions) {
    seed_ = seed;
    dice_ = Dice(seed);
    deeds_ = 0;
    recent_.clear();
    if (dice_.oneIn(habits_.largeMeshOneIn))
        dropFile(playground_.largeMesh());
    actionsLeft_ = actions;
    run([this] { return actionsLeft_ == 0 && atRest(); });
    hands_.letGo();
    undoEverything();
    Course::of(document_).close();
    undoEverything();
    if (flaw_.isEmpty())
        tidyUp();
    return flaw_;
}

/// Each turn has a timer of its own, so the monkey goes on while an earlier action waits for a dialog.
void Monkey::run(const std::function<bool()>& finished) {
    QEventLoop loop;
    const QDeadlineTimer deadline(std::chrono::minutes(5));
    std::function<void()> turn = [&] {
        if (deadline.hasExpired())
            qFatal("The window does not come to rest.\n%s", qPrintable(story()));
        if (depth_ == 0 && finished()) {
            loop.quit();
            return;
        }
        QTimer::singleShot(1, Qt::PreciseTimer, &loop, turn);
        takeTurn();
    };
    QTimer::singleShot(0, &loop, turn);
    loop.exec();
}

bool Monkey::atRest() {
    return whatHoldsTheInput() == nullptr && !window().files().busy() && !Course::of(document_).busy() &&
           QThread::currentThread()->loopLevel() <= 1;
}

/// A few actions, after which the window gets to repaint.
void Monkey::takeTurn() {
    if (actionsLeft_ == 0) {
        if (QWidget* open = whatHoldsTheInput())
            open->close();
        return;
    }
    if (depth_ > 0 && whatHoldsTheInput() == nullptr)
        return;
    lookAtTheWindow();
    for (int burst = dice_.whole(1, 12); burst > 0 && actionsLeft_ > 0; --burst) {
        const QWidget* before = whatHoldsTheInput();
        const int deedsBefore = deeds_;
        ++depth_;
        act();
        --depth_;
        if (deeds_ != deedsBefore && actionsLeft_ > 0)
            --actionsLeft_;

        expectNo(flawIn(document_));
        if (whatHoldsTheInput() != before)
            break;
        if (before == nullptr)
            keepItCheap();
    }
}

void Monkey::act() {
    if (QWidget* open = whatHoldsTheInput()) {
        hands_.letGo();
        answer(*open);
    } else if (!window().isVisible()) {
        note("show the window again");
        window().show();
    } else if (hands_.dragging() && dice_.oneIn(8)) {
        command(dice_.among({"undo", "redo", "next", "previous", "nextFace", "reset"}));
    } else if (hands_.dragging()) {
        hands_.dragOn();
    } else {
        actInWindow();
    }
}

void Monkey::actInWindow() {
    const auto useAny = [this](const QList<QWidget*>& controls) {
        if (!controls.isEmpty())
            hands_.use(*dice_.among(controls));
    };
    const int way = int(dice_.below(1000));
    if (way < 560) {
        useAny(usableControls(window()));
    } else if (way < 680) {
        useAny(usableControls(partOf<PanelPair>(window())));
    } else if (way < 730) {
        useAny(usableControls(*window().centralWidget()));
    } else if (way < 770) {
        const double position =
            int(dice_.below(stageCount - 1)) + dice_.among({0.0, 1.0, 1.0, 0.5, 1e-9, 0.999});
        note(QString("scrub to %1").arg(position));
        document_.changeView([&](ViewState& view) { view.position = position; });
    } else if (way < 860) {
        command(dice_.among(
            {"undo", "undo", "undo", "redo", "redo", "next", "next", "previous", "nextVertex", "nextFace"}));
    } else if (way < 920) {
        // Else most edits would only change a draft that an earlier one has made invalid.
        command(document_.problem() ? "undo" : "previousVertex");
    } else if (way < 945) {
        QAction* tool = dice_.among(window().docks().actions());
        note("command " + tool->objectName());
        tool->trigger();
    } else if (way < 980) {
        chooseFromMenus();
    } else if (way < 986) {
        dropFile(playground_.fileToOpen(dice_));
    } else if (way < 989) {
        const QString lesson = dice_.among(builtinLessonIds());
        note("start the lesson " + lesson);
        Course::of(document_).load(lesson);
    } else if (way < 994) {
        moveDock();
    } else if (way < 998) {
        const QSize size{dice_.whole(1, 900), dice_.whole(1, 600)};
        note(QString("resize to %1x%2").arg(size.width()).arg(size.height()));
        window().resize(size);
    } else {
        undoEverything();
    }
}

void Monkey::command(const QString& name) {
    note("command " + name);
    partOf<QAction>(window(), name).trigger();
}

void Monkey::chooseFromMenus() {
    QAction* action = anyCommandIn(*window().menuBar(), dice_);
    // Another language makes another window, which would hide what the old one has piled up.
    if (action == nullptr || (action->objectName().startsWith("language:") && !dice_.oneIn(4)))
        return;
    note("command " + describe(*action));
    action->trigger();
}

void Monkey::moveDock() {
    QDockWidget* dock = dice_.among(window().findChildren<QDockWidget*>());
    note("float or dock " + describe(*dock));
    dock->setFloating(!dock->isFloating());
    if (dock->isFloating())
        dock->resize(QSize{dice_.whole(1, 500), dice_.whole(1, 500)});
    else if (dice_.oneIn(3))
        window().addDockWidget(dice_.among({Qt::LeftDockWidgetArea, Qt::BottomDockWidgetArea}), dock);
}

void Monkey::dropFile(const QString& path) {
    note("drop " + QFileInfo(path).fileName());
    dropOn(window(), {path});
    if (dice_.oneIn(6)) {
        note("and think better of it");
        dropOn(window(), {playground_.fileToOpen(dice_)});
    }
}

void Monkey::answer(QWidget& dialog) {
    for (const QObject* owner = &dialog; owner != nullptr; owner = owner->parent()) {
        if (const auto* exporting = dynamic_cast<const ExportDialog*>(owner))
            keepExportSmall(*exporting);
    }
    // The colour dialog's own buttons can take over the whole screen.
    auto* buttons = dialog.findChild<QDialogButtonBox*>({}, Qt::FindDirectChildrenOnly);
    auto* colors = qobject_cast<QColorDialog*>(&dialog);
    const QList<QWidget*> controls =
        usableControls(buttons != nullptr && (colors != nullptr || dice_.oneIn(4)) ? *buttons : dialog);
    if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        answerFileDialog(*files);
    } else if (const auto* menu = qobject_cast<QMenu*>(&dialog)) {
        const QPointer<QAction> action = anyCommandIn(*menu, dice_);
        note("pick " + (action ? describe(*action) : QString("nothing")));
        dialog.close();
        if (action)
            action->trigger();
    } else if (controls.isEmpty() || dice_.oneIn(12)) {
        note("close " + describe(dialog));
        dialog.close();
    } else {
        if (colors != nullptr)
            colors->setCurrentColor(QColor(QRgb(int(dice_.below(1 << 24)))));
        hands_.use(*dice_.among(controls));
    }
}

/// Its controls are left alone, as they lead out of the temporary folder.
void Monkey::answerFileDialog(QFileDialog& dialog) {
    if (dice_.oneIn(5)) {
        note("cancel the file dialog");
        dialog.reject();
        return;
    }
    const QStringList patterns = dialog.nameFilters().value(0).section('(', 1).chopped(1).split(' ');
    const QString path = dialog.acceptMode() == QFileDialog::AcceptSave
                             ? playground_.fileToSave(dice_)
                             : playground_.fileToOpen(dice_, patterns);
    note("choose the file " + QFileInfo(path).fileName());
    partOf<QLineEdit>(dialog, "fileNameEdit").setText(path);
    static_cast<QDialog&>(dialog).accept();
}

/// Large scenes and a full screen get their turn, but a short one.
void Monkey::keepItCheap() {
    const std::size_t triangles = document_.scene()->triangleCount();
    largeTurns_ = triangles > 10'000 ? largeTurns_ + 1 : 0;
    if (triangles > 150'000 || (largeTurns_ > 50 && habits_.largeMeshOneIn > 1))
        command("shape:cube");
    if (window().presenter().presenting() && dice_.oneIn(10)) {
        note("leave presenter mode");
        window().presenter().actions().first()->trigger();
    }
    if (window().width() > 1000 && !window().isFullScreen())
        window().resize(smallWindow);
}

void Monkey::lookAtTheWindow() {
    QList<QWidget*> parts;
    for (QDockWidget* dock : window().findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
        parts << dock;
    parts << window().centralWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    parts.removeIf([](const QWidget* part) { return !part->isVisible() || part->visibleRegion().isEmpty(); });
    if (parts.isEmpty())
        return;
    QWidget* part = dice_.among(parts);
    if (qobject_cast<PanelPair*>(part) == nullptr) {
        expectNo(flawInPaintingOf(*part));
        return;
    }
    for (const QWidget* panel : part->findChildren<QWidget*>()) {
        const auto* gl = dynamic_cast<const GlPanel*>(panel);
        const auto* painted = dynamic_cast<const PainterPanel*>(panel);
        if (const PanelPicture* picture = gl        ? gl->feed.picture()
                                          : painted ? painted->feed.picture()
                                                    : nullptr)
            expectNo(flawIn(*picture));
    }
}

void Monkey::undoEverything() {
    note("undo everything, and redo it");
    document_.stopAnimation();
    const QUndoStack& history = document_.undoStack();
    const int steps = history.index();
    const Scene last = document_.draft();
    Scene first = *firstScenes_.value(&history);
    for (int step = 0; step < steps; ++step)
        partOf<QAction>(window(), "undo").trigger();
    // Spinning turns what is shown without a step in the history.
    if (first.show.spin && first.objects.size() == document_.draft().objects.size()) {
        for (std::size_t object = 0; object < first.objects.size(); ++object)
            first.objects[object].transforms = document_.draft().objects[object].transforms;
    }
    if (*document_.scene() != first || document_.draft() != first)
        expectNo("undoing everything does not give back the first scene");
    for (int step = 0; step < steps; ++step)
        partOf<QAction>(window(), "redo").trigger();
    if (!last.show.spin && document_.draft() != last)
        expectNo("redoing everything does not give back the last scene");
}

/// Every tool gets to see the first scene again, so that none has a reason to hold on to another.
void Monkey::tidyUp() {
    note("tidy up");
    command("language:en");
    run([this] { return atRest(); });
    for (QAction* mode : window().presenter().actions())
        mode->setChecked(false);
    command("theme:0");
    document_.reset(shapeScene({}));
    window().files().setOrigin({});
    window().show();
    for (const QAction* tool : window().docks().actions())
        window().showTool(tool->objectName().section('.', 1));
    command("resetLayout");
    window().resize(smallWindow);
    window().activateWindow();
    run([this] { return atRest() && partOf<PanelPair>(window()).upToDate(); });
    QThreadPool::globalInstance()->waitForDone();
    QGuiApplication::clipboard()->clear();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    playground_.removeSavedFiles();
}

Holdings Monkey::holdingsWithoutCaches() {
    for (const char* language : {"language:ko", "language:en"}) {
        const QPointer<MainWindow> old = &window();
        command(language);
        run([&] { return old.isNull(); });
    }
    tidyUp();
    const QDeadlineTimer idle(offscreenGlPatience + std::chrono::seconds(1));
    run([&] { return idle.hasExpired(); });
    return holdings();
}

void Monkey::note(const QString& deed) {
    if (!flaw_.isEmpty())
        return;
    recent_ << QString::number(++deeds_) + ": " + deed;
    if (recent_.size() > 40)
        recent_.removeFirst();
    if (habits_.aloud)
        std::cerr << recent_.last().toStdString() << '\n';
}

void Monkey::expectNo(const QString& flaw) {
    if (flaw.isEmpty() || !flaw_.isEmpty())
        return;
    const auto text = sceneToText({*document_.scene(), document_.view()}, {}, FileLinks::Relative);
    flaw_ = flaw + ", in the scene " + (text ? QString::fromUtf8(*text).simplified() : QString());
    actionsLeft_ = 0;
}

QString Monkey::story() const {
    return QString("The episode with PIPELENS_MONKEY_SEED=%1 ended with:\n").arg(seed_) + recent_.join('\n');
}

} // namespace pipelens::test
