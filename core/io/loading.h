// Finding and reading the files that a scene or a mesh names.
#pragma once

#include "core/base/result.h"
#include "core/mesh/image.h"

#include <QByteArray>
#include <QMap>
#include <QStringList>

#include <functional>

namespace pipelens {

enum class TextureKind;

/// What one act of opening a file is given, and what it has to tell afterwards.
struct Loading {
    /// Images are the interface's business. Without this, textures are located but not decoded.
    std::function<Result<TexturePtr>(const QByteArray&)> decodeImage;
    /// The checker, the map and the Earth. May be unset.
    std::function<TexturePtr(TextureKind)> builtinTexture;
    /// Returns false to cancel. Called on the loading thread, from 0 to 1 for each mesh file. May be unset.
    std::function<bool(double fraction)> progress;
    /// Contents by cleaned absolute path, looked at before the disk.
    QMap<QString, QByteArray> embedded;
    /// Where the user has found the files that were missing, by the path that `missingMesh` gave.
    QMap<QString, QString> located;

    QStringList filesRead; ///< the cleaned absolute path of every file used, so that a scene can embed them
    std::vector<Text> warnings;
    QString missingMesh; ///< the mesh file for want of which a scene did not open
    bool cancelled = false;

    /// Reports progress, and tells whether to go on.
    bool proceed(double fraction);
};

/// The share of a mesh file's progress that fetching its bytes takes.
constexpr double readingShare = 0.2;

/// The cleaned absolute path of the file that `written` means, in a file that lies in `folder`. Allows for
/// backslashes, quotes, another letter case, and another machine's path to a file that now lies in or below
/// `folder`. Where no such file exists, the path as it was written.
QString resolvePath(const QString& written, const QString& folder, const Loading& loading);

/// Reads embedded and regular files only: a device or a pipe might never end.
Result<QByteArray> readFile(const QString& path, qint64 limitBytes, Loading& loading);

/// A null texture where `loading` has no decoder.
Result<TexturePtr> readTexture(const QString& path, Loading& loading);

/// Text as UTF-8 without a byte-order mark, from whichever Unicode encoding its mark names.
QByteArray asUtf8(QByteArray text);

} // namespace pipelens
