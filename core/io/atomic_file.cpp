#include "core/io/atomic_file.h"

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace pipelens {

std::optional<Problem> writeFile(const QString& path,
                                 const std::function<std::optional<Problem>(QIODevice&)>& write) {
    // Renaming would replace a device or a pipe.
    if (const QFileInfo old(path); old.exists() && !old.isFile())
        return Problem{.cause = Text::tr("this is not a regular file"), .file = path.toStdString()};
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        if (auto problem = write(file))
            return problem;
        // commit() overlooks a full disk when it flushes the last bytes itself.
        if (file.error() == QFile::NoError && file.flush() && file.commit())
            return std::nullopt;
    }
    return unwritable(path, file.errorString());
}

Problem unwritable(const QString& path, const QString& reason) {
    return {.cause = Text::tr("the file cannot be written (%1)").arg(reason.toStdString()),
            .file = path.toStdString()};
}

std::optional<Problem> writeFile(const QString& path, const QByteArray& bytes) {
    return writeFile(path, [&](QIODevice& file) {
        file.write(bytes);
        return std::nullopt;
    });
}

bool sameFile(const QString& first, const QString& second) {
    std::error_code missing;
    return std::filesystem::equivalent(first.toStdU16String(), second.toStdU16String(), missing);
}

} // namespace pipelens
