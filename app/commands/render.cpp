#include "app/commands/command.h"
#include "app/commands/course_commands.h"
#include "core/io/lesson/lesson_file.h"
#include "core/io/scene/values.h"
#include "core/pipeline/submit.h"
#include "ui/export/equipped_loading.h"
#include "ui/export/export_file.h"
#include "ui/gl/offscreen.h"

#include <QFileInfo>
#include <QFontMetrics>
#include <QRegularExpression>

#include <future>

namespace pipelens {
namespace {

/// Turns the options into a job. After one usage error it reads no further, so that one line is printed.
class RenderOptions {
public:
    explicit RenderOptions(const QCommandLineParser& options) : options_(options) {}

    ExportJob job;
    PanelChoice panels = PanelChoice::Both;
    int step = 0;                   ///< of a lesson, from 1
    std::optional<double> position; ///< unset: the file's own

    bool read() {
        Figure& figure = job.figure;
        panels = PanelChoice(choice("panel", {"both", "gl", "2d", "cpu"}));
        figure.background = Background(choice("background", {"light", "dark", "transparent"}));
        figure.lineScale = number("line-scale", 0.5, 3);
        figure.titles = !options_.isSet("no-titles");
        figure.arithmetic = options_.isSet("matrices");
        figure.bare = options_.isSet("bare");
        job.withScene = !options_.isSet("no-scene");
        job.motion = Motion(choice("animate", {"none", "stages", "turntable"}));
        job.seconds = number("seconds", 0.1, 120);
        job.framesPerSecond = qRound(number("fps", 1, 60));
        job.faceTable = choice("table", {"vertices", "faces"}) == 1;
        readStage();
        readStep();
        readSize();
        checkTogether();
        return good_;
    }

private:
    int choice(const QString& name, const QStringList& choices) {
        const auto index = good_ ? chosen(options_, name, choices) : std::nullopt;
        good_ = index.has_value();
        return index.value_or(0);
    }

    double number(const QString& name, double min, double max) {
        const auto value = good_ ? numberIn(options_, name, min, max) : std::nullopt;
        good_ = value.has_value();
        return value.value_or(min);
    }

    void require(bool condition, const QString& message) {
        if (good_ && !condition)
            badUsage(message);
        good_ = good_ && condition;
    }

    void readStage() {
        bool isNumber = false;
        std::ignore = options_.value("stage").toDouble(&isNumber);
        const double found = isNumber ? number("stage", 0, stageCount - 1)
                                      : choice("stage", stageKeys() + QStringList{"all", "saved"});
        job.figure.allStages = found == stageCount;
        if (found < stageCount)
            position = found;
    }

    void readStep() {
        const QString file = options_.positionalArguments().last();
        const bool ofLesson = isLessonFile(file) || builtinLessonIds().contains(file, Qt::CaseInsensitive);
        if (!options_.isSet("step") && !ofLesson)
            return;
        require(ofLesson || !QFileInfo::exists(file), Tr::tr("%1 needs %2").arg("--step", "LESSON"));
        step = qRound(number("step", 1, mostLessonSteps));
        if (!options_.isSet("stage") && !job.figure.bare)
            position.reset();
    }

    void readSize() {
        if (!options_.isSet("size"))
            return;
        const auto match = QRegularExpression(R"(^\s*0*([1-9]\d*)\s*[xX×]\s*0*([1-9]\d*)\s*$)")
                               .match(options_.value("size"));
        require(match.hasMatch(), Tr::tr("--size takes a width and a height such as 1280x720, not “%1”")
                                      .arg(options_.value("size")));
        const auto side = [&](int group) { return int(std::min(match.captured(group).toDouble(), 1e9)); };
        job.size = {side(1), side(2)};
    }

    void checkTogether() {
        const QString suffix = QFileInfo(options_.value("output")).suffix().toLower();
        require(exportSuffixes().contains(suffix),
                Tr::tr("-o must name a file that ends in one of: %1").arg(exportSuffixes().join(", ")));
        const bool video = suffix == "mp4" || suffix == "gif";
        const QString clash = Tr::tr("%1 does not go with %2");
        require(job.motion == Motion::None || video || suffix == "png", clash.arg("--animate", '.' + suffix));
        require(!job.figure.allStages || (job.motion == Motion::None && !video),
                clash.arg("--stage all", video ? '.' + suffix : "--animate"));
        require(!job.figure.bare || position >= double(Stage::Screen),
                clash.arg("--bare", "--stage " + options_.value("stage")));
        require(!job.figure.bare || job.motion != Motion::Stages, clash.arg("--bare", "--animate stages"));
    }

    const QCommandLineParser& options_;
    bool good_ = true;
};

/// The window can go on with the last shaders that worked. A picture drawn by others would mislead.
std::optional<Problem> shaderProblem(const Figure& figure, const QString& file) {
    if (figure.panels.front() != Panel::Gl || figure.scene->shaders == ShaderSources())
        return std::nullopt;
    const ShaderErrors errors = shaderErrorsIn(solidPass(cameraShot(figure.scene, {}, {1, 1}), {1, 1}));
    if (errors.empty())
        return std::nullopt;
    const ShaderError& error = errors.front();
    return Problem{
        Text::verbatim(error.text().simplified().toStdString()),
        Text::verbatim(std::array{"shaders.vertex", "shaders.fragment", "shaders"}[std::size_t(error.stage)]),
        file.toStdString()};
}

ExitStatus runRender(const QCommandLineParser& options, const QStringList& operands) {
    RenderOptions asked(options);
    if (!asked.read())
        return BadUsage;
    ExportJob& job = asked.job;

    // OpenGL takes about as long to start as a large mesh to read, so they go side by side, with the fonts.
    Loading loading = equippedLoading();
    auto opening = std::async(std::launch::async, [&] {
        return asked.step > 0 ? openLessonStep(operands[0], asked.step, loading)
                              : openScene(operands[0], loading);
    });
    const auto fonts = std::async(
        std::launch::async, [bare = job.figure.bare] { return bare ? 0 : QFontMetrics(QFont()).height(); });
    job.figure.panels = panelsOf(asked.panels);
    const Result<SavedScene> saved = opening.get();
    if (!saved)
        return badInput(saved.problem());

    job.figure.scene = std::make_shared<const Scene>(saved->scene);
    job.figure.view = saved->view;
    job.figure.view.position = asked.position.value_or(saved->view.position);
    job.inputs = loading.filesRead;
    if (const auto problem = shaderProblem(job.figure, operands[0]))
        return badInput(*problem);
    if (const auto problem = exportFile(job, options.value("output")))
        return badInput(*problem);
    if (asked.panels <= PanelChoice::Gl && saved->scene.shaders != ShaderSources() && !glAvailable())
        loading.warnings.push_back(Text::tr("without OpenGL, the scene's own shaders were not run"));
    printWarnings(loading);
    return Done;
}

} // namespace

Command renderCommand() {
    return {"render",
            {"FILE"},
            Tr::tr("Writes a picture, an animation or a table to -o OUT."),
            {{{"o", "output"}, Tr::tr("The file to write: PNG, SVG, PDF, MP4, GIF or CSV."), "OUT"},
             {"panel", Tr::tr("Which panels to draw."), "both|gl|2d|cpu", "both"},
             {"stage",
              Tr::tr("model, world, view, clip, ndc, screen (the default), pixels, a number from 0 to 6, "
                     "all, or saved for the file's own."),
              "NAME", "screen"},
             {"step", Tr::tr("Draws this step of a lesson, given in place of FILE."), "N", "1"},
             {"size", Tr::tr("The picture's size in pixels."), "WxH"},
             {"bare", Tr::tr("The mesh alone as the camera sees it, on a transparent background.")},
             {"background", Tr::tr("Background"), "light|dark|transparent", "light"},
             {"line-scale", Tr::tr("Size of lines and text"), "FACTOR", "1"},
             {"matrices", Tr::tr("Adds the stage's sentence and matrices.")},
             {"no-titles", Tr::tr("Leaves out the titles.")},
             {"no-scene", Tr::tr("Leaves the scene out of a PNG.")},
             {"animate", Tr::tr("A video, or numbered PNG frames."), "stages|turntable", "none"},
             {"seconds", Tr::tr("Seconds"), "N", "8"},
             {"fps", Tr::tr("Frames a second"), "N", "25"},
             {"table", Tr::tr("What a CSV file lists."), "vertices|faces", "vertices"}},
            true,
            runRender};
}

} // namespace pipelens
