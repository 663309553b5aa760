#include "ui/gl/gl_call.h"

#include <QStringList>

namespace pipelens {

QString GlCall::text() const {
    QStringList words;
    for (const Argument& argument : arguments) {
        if (const auto* whole = std::get_if<std::int64_t>(&argument))
            words << QString::number(*whole);
        else if (const auto* real = std::get_if<double>(&argument))
            words << QString::number(*real, 'g', 4);
        else if (const auto* word = std::get_if<const char*>(&argument))
            words << *word;
    }
    return QString("%1(%2)").arg(name, words.join(", "));
}

} // namespace pipelens
