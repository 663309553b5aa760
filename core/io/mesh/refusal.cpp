#include "core/io/mesh/refusal.h"

#include <QString>

namespace pipelens {

void refuse(const Text& cause, const Text& place) {
    throw Refusal({.cause = cause, .place = place});
}

Text placeAtByte(std::size_t offset) {
    return Text::tr("byte %1").arg(offset);
}

std::string excerpt(std::string_view words) {
    constexpr std::size_t longest = 60;
    QString shown = QString::fromUtf8(words.data(), qsizetype(std::min(words.size(), longest)));
    for (QChar& letter : shown)
        letter = letter.isPrint() ? letter : QChar('?');
    return shown.toStdString() + (words.size() > longest ? "…" : "");
}

void refuseMeshSize(std::uint64_t triangles, const Text& place) {
    refuse(triangles > limits::triangles
               ? Text::tr("the mesh has more triangles than the limit of %1").arg(limits::triangles)
               : Text::tr("the mesh has more vertices than the limit of %1").arg(mostVertices),
           place);
}

namespace causes {

Text endsEarly() {
    return Text::tr("the file ends too early");
}

Text dataLeftOver() {
    return Text::tr("there is more data than the header counts, and it is left out");
}

Text unusablePosition() {
    return Text::tr("a coordinate is not a finite number below 1e30");
}

Text noSuchVertex(double number, std::size_t vertices) {
    return Text::tr("a face uses vertex %1, but the number of vertices is %2")
        .arg(QString::number(number, 'g', 15).toStdString())
        .arg(vertices);
}

Text impossibleLength(double length) {
    return Text::tr("a list cannot have the length %1 here").arg(length);
}

Text countPastFileSize(std::int64_t count) {
    return Text::tr("the file is too short for its count of %1: it is truncated or of another type")
        .arg(count);
}

Text unexpected(std::string_view word) {
    return Text::tr("“%1” is not expected here").arg(excerpt(word));
}

} // namespace causes

} // namespace pipelens
