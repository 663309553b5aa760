#include "core/io/scene/links.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QUuid>

namespace pipelens {
namespace {

QSettings folderTokens() {
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "Pipelens", "folders");
}

QString tokenOf(const QString& folder) {
    QSettings tokens = folderTokens();
    for (const QString& token : tokens.childKeys()) {
        if (tokens.value(token) == folder)
            return token;
    }
    QString token = QUuid::createUuid().toString(QUuid::Id128).left(12);
    tokens.setValue(token, folder);
    return token;
}

/// Whether the way from `base` down to `path` tells neither the whole path nor the user's name.
bool discreetBelow(const QString& base, const QString& path) {
    const QString home = QDir::homePath();
    return !QDir(base).isRoot() && path.startsWith(base + '/') &&
           !(home.startsWith(base + '/') && path.startsWith(home + '/'));
}

/// ".." leads out of where a folder really is, not out of a link to it.
QString realFolder(const QString& folder) {
    const QString real = QDir(folder).canonicalPath();
    return real.isEmpty() ? folder : real;
}

} // namespace

QString writeLink(const QString& path, const QString& folder, FileLinks links) {
    const QFileInfo file(path);
    QString base = QDir::cleanPath(QDir(folder).absolutePath());
    QString target = path;
    if (!path.startsWith(base + '/')) {
        base = realFolder(base);
        target = QDir(realFolder(file.path())).filePath(file.fileName());
    }
    if (links != FileLinks::Private || discreetBelow(base, target) ||
        discreetBelow(QFileInfo(base).path(), target))
        return QDir(base).relativeFilePath(target);

    return '@' + tokenOf(file.path()) + '/' + file.fileName();
}

QString followLink(QString link, const QString& folder, const Loading& loading) {
    // JSON reads the "\t" of a typed "models\teapot.obj" as a tab.
    for (const char* escape : {"\bb", "\ff", "\nn", "\rr", "\tt"})
        link.replace(escape[0], QString('/') + escape[1]);
    if (const auto match = QRegularExpression("^@([0-9a-f]{12})/(.+)$").match(link); match.hasMatch()) {
        const QString home = folderTokens().value(match.captured(1)).toString();
        const QString known = home + '/' + match.captured(2);
        link = !home.isEmpty() && QFileInfo::exists(known) ? known : match.captured(2);
    }
    const QString path = resolvePath(link, link.startsWith("..") ? realFolder(folder) : folder, loading);
    return loading.located.value(path, path);
}

} // namespace pipelens
