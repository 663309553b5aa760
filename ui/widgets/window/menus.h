#pragma once

#include <QKeySequence>

#include <functional>

class QAction;
class QMenu;

namespace pipelens {

class Document;
class MainWindow;

QAction* addCommand(QMenu& menu, const char* name, const QString& title, const QKeySequence& keys,
                    std::function<void()> run);

void addMenusAndToolBar(Document& document, MainWindow& window);

} // namespace pipelens
