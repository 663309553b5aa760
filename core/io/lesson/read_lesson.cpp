#include "core/base/limits.h"
#include "core/io/json/json_text.h"
#include "core/io/lesson/lesson_file.h"
#include "core/io/lesson/object_names.h"
#include "core/io/mesh/mesh_file.h"
#include "core/io/scene/values.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace pipelens {
namespace {

/// "07-facing.pipelesson" has the id "facing".
QString lessonIdOf(const QString& path) {
    return QFileInfo(path).completeBaseName().remove(QRegularExpression("^\\d+-"));
}

QFileInfoList builtinLessonFiles() {
    return QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name);
}

/// Long text may be a list of its lines.
QString readLines(const JsonField& field) {
    QStringList lines;
    for (const JsonField& line : field.value().isArray() ? field.items() : std::vector{field})
        lines << line.text();
    QString words = lines.join('\n');
    if (words.size() > longestStepText)
        field.fail(stepTextLimit());
    return words;
}

Wording readWording(const JsonField& field) {
    Wording wording;
    if (field.value().isObject()) {
        field.allowOnly({"en", "ko", "zh"});
        for (const QString& language : field.keys())
            wording.byLanguage[language] = readLines(field[language]);
    } else if (field.present()) {
        wording.byLanguage[{}] = readLines(field);
    }
    return wording;
}

Question readQuestion(const JsonField& field) {
    field.allowOnly({"ask", "at"});
    return {Hidden(1 + field["ask"].required().choice(questionKeys())),
            Stage(field["at"].choice(stageKeys(Stage::Screen), int(Stage::Screen)))};
}

/// Without "to", it ends at the step's own picture.
StepAnimation readAnimation(const JsonField& field, const SavedScene& shown) {
    field.allowOnly({"parameter", "from", "to", "seconds"});
    QStringList keys{"stage"};
    for (const Parameter& row : parameters()) {
        if (row.kind != Parameter::Kind::Switch && row.kind != Parameter::Kind::Choice)
            keys << QString::fromStdString(row.key);
    }
    StepAnimation animation{findParameter(keys[field["parameter"].required().choice(keys)].toStdString())};
    const Parameter* row = animation.parameter;
    const std::size_t object = shown.view.selection.object;
    const auto valueOf = [&](const JsonField& value) {
        return row != nullptr ? readValue(value, *row) : Value(double(value.choice(stageKeys())));
    };
    animation.from = valueOf(field["from"].required());
    if (field["to"].present())
        animation.to = valueOf(field["to"]);
    else
        animation.to = row != nullptr ? row->get(shown.scene, object) : Value(shown.view.position);
    animation.seconds = field["seconds"].number(animation.seconds, 0.1, 120);
    if (const auto cause = field.fault() ? std::nullopt : animation.whyUnfit(shown))
        field.fail(*cause);
    return animation;
}

class LessonReader {
public:
    LessonReader(const QJsonObject& json, QString folder, Loading& loading)
        : root_(json), folder_(std::move(folder)), loading_(loading) {}

    Result<Lesson> read(LessonScenes scenes) {
        if (const double version = root_["version"].number(0); version > lessonFileVersion) {
            root_["version"].fail(Text::tr("version %1 is newer than this Pipelens reads (%2)")
                                      .arg(version)
                                      .arg(lessonFileVersion));
        }
        root_.allowOnly({"version", "title", "summary", "cover", "scene", "steps"});
        std::ignore = root_["version"].required().integer(1, 1, lessonFileVersion);
        Lesson lesson{.title = readWording(root_["title"]), .summary = readWording(root_["summary"])};
        const JsonField steps = root_["steps"].required();
        if (steps.count() < 1 || steps.count() > mostLessonSteps)
            steps.fail(lessonStepsLimit());
        lesson.cover = std::size_t(root_["cover"].integer(1, 1, int(steps.count())) - 1);
        if (scenes != LessonScenes::None && !root_.fault())
            readBase();
        for (qsizetype number = 0; number < steps.count() && !root_.fault(); ++number) {
            const bool withScene = scenes == LessonScenes::All ||
                                   (scenes == LessonScenes::Cover && lesson.steps.size() == lesson.cover);
            lesson.steps.push_back(readStep(steps.at(number), withScene));
        }
        if (root_.fault())
            return *root_.fault();
        return lesson;
    }

private:
    void readBase() {
        std::ignore = root_["scene"].keys();
        base_ = root_["scene"].value().toObject();
        if (!base_.contains("version"))
            base_["version"] = sceneFileVersion;
        embedded_ = build(root_["scene"], base_).scene.embedded;
        base_.remove("embedded");
    }

    SavedScene build(const JsonField& owner, const Result<QJsonObject>& json) {
        Result<SavedScene> saved = json ? sceneFromJson(*json, folder_, loading_, built_) : json.problem();
        if (!saved) {
            owner.fail(saved.problem().text());
            return {};
        }
        for (const Object& object : saved->scene.objects) {
            if (!meshes_.insert(object.sourceMesh.get()).second && !object.image)
                continue;
            built_.push_back(object);
        }
        std::size_t triangles = 0;
        for (const Mesh* mesh : meshes_)
            triangles += mesh->triangleCount();
        if (triangles > std::size_t(limits::triangles))
            owner.fail(Text::tr("more than the limit of 20 million triangles in a lesson"));
        return std::move(*saved);
    }

    LessonStep readStep(const JsonField& field, bool withScene) {
        const QStringList viewKeys{"stage", "selection", "orbit", "pixelZoom"};
        field.required().allowOnly(viewKeys + QStringList{"title", "text", "set", "tools", "question",
                                                          "animate", "arithmetic", "call"});
        LessonStep step{readWording(field["title"]), readWording(field["text"])};
        for (const JsonField& tool : field["tools"].items())
            step.tools << stepToolIds().at(tool.required().choice(stepToolIds()));
        step.arithmetic = field["arithmetic"].flag(true);
        step.call = field["call"].text();
        if (field["question"].present())
            step.question = readQuestion(field["question"]);
        std::ignore = field["set"].keys();
        if (!withScene || field.fault())
            return step;

        QJsonObject overrides = field["set"].value().toObject();
        for (const QString& key : viewKeys) {
            if (field[key].present())
                overrides["view." + key] = field[key].value();
        }
        const Result<QJsonObject> json = applyOverrides(base_, overrides);
        step.shown = build(field, json);
        if (field.fault())
            return step;
        if (!step.shown.scene.embedded)
            step.shown.scene.embedded = embedded_;
        if (readView(JsonField((*json)["view"])).selection != step.shown.view.selection)
            field["selection"].fail(Text::tr("the step's scene has no such object, vertex, face or pixel"));
        if (field["animate"].present())
            step.animation = readAnimation(field["animate"], step.shown);
        checkQuestion(field["question"], step);
        warnOfUnknownFigures(field, step);
        return step;
    }

    static void checkQuestion(const JsonField& field, const LessonStep& step) {
        if (!step.question)
            return;
        if (const auto cause =
                whyNotAskable(step.question->asks, step.shown.scene, step.shown.view.selection))
            field.fail(*cause);
    }

    void warnOfUnknownFigures(const JsonField& field, const LessonStep& step) {
        for (const QString& name : step.unknownFigures())
            loading_.warnings.push_back(
                Problem{notAFigure(name), Text::verbatim(field.path().toStdString())}.text());
    }

    JsonField root_;
    QString folder_;
    Loading& loading_;
    QJsonObject base_;
    std::shared_ptr<const EmbeddedFiles> embedded_;
    std::vector<Object> built_;
    std::set<const Mesh*> meshes_;
};

Result<QJsonObject> builtinLessonJson(const QString& resource) {
    QFile file(resource);
    return parseJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

} // namespace

Text lessonStepsLimit() {
    return Text::tr("a lesson has from 1 to %1 steps").arg(mostLessonSteps);
}

Text stepTextLimit() {
    return Text::tr("more than the limit of %1 characters").arg(longestStepText);
}

bool isLessonFile(const QString& path) {
    // Editors add endings of their own, but a picture or a scene may be named after a lesson too.
    const QStringList otherKinds = meshSuffixes() + QStringList{"png", "pipelens"};
    const QFileInfo file(path);
    return file.fileName().contains(".pipelesson", Qt::CaseInsensitive) &&
           !otherKinds.contains(file.suffix().toLower());
}

QStringList questionKeys() {
    return {"vertex", "facing", "order"};
}

QStringList builtinLessonIds() {
    QStringList ids;
    for (const QFileInfo& file : builtinLessonFiles())
        ids << lessonIdOf(file.fileName());
    return ids;
}

Result<Lesson> openLesson(const QString& idOrPath, Loading& loading, LessonScenes scenes) {
    const QStringList ids = builtinLessonIds();
    const qsizetype builtin = ids.indexOf(idOrPath.toLower());
    const QFileInfo file = builtin >= 0 ? builtinLessonFiles().at(builtin) : QFileInfo(idOrPath);
    if (!file.exists() && file.suffix().isEmpty()) {
        return Problem{Text::tr("there is no such lesson or file; the nearest lesson is “%1”")
                           .arg(nearestWord(idOrPath, ids).toStdString()),
                       {},
                       idOrPath.toStdString()};
    }
    const Result<QJsonObject> json =
        builtin >= 0 ? builtinLessonJson(file.filePath()) : readJsonFile(idOrPath, loading);
    Result<Lesson> lesson =
        json ? LessonReader(*json, file.absolutePath(), loading).read(scenes) : json.problem();
    if (!lesson)
        return Problem{lesson.problem().cause, lesson.problem().place, idOrPath.toStdString()};
    if (builtin >= 0) {
        for (LessonStep& step : lesson->steps)
            translateObjectNames(step.shown.scene);
    }
    lesson->id = lessonIdOf(file.fileName());
    lesson->path = builtin >= 0 ? QString() : file.absoluteFilePath();
    if (lesson->title.shown().isEmpty())
        lesson->title.write(lesson->id);
    return lesson;
}

} // namespace pipelens
