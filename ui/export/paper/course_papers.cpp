#include "ui/export/paper/course_papers.h"

#include "core/io/atomic_file.h"
#include "core/io/translate.h"
#include "core/teach/exercises.h"
#include "ui/export/paper/lesson_text.h"
#include "ui/export/paper/pages.h"

namespace pipelens {
namespace {

constexpr int titleSize = 26;
constexpr int headingSize = 17;

QString numbered(std::size_t index, const QString& words) {
    return QString::number(index + 1) + ". " + words;
}

QString printedQuestion(const LessonStep& step) {
    if (!step.question)
        return {};
    const auto& [scene, view] = step.shown;
    QStringList lines{toQString(questionText(*step.question, scene, view.selection))};
    if (step.question->asks == Hidden::Order) {
        for (const OrderChoice& choice : orderChoices(scene.objects[view.selection.object]))
            lines << "□ " + toQString(transformsText(choice.transforms));
    }
    return lines.join('\n');
}

std::optional<Problem> writeStep(Pages& pages, const LessonStep& step, std::size_t index) {
    Figure figure{
        std::make_shared<const Scene>(step.shown.scene), step.openingView(), {solidPanel(), Panel::Wire}};
    figure.lineScale = 1.2;
    // A question about numbers needs its matrices.
    figure.arithmetic = step.arithmetic || step.tools.contains("vertex") ||
                        (step.question && step.question->asks == Hidden::Vertex);
    const auto filled = [&](const Wording& words) {
        return withFigures(words.shown(), *figure.scene, figure.view);
    };
    const Pages::Block heading =
        Pages::plain(numbered(index, filled(step.title)), Pages::width, headingSize, true);
    const Pages::Block text = Pages::markdown(filled(step.text));
    const Pages::Block question = Pages::plain(printedQuestion(step));
    const QSizeF size = naturalSize(figure).scaled(Pages::width, 385, Qt::KeepAspectRatio);
    pages.reserve(Pages::heightOf(heading) + Pages::heightOf(text) + Pages::heightOf(question) +
                  size.height() + 10);
    pages.write(heading);
    pages.y += 4;
    pages.write(text);
    pages.write(question, Pages::accentInk);
    pages.y += 6;
    pages.reserve(size.height());
    auto problem = pages.draw(figure, {QPointF((Pages::width - size.width()) / 2, pages.y), size});
    pages.y += size.height() + 18;
    return problem;
}

void writeAnswers(Pages& pages, const Lesson& lesson) {
    QStringList answers;
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const LessonStep& step = lesson.steps[index];
        if (step.question)
            answers << numbered(
                index, toQString(answerText(*step.question, step.shown.scene, step.shown.view.selection)));
    }
    if (answers.isEmpty())
        return;
    const Pages::Block list = Pages::plain(answers.join('\n'));
    pages.reserve(45 + Pages::heightOf(list));
    pages.rule();
    pages.write(Pages::plain(Tr::tr("Answers"), Pages::width, headingSize, true));
    pages.write(list, Pages::accentInk);
}

/// The words on the left and the figure on the right, with room under the words for the work.
std::optional<Problem> writeExercise(Pages& pages, const Exercise& exercise, std::size_t index,
                                     bool withAnswer) {
    constexpr double exerciseHeight = 296;
    constexpr QSizeF figureSize(290, 230);
    constexpr double column = Pages::width - figureSize.width() - 16;
    pages.reserve(exerciseHeight);
    const double top = pages.y;
    pages.rule();
    const Figure figure{.scene = std::make_shared<const Scene>(exercise.scene),
                        .view = exercise.view,
                        .lineScale = 1.4,
                        .titles = false};
    auto problem = pages.draw(figure, {QPointF(Pages::width - figureSize.width(), pages.y), figureSize});
    pages.write(Pages::plain(numbered(index, toQString(exercise.title)), column, headingSize, true));
    const auto writeLines = [&](const std::vector<Exercise::Line>& lines, QRgb ink) {
        for (const Exercise::Line& line : lines) {
            pages.y += 4;
            if (line.matrix)
                pages.writeMatrix(toQString(line.words), *line.matrix, ink);
            else
                pages.write(Pages::plain(unbroken(line.words), column), ink);
        }
    };
    writeLines(exercise.task, 0);
    if (withAnswer)
        writeLines(exercise.answer, Pages::accentInk);
    pages.y = std::max(pages.y + 6, top + exerciseHeight);
    return problem;
}

} // namespace

std::optional<Problem> writeHandout(const Lesson& lesson, const QString& path, const Progress& progress) {
    for (const LessonStep& step : lesson.steps) {
        if (auto problem = refuseToOverwrite(path, step.shown.scene, {lesson.path}))
            return problem;
    }
    return writeFile(path, [&](QIODevice& file) -> std::optional<Problem> {
        Pages pages(file, lesson.title.shown());
        pages.write(Pages::plain(lesson.title.shown(), Pages::width, titleSize, true));
        pages.write(Pages::plain(lesson.summary.shown()), Pages::mutedInk);
        pages.rule();
        for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
            if (progress && !progress(double(index) / double(lesson.steps.size())))
                return exportCancelled();
            if (auto problem = writeStep(pages, lesson.steps[index], index))
                return problem;
        }
        writeAnswers(pages, lesson);
        return std::nullopt;
    });
}

std::optional<Problem> writeWorksheet(std::uint64_t seed, bool withAnswers, const QString& path) {
    const QString title =
        (withAnswers ? Tr::tr("Worksheet %1: answers") : Tr::tr("Worksheet %1")).arg(QString::number(seed));
    return writeFile(path, [&](QIODevice& file) -> std::optional<Problem> {
        Pages pages(file, title);
        pages.write(Pages::plain(title, Pages::width, titleSize, true));
        pages.write(
            Pages::plain(Tr::tr("Column vectors, a right-handed world, OpenGL's clip space. The screen's "
                                "origin is at the top left."),
                         Pages::width, 12),
            Pages::mutedInk);
        pages.y += 12;
        if (!withAnswers)
            pages.write(Pages::plain(Tr::tr("Name") + "  " + QString(40, '_')));
        const std::vector<Exercise> exercises = makeExercises(seed);
        for (std::size_t index = 0; index < exercises.size(); ++index) {
            if (auto problem = writeExercise(pages, exercises[index], index, withAnswers))
                return problem;
        }
        return std::nullopt;
    });
}

} // namespace pipelens
