#include "ui/widgets/window/menus.h"

#include "core/io/translate.h"
#include "ui/widgets/export/export_actions.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/lessons/lesson_actions.h"
#include "ui/widgets/window/docks.h"
#include "ui/widgets/window/files/scene_files.h"
#include "ui/widgets/window/help.h"
#include "ui/widgets/window/main_window.h"
#include "ui/widgets/window/presenter.h"
#include "ui/widgets/window/shape_menu.h"
#include "ui/widgets/window/stage_bar.h"
#include "ui/widgets/window/user_settings.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QShortcut>
#include <QToolBar>
#include <QToolButton>
#include <QUndoGroup>

namespace pipelens {
namespace {

void addRecentMenu(QMenu& menu, SceneFiles& files) {
    QMenu* recent = menu.addMenu(Tr::tr("Open recent"));
    recent->setObjectName("recent");
    QObject::connect(&menu, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString& path : recentFiles()) {
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), recent,
                              [&files, path] { files.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
}

void fillFileMenu(QMenu& menu, Document& document, MainWindow& window) {
    SceneFiles& files = window.files();
    addCommand(menu, "new", Tr::tr("New scene"), QKeySequence::New, [&] { files.startAfresh(); });
    addCommand(menu, "open", Tr::tr("Open…"), QKeySequence::Open, [&] { files.chooseAndOpen(); });
    addRecentMenu(menu, files);

    QMenu* shapes = menu.addMenu(Tr::tr("Shape"));
    shapes->setObjectName("shapes");
    fillShapeMenu(*shapes, "shape:", [&](const Shape& shape) { files.showShape(shape); });
    QMenu* additions = menu.addMenu(Tr::tr("Add to scene"));
    addCommand(*additions, "addMesh", Tr::tr("Mesh file…"), {}, [&] { files.chooseAndAdd(); });
    fillShapeMenu(*additions, "add:", [&](const Shape& shape) { addObjectsOf(document, shapeScene(shape)); });

    menu.addSeparator();
    addCommand(menu, "save", Tr::tr("Save"), QKeySequence::Save, [&] {
        Course& course = Course::of(document);
        if (course.editing() || course.modified())
            saveOpenLesson(course, window);
        else
            files.save();
    });
    addCommand(menu, "saveAs", Tr::tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
               [&] { files.saveAs(FileLinks::Relative); });
    addCommand(menu, "saveEmbedded", Tr::tr("Save with meshes and textures inside…"), {},
               [&] { files.saveAs(FileLinks::Embedded); });
    QMenu* exports = menu.addMenu(Tr::tr("Export"));
    exports->setObjectName("exports");
    addExportActions(*exports, document, window);

    menu.addSeparator();
    addCommand(menu, "quit", Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, [&] {
        window.close();
    })->setMenuRole(QAction::QuitRole);
}

/// Moves the selection on by one vertex or face, round and round.
void stepSelection(Document& document, std::optional<Index> Selection::*part, int steps) {
    const Mesh& mesh = *document.object().mesh;
    const std::size_t count = part == &Selection::face ? mesh.faceCount() : mesh.vertexCount();
    Selection selection = document.selection();
    if (count > 0)
        selection.*part = selection.*part ? Index((*(selection.*part) + count + steps) % count) : 0;
    document.select(selection);
}

void fillEditMenu(QMenu& menu, Document& document) {
    QAction* undo = document.undoGroup().createUndoAction(&menu);
    undo->setObjectName("undo");
    undo->setIconText(Tr::tr("Undo")); // for the list of keys; its text names the last edit
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = document.undoGroup().createRedoAction(&menu);
    redo->setObjectName("redo");
    redo->setIconText(Tr::tr("Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    addCommand(menu, "reset", Tr::tr("Reset"), Qt::CTRL | Qt::Key_R, [&] { document.revert(); });

    menu.addSeparator();
    addCommand(menu, "nextVertex", Tr::tr("Next vertex"), Qt::Key_V,
               [&] { stepSelection(document, &Selection::vertex, 1); });
    addCommand(menu, "previousVertex", Tr::tr("Previous vertex"), Qt::SHIFT | Qt::Key_V,
               [&] { stepSelection(document, &Selection::vertex, -1); });
    addCommand(menu, "nextFace", Tr::tr("Next face"), Qt::Key_F,
               [&] { stepSelection(document, &Selection::face, 1); });
    addCommand(menu, "previousFace", Tr::tr("Previous face"), Qt::SHIFT | Qt::Key_F,
               [&] { stepSelection(document, &Selection::face, -1); });
    addCommand(menu, "selectNothing", Tr::tr("Select nothing"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
               [&] { document.select({.object = document.selection().object}); });
}

/// Left and Right step the stages, except in a control that has its own use for them.
void addArrowKeys(Document& document, MainWindow& window) {
    for (const int steps : {-1, 1}) {
        auto* key = new QShortcut(steps < 0 ? Qt::Key_Left : Qt::Key_Right, &window,
                                  [&document, steps] { document.stepStage(steps); });
        QObject::connect(qApp, &QApplication::focusChanged, key, [key](const QWidget*, const QWidget* now) {
            const auto isFocused = [now](const char* kind) { return now != nullptr && now->inherits(kind); };
            key->setEnabled(std::ranges::none_of(
                std::array{"QAbstractSlider", "QTabBar", "QMenuBar", "QTableWidget"}, isFocused));
        });
    }
}

void fillStageMenu(QMenu& menu, Document& document, MainWindow& window) {
    addCommand(menu, "next", Tr::tr("Next"), Qt::Key_PageDown, [&] { window.click(1); });
    addCommand(menu, "previous", Tr::tr("Previous"), Qt::Key_PageUp, [&] { window.click(-1); });
    menu.addSeparator();
    for (int number = 0; number < stageCount; ++number) {
        const auto stage = Stage(number);
        addCommand(menu, stageKey(stage), toQString(stageTitle(stage)), Qt::Key_1 + number,
                   [&document, stage] { document.goToStage(stage); });
    }
    addArrowKeys(document, window);
}

QAction* addAlternative(QMenu& menu, QActionGroup& group, const QString& name, const QString& title,
                        std::function<void()> choose) {
    QAction* action = group.addAction(menu.addAction(title, &menu, std::move(choose)));
    action->setObjectName(name);
    action->setCheckable(true);
    return action;
}

void fillThemeMenu(QMenu& menu, Document& document) {
    auto* group = new QActionGroup(&menu);
    const std::array titles{Tr::tr("Light"), Tr::tr("Dark"), Tr::tr("High contrast")};
    for (int kind = 0; kind < int(titles.size()); ++kind) {
        addAlternative(menu, *group, "theme:" + QString::number(kind), titles[kind], [&document, kind] {
            document.setTheme(Theme::of(Theme::Kind(kind), document.theme().scale));
        });
    }
    QObject::connect(&menu, &QMenu::aboutToShow, group,
                     [group, &document] { group->actions()[int(document.theme().kind)]->setChecked(true); });
}

void fillLanguageMenu(QMenu& menu, MainWindow& window) {
    auto* group = new QActionGroup(&menu);
    const QString chosen = userSettings().value("language").toString();
    const std::vector<std::pair<QString, QString>> languages{
        {"", Tr::tr("As the system")}, {"en", "English"}, {"ko", "한국어"}, {"zh", "简体中文"}};
    for (const auto& language : languages) {
        const QString code = language.first;
        addAlternative(menu, *group, "language:" + code, language.second, [&window, code] {
            emit window.languageChosen(code);
        })->setChecked(code == chosen);
    }
}

void fillViewMenu(QMenu& menu, Document& document, MainWindow& window) {
    menu.addActions(window.docks().actions());
    addCommand(menu, "resetLayout", Tr::tr("Reset the layout"), {}, [&] { window.docks().resetLayout(); });
    menu.addSeparator();
    fillStageMenu(*menu.addMenu(Tr::tr("Stage")), document, window);
    addCommand(menu, "reframe", Tr::tr("Frame the picture again"), Qt::Key_0,
               [&] { document.changeView([](ViewState& view) { view.orbit = view.pixelZoom = {}; }); });
    menu.addSeparator();
    menu.addActions(window.presenter().actions());
    fillThemeMenu(*menu.addMenu(Tr::tr("Theme")), document);
    fillLanguageMenu(*menu.addMenu(Tr::tr("Language")), window);
}

void addStageToolBar(Document& document, MainWindow& window) {
    QToolBar* bar = window.addToolBar(Tr::tr("Stage"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setAutoFillBackground(true);
    const auto addButton = [&](const QString& title) {
        auto* button = new QToolButton;
        button->setText(title);
        button->setAccessibleName(title);
        bar->addWidget(button);
        return button;
    };
    const auto addMenuButton = [&](const char* name) {
        auto* menu = window.findChild<QMenu*>(name);
        QToolButton* button = addButton(menu->title() + "  ");
        button->setMenu(menu);
        button->setPopupMode(QToolButton::InstantPopup);
    };
    const auto addStepButton = [&](int steps) {
        QToolButton* button = addButton(steps < 0 ? Tr::tr("Previous") : Tr::tr("Next"));
        button->setArrowType(steps < 0 ? Qt::LeftArrow : Qt::RightArrow);
        QObject::connect(button, &QToolButton::clicked, &document,
                         [&document, steps] { document.stepStage(steps); });
    };
    addMenuButton("shapes");
    QObject::connect(addButton(Tr::tr("Open…")), &QToolButton::clicked, window.findChild<QAction*>("open"),
                     &QAction::trigger);
    addMenuButton("exports");
    bar->addSeparator();
    addStepButton(-1);
    bar->addWidget(new StageBar(document));
    addStepButton(1);
}

} // namespace

QAction* addCommand(QMenu& menu, const char* name, const QString& title, const QKeySequence& keys,
                    std::function<void()> run) {
    QAction* action = menu.addAction(title, keys, &menu, std::move(run));
    action->setObjectName(name);
    return action;
}

void addMenusAndToolBar(Document& document, MainWindow& window) {
    QMenuBar& bar = *window.menuBar();
    fillFileMenu(*bar.addMenu(Tr::tr("&File")), document, window);
    fillEditMenu(*bar.addMenu(Tr::tr("&Edit")), document);
    fillViewMenu(*bar.addMenu(Tr::tr("&View")), document, window);
    QMenu& lessons = *bar.addMenu(Tr::tr("&Lessons"));
    lessons.setObjectName("lessons");
    addLessonActions(lessons, document, window);

    QMenu& help = *bar.addMenu(Tr::tr("&Help"));
    addCommand(help, "shortcuts", Tr::tr("Keys and mouse"), Qt::Key_F1, [&] { showShortcuts(window); });
    addCommand(help, "about", Tr::tr("About Pipelens"), {}, [&] {
        showAbout(window);
    })->setMenuRole(QAction::AboutRole);
    addStageToolBar(document, window);
}

} // namespace pipelens
