#include "core/io/loading.h"

#include "core/base/large_memory.h"
#include "core/base/limits.h"

#include <QDir>
#include <QFile>
#include <QStringDecoder>
#include <QUrl>

#include <algorithm>

namespace pipelens {
namespace {

QString cleanAbsolutePath(const QString& path) {
    return QDir::cleanPath(QDir().absoluteFilePath(path));
}

/// Windows ignores letter case, and macOS stores accents apart from their letters.
QString looseSpelling(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// The entry of `folder` that is spelled like `name`, or nothing.
QString entryLike(const QDir& folder, const QString& name) {
    if (folder.exists(name))
        return folder.filePath(name);
    const QString wanted = looseSpelling(name);
    for (const QString& entry : folder.entryList(QDir::AllEntries | QDir::Hidden, QDir::Unsorted)) {
        if (looseSpelling(entry) == wanted)
            return folder.filePath(entry);
    }
    return {};
}

QString embeddedFileLike(const QString& path, const Loading& loading) {
    if (loading.embedded.contains(path))
        return path;
    const QString wanted = looseSpelling(path);
    const auto found = std::find_if(loading.embedded.keyBegin(), loading.embedded.keyEnd(),
                                    [&](const QString& key) { return looseSpelling(key) == wanted; });
    return found == loading.embedded.keyEnd() ? QString() : *found;
}

QString diskFileLike(const QString& path) {
    QString found = path;
    QStringList below;
    while (!QFileInfo::exists(found)) {
        const QFileInfo missing(found);
        if (missing.fileName().isEmpty())
            return {};
        below.prepend(missing.fileName());
        found = missing.path();
    }
    for (const QString& name : below) {
        found = QFileInfo(found).isDir() ? entryLike(QDir(found), name) : QString();
        if (found.isEmpty())
            return {};
    }
    return QFileInfo(found).isDir() ? QString() : found;
}

Problem fileProblem(const QString& path, const Text& cause) {
    return {.cause = cause, .file = path.toStdString()};
}

Problem overSizeLimit(const QString& path, qint64 limitBytes) {
    const bool inGibibytes = limitBytes % (1 << 30) == 0;
    const std::string limit =
        shortNumber(double(limitBytes) / (1 << (inGibibytes ? 30 : 20))) + (inGibibytes ? " GiB" : " MiB");
    return fileProblem(path, Text::tr("the file is larger than the limit of %1").arg(limit));
}

Result<QByteArray> readFromDisk(const QString& path, qint64 limitBytes, Loading& loading) {
    const QFileInfo info(path);
    if (!info.exists())
        return fileProblem(path, Text::tr("there is no such file"));
    if (!info.isFile())
        return fileProblem(path, Text::tr("this is not a regular file"));
    if (info.size() > limitBytes)
        return overSizeLimit(path, limitBytes);

    QFile file(path);
    const auto unreadable = [&] {
        return fileProblem(path,
                           Text::tr("the file cannot be read (%1)").arg(file.errorString().toStdString()));
    };
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return unreadable();
    constexpr qint64 step = 16 << 20;
    QByteArray bytes(info.size(), Qt::Uninitialized);
    preferLargePages(bytes.data(), bytes.size());
    for (qint64 done = 0; done < bytes.size();) {
        if (done >= step && !loading.proceed(readingShare * double(done) / double(bytes.size())))
            return fileProblem(path, Text::tr("loading was cancelled"));
        const qint64 count = file.read(bytes.data() + done, std::min(step, bytes.size() - done));
        if (count < 0)
            return unreadable();
        if (count == 0)
            bytes.truncate(done);
        done += count;
    }
    return bytes;
}

} // namespace

bool Loading::proceed(double fraction) {
    cancelled = cancelled || (progress && !progress(fraction));
    return !cancelled;
}

QString resolvePath(const QString& written, const QString& folder, const Loading& loading) {
    QString path = written;
    if (path.size() > 2 && path.startsWith('"') && path.endsWith('"'))
        path = path.sliced(1, path.size() - 2);
    if (path.startsWith("file:", Qt::CaseInsensitive))
        path = QUrl(path).path();
    path.replace('\\', '/').replace(QChar::Null, '?');

    const QDir home(cleanAbsolutePath(folder));
    const auto fromHome = [&](const QString& name) { return QDir::cleanPath(home.absoluteFilePath(name)); };
    // On Windows, merely looking at //host/share would call that host.
    if (path.startsWith("//") && !path.startsWith(home.path() + '/'))
        path = '/' + path.section('/', 0, -1, QString::SectionSkipEmpty);

    // C:/work/maps/a.png may now be work/maps/a.png, maps/a.png or a.png.
    constexpr qsizetype deepest = 4;
    const QStringList parts = path.split('/', Qt::SkipEmptyParts);
    QStringList candidates{fromHome(path)};
    for (qsizetype count = std::min(parts.size(), deepest); count > 0; --count)
        candidates << fromHome(parts.last(count).join('/'));
    candidates.removeDuplicates();

    for (const QString& candidate : candidates) {
        if (QString found = embeddedFileLike(candidate, loading); !found.isEmpty())
            return found;
        constexpr qsizetype longestPath = 4096;
        if (QString found = candidate.size() < longestPath ? diskFileLike(candidate) : QString();
            !found.isEmpty())
            return found;
    }
    return candidates.front();
}

Result<QByteArray> readFile(const QString& path, qint64 limitBytes, Loading& loading) {
    const QString key = cleanAbsolutePath(path);
    Result<QByteArray> bytes = loading.embedded.contains(key) ? loading.embedded.value(key)
                                                              : readFromDisk(path, limitBytes, loading);
    if (bytes && bytes->size() > limitBytes)
        return overSizeLimit(path, limitBytes);
    if (bytes && !loading.filesRead.contains(key))
        loading.filesRead << key;
    return bytes;
}

Result<TexturePtr> readTexture(const QString& path, Loading& loading) {
    const qsizetype filesBefore = loading.filesRead.size();
    const Result<QByteArray> bytes = readFile(path, limits::meshFileBytes, loading);
    if (!bytes)
        return bytes.problem();
    if (!loading.decodeImage)
        return TexturePtr();
    Result<TexturePtr> texture = loading.decodeImage(*bytes);
    if (texture)
        return texture;
    // What is no picture must not be embedded and passed on: it could be any private file.
    loading.filesRead.resize(filesBefore);
    return fileProblem(path, texture.problem().cause);
}

QByteArray asUtf8(QByteArray text) {
    const auto encoding = QStringDecoder::encodingForData(text);
    if (!encoding)
        return text;
    return QString(QStringDecoder(*encoding).decode(text)).toUtf8();
}

} // namespace pipelens
