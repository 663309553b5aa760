#include "ui/widgets/lessons/lesson_pane.h"

#include "core/io/translate.h"
#include "ui/widgets/controls/number_field.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/lessons/lesson_actions.h"
#include "ui/widgets/lessons/lesson_editor.h"
#include "ui/widgets/lessons/step_text.h"
#include "ui/widgets/tools/tool_widget.h"
#include "ui/widgets/window/main_window.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QStylePainter>
#include <QToolButton>

namespace pipelens {
namespace {

/// Ends a title that is too long with an ellipsis.
class StepChooser : public QComboBox {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect room =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room.width() - 4);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

class LessonPane : public ToolWidget {
public:
    LessonPane(Document& shown, MainWindow& window)
        : ToolWidget(shown), course_(Course::of(shown)), editor_(makeLessonEditor(course_, window)),
          filler_([this](const QStringList& words) { showWords(words[0], words[1]); }) {
        setObjectName("lesson");
        steps_->setObjectName("lessonSteps");
        steps_->setAccessibleName(Tr::tr("Step"));
        steps_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        steps_->setMaxVisibleItems(16);
        leaveWheelToScrolling(*steps_);
        connect(steps_, &QComboBox::activated, this, [this](int step) { course_.goTo(std::size_t(step)); });

        previous_ = button("lessonPrevious", Tr::tr("Previous"), [this] { course_.click(-1); });
        previous_->setArrowType(Qt::LeftArrow);
        next_ = button("lessonNext", Tr::tr("Next"), [this] { course_.click(1); });
        next_->setArrowType(Qt::RightArrow);
        edit_ = button("lessonEdit", Tr::tr("Edit"), [this] { course_.setEditing(!course_.editing()); });
        edit_->setCheckable(true);
        QWidget* header = rowOf(
            {previous_, next_, steps_,
             button("lessonReplay", Tr::tr("Replay"), [this] { course_.goTo(course_.stepNumber()); }), edit_,
             button("lessonClose", Tr::tr("Close"), [this, &window] { closeLesson(course_, window); })});
        static_cast<QHBoxLayout*>(header->layout())->setStretchFactor(steps_, 1);
        stackIn(*this, {header, text_, editor_})->setContentsMargins({});
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

        window.installEventFilter(this);
        window.setClicker([this](int steps) { return text_->turnPage(steps) || course_.click(steps); });
        connect(&course_, &Course::stepEntered, text_, &StepText::startAfresh);
        connect(&course_, &Course::changed, this, &LessonPane::followCourse);
        followCourse();
    }

protected:
    /// The text's room follows the window's height.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize && isVisible())
            refresh();
        return false;
    }

    void refresh() override {
        if (course_.lesson() == nullptr)
            return;
        const Theme& theme = document.theme();
        steps_->setFont(theme.font(1.2, true));
        next_->setEnabled(course_.stepNumber() + 1 < course_.lesson()->steps.size() ||
                          document.view().hidden != Hidden::Nothing);
        // Counting a large mesh's front faces takes longer than a frame.
        filler_.request(
            [words = QStringList{course_.step().title.shown(), course_.step().text.shown()},
             scene = document.scene(), view = document.view()] {
                return QStringList{withFigures(words[0], *scene, view), withFigures(words[1], *scene, view)};
            },
            document.scene()->triangleCount() > mostInLightWork);
    }

private:
    QToolButton* button(const char* name, const QString& title, std::function<void()> clicked) {
        auto* made = new QToolButton;
        made->setObjectName(name);
        made->setText(title);
        made->setAccessibleName(title);
        made->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        made->setMinimumWidth(36);
        connect(made, &QToolButton::clicked, this, std::move(clicked));
        return made;
    }

    [[nodiscard]] QString stepLabel(int step, const QString& title) const {
        return QString("%1/%2   ").arg(step + 1).arg(course_.lesson()->steps.size()) + title.simplified();
    }

    void followCourse() {
        const Lesson* lesson = course_.lesson();
        setHidden(lesson == nullptr);
        if (lesson == nullptr)
            return;
        steps_->clear();
        for (const LessonStep& step : lesson->steps) {
            steps_->addItem(stepLabel(steps_->count(),
                                      withFigures(step.title.shown(), step.shown.scene, step.openingView())));
        }
        steps_->setCurrentIndex(int(course_.stepNumber()));
        steps_->setAccessibleDescription(lesson->title.shown());
        previous_->setEnabled(course_.stepNumber() > 0);
        edit_->setChecked(course_.editing());
        text_->setHidden(course_.editing());
        editor_->setHidden(!course_.editing());
        refresh();
    }

    void showWords(const QString& title, const QString& text) {
        if (course_.lesson() == nullptr)
            return;
        steps_->setItemText(steps_->currentIndex(), stepLabel(steps_->currentIndex(), title));
        text_->display({text, document.theme(), window()->height(), course_.step().arithmetic});
    }

    Course& course_;
    QComboBox* steps_ = new StepChooser;
    StepText* text_ = new StepText;
    QWidget* editor_;
    QToolButton* previous_ = nullptr;
    QToolButton* next_ = nullptr;
    QToolButton* edit_ = nullptr;
    LatestJob<QStringList> filler_;
};

} // namespace

QWidget* makeLessonPane(Document& document, MainWindow& window) {
    return new LessonPane(document, window);
}

} // namespace pipelens
