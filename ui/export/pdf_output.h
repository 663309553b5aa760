#pragma once

#include <QIODevice>

namespace pipelens {

/// Stands between QPdfWriter and a file, so that Chinese text can be searched and copied. Qt tells a PDF
/// reader the lowest code point that a font draws with each glyph, and for 面, 见 and many more that is a
/// radical's.
class PdfOutput : public QIODevice {
public:
    explicit PdfOutput(QIODevice& file) : file_(file) { QIODevice::open(WriteOnly | Unbuffered); }

protected:
    qint64 readData(char* /*bytes*/, qint64 /*count*/) override { return -1; }
    qint64 writeData(const char* bytes, qint64 count) override;

private:
    QIODevice& file_;
};

} // namespace pipelens
