#pragma once

#include <QSettings>

namespace pipelens {

/// The language, theme, layout and recent files.
inline QSettings userSettings() {
    return {QSettings::IniFormat, QSettings::UserScope, "Pipelens", "window"};
}

} // namespace pipelens
