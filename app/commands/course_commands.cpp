#include "app/commands/course_commands.h"

#include "core/io/homework/homework_file.h"
#include "core/io/lesson/lesson_file.h"
#include "ui/export/equipped_loading.h"
#include "ui/export/paper/course_papers.h"

namespace pipelens {
namespace {

QString lessonAsText(const Lesson& lesson) {
    QStringList parts{"# " + lesson.title.shown(), lesson.summary.shown()};
    int number = 0;
    for (const LessonStep& step : lesson.steps) {
        const auto& [scene, view] = step.shown;
        parts << "## " + QString::number(++number) + ". " + withFigures(step.title.shown(), scene, view)
              << withFigures(step.text.shown(), scene, view);
        if (step.question)
            parts << toQString(questionText(*step.question, scene, view.selection)) + ' ' +
                         toQString(answerText(*step.question, scene, view.selection));
    }
    parts.removeAll(QString());
    return parts.join("\n\n") + '\n';
}

ExitStatus runLessons(const QCommandLineParser& /*options*/, const QStringList& operands) {
    const bool listing = operands.isEmpty();
    Loading loading;
    QString text;
    for (const QString& id : listing ? builtinLessonIds() : operands) {
        const Result<Lesson> lesson =
            openLesson(id, loading, listing ? LessonScenes::None : LessonScenes::All);
        if (!lesson)
            return badInput(lesson.problem());
        text += listing ? id + '\t' + lesson->title.shown() + '\n' : lessonAsText(*lesson);
    }
    printWarnings(loading);
    return printOutput(text);
}

bool namesAPdf(const QCommandLineParser& options) {
    const bool named = options.value("output").endsWith(".pdf", Qt::CaseInsensitive);
    if (!named)
        badUsage(Tr::tr("%1 needs %2").arg(options.positionalArguments().value(0), "-o OUT.pdf"));
    return named;
}

ExitStatus runHandout(const QCommandLineParser& options, const QStringList& operands) {
    if (!namesAPdf(options))
        return BadUsage;
    Loading loading = equippedLoading();
    const Result<Lesson> lesson = openLesson(operands[0], loading);
    if (const auto problem = lesson ? writeHandout(*lesson, options.value("output")) : lesson.problem())
        return badInput(*problem);
    printWarnings(loading);
    return Done;
}

ExitStatus runWorksheet(const QCommandLineParser& options, const QStringList& /*operands*/) {
    if (!namesAPdf(options))
        return BadUsage;
    bool whole = false;
    const qulonglong seed = options.value("seed").toULongLong(&whole);
    if (!whole)
        return badUsage(Tr::tr("--seed takes a whole number from 0 up"));
    const auto problem = writeWorksheet(seed, options.isSet("answers"), options.value("output"));
    return problem ? badInput(*problem) : Done;
}

ExitStatus runCheck(const QCommandLineParser& /*options*/, const QStringList& operands) {
    Loading loading;
    const Result<SavedScene> saved = openScene(operands[0], loading);
    const Result<CheckedHomework> checked =
        saved ? checkHomework(operands[1], saved->scene) : saved.problem();
    if (!checked)
        return badInput(checked.problem());
    printWarnings(loading);
    const ExitStatus printed = printOutput(checked->text() + '\n');
    return printed == Done && !checked->agrees ? Disagrees : printed;
}

} // namespace

std::vector<Command> courseCommands() {
    const QCommandLineOption output({"o", "output"}, Tr::tr("The file to write."), "OUT.pdf");
    return {{"lessons", {"[LESSON]"}, Tr::tr("Lists the lessons, or prints one."), {}, false, runLessons},
            {"handout",
             {"LESSON"},
             Tr::tr("Writes a lesson's steps with their figures."),
             {output},
             true,
             runHandout},
            {"worksheet",
             {},
             Tr::tr("Writes exercises to work by hand."),
             {output,
              {"seed", Tr::tr("The same number gives the same exercises."), "N", "1"},
              {"answers", Tr::tr("With the answers")}},
             true,
             runWorksheet},
            {"check",
             {"FILE", "MINE.csv"},
             Tr::tr("Compares a student's numbers with the right ones."),
             {},
             false,
             runCheck}};
}

Result<SavedScene> openLessonStep(const QString& lesson, int step, Loading& loading) {
    const Result<Lesson> opened = openLesson(lesson, loading);
    if (!opened)
        return opened.problem();
    if (std::size_t(step) > opened->steps.size())
        return Problem{Text::tr("the last step is %1").arg(opened->steps.size()), {}, lesson.toStdString()};
    const LessonStep& chosenStep = opened->steps[std::size_t(step - 1)];
    return SavedScene{chosenStep.shown.scene, chosenStep.openingView()};
}

} // namespace pipelens
