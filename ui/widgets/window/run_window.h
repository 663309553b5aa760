#pragma once

#include <QString>

namespace pipelens {

/// Shows the window as it was left, in the user's language and theme, until it is closed. Needs a
/// QApplication.
int runWindow(const QString& fileOrEmpty);

} // namespace pipelens
