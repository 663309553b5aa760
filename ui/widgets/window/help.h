#pragma once

class QMainWindow;

namespace pipelens {

/// Lists the keys of the window's menus as they are, and what the mouse does.
void showShortcuts(QMainWindow& window);

void showAbout(QMainWindow& window);

} // namespace pipelens
