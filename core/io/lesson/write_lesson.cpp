// The first step's scene is written as the base, and every step as its differences from that.
#include "core/base/limits.h"
#include "core/io/atomic_file.h"
#include "core/io/json/json_text.h"
#include "core/io/lesson/lesson_file.h"
#include "core/io/scene/values.h"

#include <QFileInfo>

namespace pipelens {
namespace {

void insertWording(QJsonObject& json, const QString& key, const Wording& wording) {
    QJsonObject byLanguage;
    for (const QString& language : wording.byLanguage.keys()) {
        const QString words = wording.byLanguage[language];
        const QJsonValue lines = words.contains('\n')
                                     ? QJsonValue(QJsonArray::fromStringList(words.split('\n')))
                                     : QJsonValue(words);
        if (words.isEmpty())
            continue;
        if (language.isEmpty())
            json[key] = lines;
        else
            byLanguage[language] = lines;
    }
    insertUnlessEmpty(json, key, byLanguage);
}

/// The overrides that turn `base` into `changed`.
void addDifferences(QJsonObject& overrides, const QString& path, const QJsonValue& base,
                    const QJsonValue& changed) {
    if (base == changed)
        return;
    const QString prefix = path.isEmpty() ? path : path + '.';
    const QJsonArray items = changed.toArray();
    if (base.isObject() && changed.isObject()) {
        for (const QString& key : base.toObject().keys() + changed.toObject().keys())
            addDifferences(overrides, prefix + key, base[key], changed[key]);
    } else if (!items.isEmpty() && items[0].isObject() && items.size() == base.toArray().size()) {
        for (qsizetype index = 0; index < items.size(); ++index)
            addDifferences(overrides, prefix + QString::number(index), base[index], items[index]);
    } else {
        overrides[path] = changed.isUndefined() ? QJsonValue() : changed;
    }
}

QJsonObject animationToJson(const StepAnimation& animation) {
    const Parameter* row = animation.parameter;
    const auto written = [&](const Value& value) {
        return row != nullptr ? toJson(value, *row)
                              : QJsonValue(stageKey(Stage(std::lround(std::get<double>(value)))));
    };
    return {{"parameter", row != nullptr ? row->key.c_str() : "stage"},
            {"from", written(animation.from)},
            {"to", written(animation.to)},
            {"seconds", animation.seconds}};
}

/// Without the files' contents, which the lesson holds once for all its steps.
QJsonObject bareSceneJson(Scene scene, const QString& folder) {
    scene.embedded.reset();
    return *sceneToJson({std::move(scene), {}}, folder, FileLinks::Relative);
}

QJsonObject stepToJson(const LessonStep& step, const QJsonObject& base, const QString& folder) {
    QJsonObject json = toJson(step.shown.view);
    json.remove("hidden");
    insertWording(json, "title", step.title);
    insertWording(json, "text", step.text);
    QJsonObject overrides;
    addDifferences(overrides, {}, base, bareSceneJson(step.shown.scene, folder));
    insertUnlessEmpty(json, "set", overrides);
    insertUnlessEmpty(json, "tools", QJsonArray::fromStringList(step.tools));
    if (!step.arithmetic)
        json["arithmetic"] = false;
    if (!step.call.isEmpty())
        json["call"] = step.call;
    if (step.question) {
        QJsonObject question{{"ask", questionKeys().at(int(step.question->asks) - 1)}};
        if (step.question->asks == Hidden::Vertex)
            question["at"] = stageKey(step.question->stage);
        json["question"] = question;
    }
    if (step.animation)
        json["animate"] = animationToJson(*step.animation);
    return json;
}

/// Every object that names a file, so that one reading finds all that has to be embedded.
Scene everyFileOf(const Lesson& lesson) {
    Scene all;
    EmbeddedFiles files;
    for (const LessonStep& step : lesson.steps) {
        std::ranges::copy_if(
            step.shown.scene.objects, std::back_inserter(all.objects), [](const Object& object) {
                return std::holds_alternative<MeshFile>(object.source) || !object.textureFile.empty();
            });
        if (const auto& embedded = step.shown.scene.embedded)
            files.insert(embedded->begin(), embedded->end());
    }
    all.embedded = std::make_shared<const EmbeddedFiles>(std::move(files));
    return all;
}

} // namespace

std::optional<Problem> saveLesson(const Lesson& lesson, const QString& path) {
    const QString folder = QFileInfo(path).absolutePath();
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        for (const QString& words : lesson.steps[step].text.byLanguage) {
            if (words.size() > longestStepText)
                return Problem{stepTextLimit(), Text::tr("Step %1").arg(step + 1), path.toStdString()};
        }
    }
    const Scene files = everyFileOf(lesson);
    if (auto problem = refuseToOverwrite(path, files))
        return problem;
    const Result<QJsonObject> withFiles = sceneToJson({files, {}}, folder, FileLinks::Embedded);
    if (!withFiles)
        return Problem{.cause = withFiles.problem().text(), .file = path.toStdString()};

    QJsonObject base = bareSceneJson(lesson.steps.front().shown.scene, folder);
    QJsonArray steps;
    for (const LessonStep& step : lesson.steps)
        steps.append(stepToJson(step, base, folder));
    insertUnlessEmpty(base, "embedded", (*withFiles)["embedded"].toObject());
    QJsonObject json{{"version", lessonFileVersion}, {"scene", base}, {"steps", steps}};
    insertWording(json, "title", lesson.title);
    insertWording(json, "summary", lesson.summary);
    if (lesson.cover > 0 && lesson.cover < lesson.steps.size())
        json["cover"] = int(lesson.cover + 1);

    const QStringList order = QString("version title summary cover text en ko zh scene steps").split(' ') +
                              sceneKeyOrder() +
                              QString("set tools question animate parameter from to").split(' ');
    const QByteArray text = formatJson(json, order);
    if (text.size() > limits::sceneFileBytes)
        return Problem{.cause = Text::tr("the scene is larger than the limit of 64 MiB"),
                       .file = path.toStdString()};
    return writeFile(path, text);
}

} // namespace pipelens
