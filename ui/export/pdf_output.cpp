#include "ui/export/pdf_output.h"

#include <QRegularExpression>

namespace pipelens {
namespace {

QChar ideographOf(QChar radical) {
    // Unicode's normal form pairs up the traditional radicals, but not these.
    constexpr QStringView radicals = u"⺠⻁⻄⻅⻆⻉⻋⻑⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻲";
    constexpr QStringView ideographs = u"民虎西见角贝车長长门青韦页风飞食马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙亀";
    const qsizetype index = radicals.indexOf(radical);
    return index >= 0 ? ideographs[index] : QString(radical).normalized(QString::NormalizationForm_KC)[0];
}

} // namespace

// Qt writes a font's table of letters in one piece. Its length must stay, as offsets are already counted.
qint64 PdfOutput::writeData(const char* bytes, qint64 count) {
    if (!QByteArrayView(bytes, count).startsWith("/CIDInit"))
        return file_.write(bytes, count);
    QByteArray table(bytes, count);
    // Only within a list of letters, as a glyph's number looks the same.
    static const QRegularExpression radical(R"(<(2[EF][0-9A-F]{2})>(?=[^[]*\]))");
    for (const QRegularExpressionMatch& match : radical.globalMatch(QString::fromLatin1(table))) {
        const char16_t letter = ideographOf(match.captured(1).toUShort(nullptr, 16)).unicode();
        table.replace(match.capturedStart(1), 4, QByteArray::number(letter, 16).toUpper());
    }
    return file_.write(table);
}

} // namespace pipelens
