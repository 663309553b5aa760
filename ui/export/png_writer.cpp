#include "ui/export/png_writer.h"

#include "core/base/parallel.h"
#include "core/io/scene/png_scene.h"

#include <QtEndian>
#include <zlib.h>

namespace pipelens {
namespace {

QByteArray bigEndianBytes(quint32 number) {
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

void writeChunk(QIODevice& file, const char* type, const QByteArray& data) {
    const QByteArray body = type + data;
    const uLong checksum = crc32(0, reinterpret_cast<const Bytef*>(body.data()), uInt(body.size()));
    file.write(bigEndianBytes(quint32(data.size())) + body + bigEndianBytes(quint32(checksum)));
}

/// Some rows as deflate blocks that end on a whole byte, so that bands can be joined into one stream.
struct PackedBand {
    QByteArray bytes;
    uLong checksum = 0;
    qsizetype rawSize = 0;
};

/// Each byte as its difference from the pixel to its left, which turns flat colour into runs of zeros.
std::vector<Bytef> differences(const QImage& rows) {
    constexpr Bytef subFilter = 1;
    const int step = rows.depth() / 8;
    const int width = rows.width() * step;
    std::vector<Bytef> raw(std::size_t(width + 1) * rows.height());
    for (int y = 0; y < rows.height(); ++y) {
        const uchar* in = rows.constScanLine(y);
        Bytef* out = raw.data() + std::size_t(y) * (width + 1);
        *out++ = subFilter;
        std::copy_n(in, step, out);
        for (int x = step; x < width; ++x)
            out[x] = Bytef(in[x] - in[x - step]);
    }
    return raw;
}

PackedBand packBand(const QImage& image, int top, int height) {
    const QImage rows(image.constScanLine(top), image.width(), height, image.bytesPerLine(), image.format());
    std::vector<Bytef> raw = differences(
        rows.convertToFormat(image.hasAlphaChannel() ? QImage::Format_RGBA8888 : QImage::Format_RGB888));
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, 8, Z_RLE);
    QByteArray packed(qsizetype(deflateBound(&stream, uLong(raw.size()))) + 16, Qt::Uninitialized);
    stream.next_in = raw.data();
    stream.avail_in = uInt(raw.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = uInt(packed.size());
    deflate(&stream, top + height == image.height() ? Z_FINISH : Z_SYNC_FLUSH);
    packed.chop(stream.avail_out);
    deflateEnd(&stream);
    return {packed, adler32(1, raw.data(), uInt(raw.size())), qsizetype(raw.size())};
}

} // namespace

bool writePng(QIODevice& file, const QImage& image, const QByteArray& scene, const Progress& progress) {
    file.write("\x89PNG\r\n\x1a\n");
    const std::array<char, 5> layout{8, char(image.hasAlphaChannel() ? 6 : 2)}; // 8 bits each of RGBA or RGB
    writeChunk(file, "IHDR",
               bigEndianBytes(image.width()) + bigEndianBytes(image.height()) +
                   QByteArray(layout.data(), layout.size()));
    // Compressed UTF-8, of no language. qCompress puts the length in front, which PNG does not want.
    if (!scene.isEmpty())
        writeChunk(file, "iTXt", pngSceneKeyword + QByteArray("\0\1\0\0\0", 5) + qCompress(scene).sliced(4));

    const int bandHeight = std::max(1, (1 << 16) / image.width());
    const int roundHeight = bandHeight * 16 * int(threadCount());
    QByteArray data = "\x78\x01"; // zlib's header
    uLong checksum = 1;
    for (int top = 0; top < image.height(); top += roundHeight) {
        const int height = std::min(roundHeight, image.height() - top);
        std::vector<PackedBand> bands((height + bandHeight - 1) / bandHeight);
        parallelFor(height, bandHeight, [&](std::size_t begin, std::size_t end) {
            bands[begin / bandHeight] = packBand(image, top + int(begin), int(end - begin));
        });
        for (const PackedBand& band : bands) {
            data += band.bytes;
            checksum = adler32_combine(checksum, band.checksum, z_off_t(band.rawSize));
        }
        if (top + height == image.height())
            data += bigEndianBytes(quint32(checksum));
        writeChunk(file, "IDAT", std::exchange(data, {}));
        if (progress && !progress(double(top + height) / image.height()))
            return false;
    }
    writeChunk(file, "IEND", {});
    return true;
}

} // namespace pipelens
