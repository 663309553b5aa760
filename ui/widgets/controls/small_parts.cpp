#include "ui/widgets/controls/small_parts.h"

#include "ui/paint/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace pipelens {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* namedLabel(const QString& name) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setMinimumWidth(1); // a long word must not widen the dock
    return label;
}

void showNote(QLabel* label, const QString& words) {
    label->setText(words);
    label->setVisible(!words.isEmpty());
}

void showWarning(QLabel& label, const QString& text, const Theme& theme) {
    QPalette colors = label.palette();
    colors.setColor(QPalette::WindowText, theme.color(Ink::Warning));
    label.setPalette(colors);
    showNote(&label, text);
}

QPushButton* pushButton(const QString& text, const QString& name, std::function<void()> clicked) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 12);
    QObject::connect(button, &QPushButton::clicked, button, std::move(clicked));
    return button;
}

QWidget* rowOf(const std::vector<QWidget*>& parts) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* part : parts)
        layout->addWidget(part);
    return row;
}

QVBoxLayout* stackIn(QWidget& owner, const std::vector<QWidget*>& parts) {
    auto* layout = new QVBoxLayout(&owner);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(2);
    for (QWidget* part : parts)
        layout->addWidget(part);
    return layout;
}

QScrollArea* scrolling(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(content);
    return scroller;
}

} // namespace pipelens
