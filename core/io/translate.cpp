#include "core/io/translate.h"

namespace pipelens {

QString toQString(const Text& text) {
    return QString::fromStdString(text.str(
        [](const char* pattern) { return QCoreApplication::translate("Text", pattern).toStdString(); }));
}

} // namespace pipelens
