#include "ui/widgets/lessons/lesson_actions.h"

#include "core/io/lesson/lesson_file.h"
#include "core/io/translate.h"
#include "ui/document/document.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/lessons/gallery.h"
#include "ui/widgets/lessons/paper_dialogs.h"
#include "ui/widgets/window/docks.h"
#include "ui/widgets/window/files/file_dialogs.h"
#include "ui/widgets/window/files/scene_files.h"
#include "ui/widgets/window/main_window.h"
#include "ui/widgets/window/menus.h"
#include "ui/widgets/window/presenter.h"

#include <QMenu>

namespace pipelens {
namespace {

bool saveLessonTo(Course& course, MainWindow& window, const QString& path) {
    if (path.isEmpty() || !tellOutcome(course.document(), window, path, course.save(path)))
        return false;
    noteRecentFile(path);
    return true;
}

bool saveLessonAs(Course& course, MainWindow& window) {
    const QString name = course.lesson()->id.isEmpty() ? QString("lesson") : course.lesson()->id;
    return saveLessonTo(course, window, chooseFileToSave(window, name, Tr::tr("Lessons"), "pipelesson"));
}

void followCourse(Course& course, MainWindow& window) {
    QObject::connect(&course, &Course::loaded, &window, [&](const Lesson& lesson) {
        if (mayDiscardLesson(course, window))
            course.start(lesson);
    });
    QObject::connect(&course, &Course::failed, &window,
                     [&](const QString& message) { fileMessage(window, message, QMessageBox::Ok)->open(); });
    QObject::connect(&course, &Course::aboutToOpen, &window,
                     [&] { course.toolsBefore = window.openTools(); });
    QObject::connect(&course, &Course::closed, &window, [&] { window.showOnlyTools(course.toolsBefore); });
    // In front of a class, a step that names no tool has the whole width.
    const auto makeRoom = [&] {
        if (course.lesson() == nullptr || !window.openTools().isEmpty())
            return;
        if (window.presenter().presenting() && course.step().tools.isEmpty())
            window.docks().hideProperties();
        else
            window.showTool("properties");
    };
    QObject::connect(&course, &Course::stepEntered, &window, [&, makeRoom] {
        QStringList tools = course.step().tools;
        if (course.step().question)
            tools.prepend("quiz");
        std::ranges::reverse(tools); // the last to be shown is in front
        window.showOnlyTools(tools);
        makeRoom();
    });
    QObject::connect(window.presenter().actions().first(), &QAction::toggled, &window, makeRoom);
    const auto showArithmetic = [&] {
        window.findChild<QWidget*>("arithmetic")
            ->setHidden(course.lesson() != nullptr && !course.step().arithmetic);
    };
    QObject::connect(&course, &Course::changed, &window, showArithmetic);
    showArithmetic();
}

} // namespace

void addLessonActions(QMenu& menu, Document& document, MainWindow& window) {
    Course& course = Course::of(document);
    followCourse(course, window);
    addCommand(menu, "lessonGallery", Tr::tr("Choose a lesson…"), Qt::CTRL | Qt::Key_L,
               [&] { showGallery(window, document.theme(), [&](const QString& id) { course.load(id); }); });
    addCommand(menu, "openLesson", Tr::tr("Open a lesson file…"), {}, [&] {
        if (const QString path = chooseFileToOpen(window, Tr::tr("Open…"), Tr::tr("Lessons"), {"pipelesson"});
            !path.isEmpty()) {
            course.load(path);
            if (isLessonFile(path))
                noteRecentFile(path);
        }
    });
    QList<QAction*> ofOpenLesson;
    ofOpenLesson << addCommand(menu, "closeLesson", Tr::tr("Close the lesson"), Qt::CTRL | Qt::Key_W,
                               [&] { closeLesson(course, window); });
    menu.addSeparator();
    addCommand(menu, "showMistakes", Tr::tr("Mistakes"), {}, [&] { window.showTool("mistakes"); });
    addCommand(menu, "showQuiz", Tr::tr("Predict"), {}, [&] { window.showTool("quiz"); });
    menu.addSeparator();
    addCommand(menu, "captureStep", Tr::tr("Capture this step"), Qt::CTRL | Qt::Key_K,
               [&] { captureStep(course, window); });
    ofOpenLesson << addCommand(menu, "editLesson", Tr::tr("Edit this lesson"), {},
                               [&] { course.setEditing(true); });
    ofOpenLesson << addCommand(menu, "saveLessonAs", Tr::tr("Save the lesson as…"), {},
                               [&] { saveLessonAs(course, window); });
    menu.addSeparator();
    addCommand(menu, "handout", Tr::tr("Handout…"), {}, [&] { offerHandout(course, window); });
    addCommand(menu, "worksheet", Tr::tr("Worksheet…"), {}, [&] { offerWorksheet(document, window); });
    addCommand(menu, "checkHomework", Tr::tr("Check homework…"), {},
               [&] { offerHomeworkCheck(document, window); });

    const auto enable = [&course, ofOpenLesson] {
        for (QAction* action : ofOpenLesson)
            action->setEnabled(course.lesson() != nullptr);
    };
    QObject::connect(&course, &Course::changed, &menu, enable);
    enable();
}

QStringList toolsToCapture(const MainWindow& window, const QStringList& before) {
    QStringList tools = window.openTools();
    // Properties is always there while a lesson is prepared, so it counts only where it has been asked for.
    if (tools.isEmpty() && window.docks().showsProperties() &&
        (window.presenter().presenting() || before.contains("properties") || before.contains("faces")))
        tools << "properties";
    return tools;
}

void captureStep(Course& course, MainWindow& window) {
    if (course.capture(toolsToCapture(window, {})))
        window.findChild<QWidget*>("lessonEditor")->setFocus();
    else
        emit course.document().messagePosted(toQString(lessonStepsLimit()));
}

bool saveOpenLesson(Course& course, MainWindow& window) {
    const QString path = course.lesson()->path;
    return path.isEmpty() ? saveLessonAs(course, window) : saveLessonTo(course, window, path);
}

bool mayDiscardLesson(Course& course, MainWindow& window) {
    if (!course.modified())
        return true;
    const int answer = fileMessage(window, Tr::tr("Your lesson has changes that are not saved."),
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel)
                           ->exec();
    return answer == QMessageBox::Save ? saveOpenLesson(course, window) : answer == QMessageBox::Discard;
}

void closeLesson(Course& course, MainWindow& window) {
    if (mayDiscardLesson(course, window))
        course.close();
}

} // namespace pipelens
