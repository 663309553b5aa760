// Where the program's words meet Qt's translators.
#pragma once

#include "core/base/result.h"

#include <QCoreApplication>

namespace pipelens {

/// Code that uses Qt writes Tr::tr("…"), so that a phrase is translated once wherever it stands.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// "en", "ko" or "zh". An empty code follows the system; a language without a translation gives English.
void installLanguage(const QString& code);

/// "en", "ko" or "zh".
QString currentLanguage();

/// In the current language.
QString toQString(const Text& text);

inline QString toQString(const Problem& problem) {
    return toQString(problem.text());
}

} // namespace pipelens
