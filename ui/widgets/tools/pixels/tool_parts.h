#pragma once

#include "ui/widgets/panels/panel_pair.h"

#include <QLabel>

namespace pipelens {

/// A label for a sentence of plain text.
inline QLabel* makeNote(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

/// An empty note takes no room.
inline void showNote(QLabel* label, const QString& words) {
    label->setText(words);
    label->setVisible(!words.isEmpty());
}

/// The panels of the window that a tool belongs to, docked or floating; null outside one.
inline PanelPair* panelsBeside(const QWidget& tool) {
    const QWidget* outermost = &tool;
    while (outermost->parentWidget() != nullptr)
        outermost = outermost->parentWidget();
    return outermost->findChild<PanelPair*>();
}

} // namespace pipelens
