// The pieces that docks are put together from.
#pragma once

#include <QString>

#include <functional>
#include <vector>

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;
class QWidget;

namespace pipelens {

struct Theme;

/// Wraps its words, and never reads them as markup.
QLabel* plainLabel(const QString& text = {});

/// An empty plainLabel for words that change.
QLabel* namedLabel(const QString& name);

/// An empty note takes no room.
void showNote(QLabel* label, const QString& words);

/// A note in the theme's warning colour.
void showWarning(QLabel& label, const QString& text, const Theme& theme);

QPushButton* pushButton(const QString& text, const QString& name, std::function<void()> clicked);

/// Side by side, sharing the width.
QWidget* rowOf(const std::vector<QWidget*>& parts);

/// Lays the parts out in `owner`, one under another, with a dock's margins.
QVBoxLayout* stackIn(QWidget& owner, const std::vector<QWidget*>& parts);

/// Scrolls instead of pushing the window past the screen.
QScrollArea* scrolling(QWidget* content);

} // namespace pipelens
