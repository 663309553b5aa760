#include "ui/widgets/lessons/lesson_editor.h"

#include "core/io/lesson/lesson_file.h"
#include "core/io/translate.h"
#include "ui/document/document.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/lessons/lesson_actions.h"
#include "ui/widgets/window/files/file_dialogs.h"
#include "ui/widgets/window/main_window.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace pipelens {
namespace {

class LessonEditor : public QWidget {
public:
    LessonEditor(Course& course, MainWindow& window) : course_(course) {
        lessonTitle_ = field("editLessonTitle", Tr::tr("The lesson's title"));
        connect(lessonTitle_, &QLineEdit::textEdited, this, [this](const QString& words) {
            course_.reword([&](Lesson& lesson, LessonStep&) { lesson.title.write(words); });
        });
        stepTitle_ = field("editStepTitle", Tr::tr("The step's title"));
        connect(stepTitle_, &QLineEdit::textEdited, this, [this](const QString& words) {
            course_.reword([&](Lesson&, LessonStep& step) { step.title.write(words); });
        });
        text_->setObjectName("editStepText");
        text_->setAccessibleName(Tr::tr("Text"));
        text_->setPlaceholderText(
            Tr::tr("Markdown. {front} or {vertex.ndc} quotes a figure from the scene."));
        text_->setTabChangesFocus(true);
        text_->setFixedHeight(3 * fontMetrics().height() + 12);
        connect(text_, &QPlainTextEdit::textChanged, this, [this] {
            course_.reword([&](Lesson&, LessonStep& step) { step.text.write(text_->toPlainText()); });
        });

        earlier_ = pushButton("▲", "stepEarlier", [this] { course_.moveStep(-1); });
        later_ = pushButton("▼", "stepLater", [this] { course_.moveStep(1); });
        for (const auto& [arrow, words] :
             {std::pair(earlier_, Tr::tr("Move up")), std::pair(later_, Tr::tr("Move down"))}) {
            arrow->setAccessibleName(words);
            arrow->setToolTip(words);
            arrow->setMaximumWidth(2 * fontMetrics().height());
        }
        remove_ = pushButton(Tr::tr("Delete"), "stepDelete", [this, &window] {
            if (confirmed(window, Tr::tr("Delete this step?")))
                course_.removeStep();
        });
        QPushButton* capture = pushButton(Tr::tr("Capture this step"), "stepCapture",
                                          [this, &window] { captureStep(course_, window); });
        QPushButton* update = pushButton(Tr::tr("Update the picture"), "stepUpdate", [this, &window] {
            if (confirmed(window, Tr::tr("Replace this step's picture with the present one?")))
                course_.recapture(toolsToCapture(window, course_.step().tools));
        });
        QPushButton* save =
            pushButton(Tr::tr("Save"), "lessonSave", [this, &window] { saveOpenLesson(course_, window); });
        stackIn(*this, {rowOf({stepTitle_, lessonTitle_}), text_,
                        rowOf({capture, update, earlier_, later_, remove_, save}), note_})
            ->setContentsMargins({});
        setFocusProxy(stepTitle_);
        setObjectName("lessonEditor");
        note_->setWordWrap(false); // one line, empty or not, so that the pictures stay put
        connect(&course.document(), &Document::changed, this, &LessonEditor::warnOfOversights);
        connect(&course, &Course::changed, this, &LessonEditor::follow);
        follow();
    }

private:
    static QLineEdit* field(const char* name, const QString& title) {
        auto* line = new QLineEdit;
        line->setObjectName(name);
        line->setAccessibleName(title);
        line->setPlaceholderText(title);
        line->setMaxLength(200);
        return line;
    }

    /// Leaves alone a field that is up to date, so that typing keeps its place.
    void follow() {
        const Lesson* lesson = course_.lesson();
        if (lesson == nullptr)
            return;
        for (const auto& [line, words] : {std::pair(lessonTitle_, lesson->title.written()),
                                          std::pair(stepTitle_, course_.step().title.written())}) {
            if (line->text() != words)
                line->setText(words);
        }
        if (const QString words = course_.step().text.written(); text_->toPlainText() != words) {
            const QSignalBlocker quiet(text_);
            text_->setPlainText(words);
        }
        earlier_->setEnabled(course_.stepNumber() > 0);
        later_->setEnabled(course_.stepNumber() + 1 < lesson->steps.size());
        remove_->setEnabled(lesson->steps.size() > 1);
        unknownFigures_ = course_.editing() ? course_.step().unknownFigures() : QStringList();
        warnOfOversights();
    }

    void warnOfOversights() {
        if (!course_.editing())
            return;
        const Document& document = course_.document();
        const LessonStep& step = course_.step();
        const bool changed = *document.scene() != step.shown.scene || document.view() != step.openingView();
        QString words = " ";
        if (changed)
            words = Tr::tr("The step does not have this picture: update it, or capture another.");
        else if (!unknownFigures_.isEmpty())
            words = toQString(notAFigure(unknownFigures_.first()));
        showWarning(*note_, words, document.theme());
    }

    Course& course_;
    QStringList unknownFigures_;
    QLineEdit* lessonTitle_ = nullptr;
    QLineEdit* stepTitle_ = nullptr;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QLabel* note_ = namedLabel("editNote");
    QPushButton* earlier_ = nullptr;
    QPushButton* later_ = nullptr;
    QPushButton* remove_ = nullptr;
};

} // namespace

QWidget* makeLessonEditor(Course& course, MainWindow& window) {
    return new LessonEditor(course, window);
}

} // namespace pipelens
