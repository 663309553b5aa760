#include "core/io/lesson/lesson.h"

#include "core/io/translate.h"
#include "core/teach/figures.h"

#include <QRegularExpression>

namespace pipelens {

QString Wording::shown() const {
    for (const QString& language : {currentLanguage(), QString(), QString("en")}) {
        if (QString words = byLanguage.value(language); !words.isEmpty())
            return words;
    }
    return byLanguage.isEmpty() ? QString() : byLanguage.first();
}

QString Wording::written() const {
    return byLanguage.value(currentLanguage(), byLanguage.value(QString()));
}

void Wording::write(const QString& words) {
    const bool oneForAll = byLanguage.isEmpty() || byLanguage.keys() == QStringList{QString()};
    byLanguage[oneForAll ? QString() : currentLanguage()] = words;
}

Value StepAnimation::at(double fraction) const {
    if (fraction <= 0 || fraction >= 1)
        return fraction <= 0 ? from : to;
    if (const Vec3* start = std::get_if<Vec3>(&from))
        return glm::mix(*start, std::get<Vec3>(to), fraction);
    const bool whole = std::holds_alternative<int>(from);
    const double start = whole ? std::get<int>(from) : std::get<double>(from);
    const double end = whole ? std::get<int>(to) : std::get<double>(to);
    const bool byRatios = parameter != nullptr && parameter->logarithmic && start * end > 0;
    const double value = byRatios ? start * std::pow(end / start, fraction) : glm::mix(start, end, fraction);
    return whole ? Value(int(std::lround(value))) : Value(value);
}

std::optional<Text> StepAnimation::whyUnfit(const SavedScene& shown) const {
    if (parameter == nullptr)
        return std::nullopt;
    const std::size_t object = shown.view.selection.object;
    if (!parameter->applies(shown.scene, object))
        return Text::tr("this has no effect in the step's scene");
    for (const Value& value : {from, to}) {
        Scene end = shown.scene;
        parameter->set(end, object, value);
        if (const auto problem = validate(end))
            return problem->text();
    }
    return std::nullopt;
}

QStringList LessonStep::unknownFigures() const {
    ViewState quick = shown.view;
    quick.hidden = Hidden::Facing; // only the names matter, so no faces need counting
    QStringList unknown;
    for (const QString& words : title.byLanguage.values() + text.byLanguage.values())
        withFigures(words, shown.scene, quick, &unknown);
    unknown.removeDuplicates();
    return unknown;
}

Text notAFigure(const QString& name) {
    return Text::tr("%1 is not a figure of this scene").arg(name.left(60).toStdString());
}

QStringList stepToolIds() {
    return {"properties", "faces", "facing", "sphere",  "vertex",   "stack",    "clipping",
            "euler",      "pixel", "depth",  "texture", "drawCall", "mistakes", "quiz"};
}

QString withFigures(const QString& text, const Scene& scene, const ViewState& view, QStringList* unknown) {
    static const QRegularExpression placeholder(R"(\{([A-Za-z][A-Za-z0-9.]*)(?::(\d))?\})");
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        const auto decimals = match.hasCaptured(2) ? std::optional(match.captured(2).toInt()) : std::nullopt;
        if (const auto value = figure(match.captured(1).toStdString(), scene, view, decimals)) {
            filled += text.sliced(done, match.capturedStart() - done) + toQString(*value);
            done = match.capturedEnd();
        } else if (unknown != nullptr) {
            *unknown << match.captured();
        }
    }
    return filled + text.sliced(done);
}

} // namespace pipelens
