#include "core/io/scene/png_scene.h"

#include "core/base/limits.h"

#include <QtEndian>
#include <zlib.h>

namespace pipelens {
namespace {

/// Qt's qUncompress would know no limit.
Result<QByteArray> inflatedScene(const QByteArray& packed) {
    for (qint64 room = 1 << 16; room <= limits::sceneFileBytes; room *= 4) {
        QByteArray text(room, Qt::Uninitialized);
        auto size = uLongf(room);
        const int status = uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                                      reinterpret_cast<const Bytef*>(packed.data()), uLong(packed.size()));
        if (status == Z_OK)
            return text.first(qsizetype(size));
        if (status != Z_BUF_ERROR)
            return Problem{Text::tr("the scene in this picture is damaged")};
    }
    return Problem{Text::tr("the scene is larger than the limit of 64 MiB")};
}

/// `body` is what follows the keyword.
Result<QByteArray> chunkText(const QByteArray& type, const QByteArray& body) {
    if (type == "iTXt") {
        // A compression flag and method, then a language and a translated keyword, each ended by a zero.
        const QByteArray text = body.mid(body.indexOf('\0', body.indexOf('\0', 2) + 1) + 1);
        return body.startsWith('\1') ? inflatedScene(text) : text;
    }
    const Result<QByteArray> latin1 = type == "zTXt" ? inflatedScene(body.mid(1)) : body;
    return latin1 ? QString::fromLatin1(*latin1).toUtf8() : latin1;
}

} // namespace

Result<QByteArray> sceneTextOfPng(const QByteArray& png) {
    if (!png.startsWith("\x89PNG\r\n\x1a\n"))
        return Problem{Text::tr("this is not a PNG file")};
    const QByteArray keyword = QByteArray(pngSceneKeyword) + '\0';
    // A chunk is its length, its type, its data and a checksum.
    for (qsizetype at = 8; at + 12 <= png.size();) {
        const qsizetype length = qFromBigEndian<quint32>(png.data() + at);
        const QByteArray type = png.sliced(at + 4, 4);
        if (type == "IEND")
            return Problem{Text::tr("this picture carries no Pipelens scene")};
        if (length > png.size() - at - 12)
            break;
        if ((type == "tEXt" || type == "zTXt" || type == "iTXt") && length >= keyword.size() &&
            png.sliced(at + 8, keyword.size()) == keyword)
            return chunkText(type, png.sliced(at + 8 + keyword.size(), length - keyword.size()));
        at += length + 12;
    }
    return Problem{Text::tr("the picture is cut short")};
}

} // namespace pipelens
