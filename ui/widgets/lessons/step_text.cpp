#include "ui/widgets/lessons/step_text.h"

#include "core/io/translate.h"
#include "ui/export/paper/lesson_text.h"

#include <QScrollBar>

namespace pipelens {

StepText::StepText() {
    setObjectName("lessonText");
    setAccessibleName(Tr::tr("Text"));
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setFixedHeight(0);
    document()->setDocumentMargin(5);
}

void StepText::display(const Content& content) {
    if (std::exchange(content_, content) != content)
        fit();
}

void StepText::startAfresh() {
    verticalScrollBar()->setValue(0);
}

bool StepText::turnPage(int direction) {
    QScrollBar& bar = *verticalScrollBar();
    const int before = bar.value();
    if (isVisible())
        bar.setValue(before + direction * bar.pageStep() * 4 / 5);
    return bar.value() != before;
}

void StepText::resizeEvent(QResizeEvent* event) {
    QTextEdit::resizeEvent(event);
    if (width() != fittedWidth_)
        fit();
}

void StepText::fit() {
    fittedWidth_ = width();
    const auto& [markdown, theme, windowHeight, tight] = content_;
    // One height suits most steps, so that the pictures stay put from one to the next.
    const int usual = std::min(qRound(116 * theme.scale), windowHeight / 6);
    const int most = windowHeight * 3 / 10;
    int needed = 0;
    QFont font;
    for (const auto& [size, room] :
         {std::pair(1.35, usual), {1.25, usual}, {1.15, most}, {1.05, most}, {0.95, most}}) {
        QTextDocument trial;
        trial.setDefaultFont(theme.font(size));
        trial.setDocumentMargin(document()->documentMargin());
        trial.setTextWidth(width());
        setLessonText(trial, markdown);
        font = trial.defaultFont();
        needed = qCeil(trial.size().height());
        if (needed <= room)
            break;
    }
    const int place = verticalScrollBar()->value();
    setFixedHeight(std::clamp(needed, tight ? usual / 2 : usual, most));
    setFont(font);
    setLessonText(*document(), markdown);
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(place);
}

} // namespace pipelens
