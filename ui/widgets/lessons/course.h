// The open lesson and the question being asked. It belongs to the document, so it outlives a window.
#pragma once

#include "core/io/lesson/lesson.h"
#include "ui/document/latest_job.h"
#include "ui/widgets/window/after_dialogs.h"

#include <QVariantAnimation>

namespace pipelens {

class Document;

class Course : public QObject {
    Q_OBJECT

public:
    static Course& of(Document& document);
    [[nodiscard]] Document& document() const { return document_; }

    /// Reads a built-in id or a file in the background, and once no dialog is open emits loaded() or
    /// failed().
    void load(const QString& idOrPath, const std::function<void()>& afterwards = {});
    /// Opens a crash's copy for editing, as a lesson that has not been saved, and then calls `taken`.
    void recover(const QString& path, const std::function<void()>& taken);
    [[nodiscard]] bool busy() const { return loader_.busy() || delivery_.waiting(); }

    /// Puts the user's scene aside and shows the first step.
    void start(Lesson lesson);
    /// Reads an unchanged built-in lesson again, for its objects' names, and starts the step afresh.
    void followLanguage();
    /// Gives the user's scene back.
    void close();
    /// Null while none is open.
    [[nodiscard]] const Lesson* lesson() const { return lesson_ ? &*lesson_ : nullptr; }
    [[nodiscard]] std::size_t stepNumber() const { return step_; }
    [[nodiscard]] const LessonStep& step() const { return lesson_->steps[step_]; }

    void goTo(std::size_t step);
    /// What a clicker's key does: it reveals a hidden answer first. False if it has nothing to do.
    bool click(int steps);

    void ask(const Question& question);
    void reveal();
    /// It stays after the answer is revealed.
    [[nodiscard]] const std::optional<Question>& question() const { return question_; }

    [[nodiscard]] bool editing() const { return editing_; }
    void setEditing(bool on);
    /// Adds the present picture after this step, or starts a lesson with it. False past the limit.
    bool capture(const QStringList& tools);
    /// Gives this step the present picture.
    void recapture(const QStringList& tools);
    void reword(const std::function<void(Lesson&, LessonStep&)>& change);
    void moveStep(int places);
    void removeStep();
    [[nodiscard]] bool modified() const { return modified_; }
    std::optional<Problem> save(const QString& path);

    QStringList toolsBefore; ///< those that the user had open when the lesson began

signals:
    void loaded(const Lesson& lesson);
    void failed(const QString& message);
    void aboutToOpen();
    void stepEntered();
    void closed();
    /// The words, the order, the step or the mode.
    void changed();
    void questionChanged();

private:
    struct Read {
        std::variant<Problem, Lesson> outcome;
        std::vector<Text> warnings;
        std::function<void()> afterwards;
    };

    explicit Course(Document& document);
    void announce(const Read& read);
    void play(const StepAnimation& animation);

    Document& document_;
    std::optional<Lesson> lesson_;
    std::size_t step_ = 0;
    std::optional<Question> question_;
    bool editing_ = false;
    bool modified_ = false;
    QVariantAnimation stageMotion_;
    double stageReached_ = 0;
    AfterDialogs delivery_;
    LatestJob<Read> loader_;
};

} // namespace pipelens
