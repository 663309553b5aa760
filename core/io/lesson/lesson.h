// A lesson: steps, each a scene with a text about it.
#pragma once

#include "core/io/scene_file.h"
#include "core/scene/parameters.h"
#include "core/teach/quiz.h"

namespace pipelens {

/// Words by language code. Those under the empty code are for every language.
struct Wording {
    QMap<QString, QString> byLanguage;

    /// In the current language; failing that in English, or in whichever there is.
    [[nodiscard]] QString shown() const;
    /// Without falling back, for an editor.
    [[nodiscard]] QString written() const;
    /// Replaces the words for the current language.
    void write(const QString& words);

    bool operator==(const Wording&) const = default;
};

/// Moves one parameter, or the stage.
struct StepAnimation {
    const Parameter* parameter = nullptr; ///< null for the stage, whose values are then positions
    Value from;
    Value to;
    double seconds = 3;

    [[nodiscard]] Value at(double fraction) const;
    /// Why it cannot be played on a scene.
    [[nodiscard]] std::optional<Text> whyUnfit(const SavedScene& shown) const;
    bool operator==(const StepAnimation&) const = default;
};

struct LessonStep {
    Wording title;
    Wording text; ///< Markdown, with {figures}
    SavedScene shown;
    QStringList tools;
    std::optional<Question> question;
    std::optional<StepAnimation> animation;
    bool arithmetic = true; ///< off: the pictures get the room of the stage's matrices
    QString call;           ///< how the calls begin that the draw call tool marks

    /// As the step opens, with the result that it asks for hidden.
    [[nodiscard]] ViewState openingView() const {
        ViewState view = shown.view;
        view.hidden = question ? question->asks : Hidden::Nothing;
        view.askedAt = question.value_or(Question()).stage;
        return view;
    }

    /// The names in braces, in any language, that mean nothing in this step's scene.
    [[nodiscard]] QStringList unknownFigures() const;
};

struct Lesson {
    QString id;
    QString path; ///< empty for a built-in lesson, and before the first save
    Wording title;
    Wording summary;
    std::size_t cover = 0; ///< the step whose picture stands for the lesson
    std::vector<LessonStep> steps;
};

Text notAFigure(const QString& name);

/// The docks and sections that a step can ask for.
QStringList stepToolIds();

/// Puts the scene's figures in place of their names in braces. Names that mean nothing stay as they are, and
/// are added to `unknown`.
QString withFigures(const QString& text, const Scene& scene, const ViewState& view,
                    QStringList* unknown = nullptr);

} // namespace pipelens
