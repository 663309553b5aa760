// STL, binary or text. Each facet spells out its corners, so equal positions are welded into one vertex.
// The winding gives the normal; the one in the file is often zero or wrong.
#include "core/io/mesh/binary.h"
#include "core/io/mesh/formats.h"
#include "core/io/mesh/tokens.h"
#include "core/io/mesh/welder.h"

namespace pipelens {
namespace {

constexpr std::size_t stlCountAt = 80;
constexpr std::size_t stlHeaderBytes = 84;
constexpr std::size_t stlFacetBytes = 50;
constexpr std::size_t stlWeldBatch = 3 * 128;

std::size_t declaredFacets(std::string_view bytes) {
    return qFromLittleEndian<quint32>(bytes.data() + stlCountAt);
}

/// Binary files may begin with "solid" too, so that word decides nothing.
bool isTextStl(const QByteArray& bytes) {
    const auto size = std::size_t(bytes.size());
    if (size >= stlHeaderBytes && size == stlHeaderBytes + stlFacetBytes * declaredFacets(viewOf(bytes)))
        return false;
    // The high byte of any count within the limit is 0 or 1.
    const QByteArray opening = asUtf8(bytes.first(qsizetype(std::min(size, 2 * stlHeaderBytes))));
    return std::ranges::none_of(opening, [](char letter) { return letter == 0 || letter == 1; });
}

unsigned facetBits(std::string_view bytes, std::size_t facet) {
    return qFromLittleEndian<quint16>(&bytes[stlHeaderBytes + stlFacetBytes * (facet + 1) - 2]);
}

/// A facet's last two bytes may hold five bits each of red, green and blue. Materialise announces them with
/// "COLOR=" and clears the top bit of a facet with its own colour; VisCAM sets that bit, and starts with
/// blue.
std::vector<Rgba> facetColors(std::string_view bytes, std::size_t facets, unsigned anyBits) {
    const std::size_t mark = bytes.substr(0, stlCountAt - 3).find("COLOR=");
    const bool materialise = mark != std::string_view::npos;
    Rgba common = defaultMeshColor;
    if (materialise)
        common = {std::uint8_t(bytes[mark + 6]), std::uint8_t(bytes[mark + 7]), std::uint8_t(bytes[mark + 8]),
                  255};

    constexpr unsigned topBit = 0x8000;
    if (!materialise && (anyBits & topBit) == 0)
        return {};

    std::vector<Rgba> colors(facets, common);
    for (std::size_t facet = 0; facet < facets && anyBits != 0; ++facet) {
        const unsigned bits = facetBits(bytes, facet);
        const Vec3 rising = Vec3(bits & 31, (bits >> 5) & 31, (bits >> 10) & 31) / 31.0;
        if (((bits & topBit) == 0) == materialise)
            colors[facet] = Rgba::of(materialise ? rising : Vec3(rising.z, rising.y, rising.x));
    }
    return colors;
}

std::size_t checkedFacetCount(std::string_view bytes, MeshReading& reading) {
    if (bytes.size() < stlHeaderBytes)
        refuse(causes::endsEarly(), placeAtByte(bytes.size()));
    const std::size_t room = (bytes.size() - stlHeaderBytes) / stlFacetBytes;
    std::size_t facets = declaredFacets(bytes);
    // A program that writes to a pipe cannot go back to fill in the count.
    if (facets == 0 && bytes.size() == stlHeaderBytes + room * stlFacetBytes)
        facets = room;
    if (facets > room)
        refuse(causes::countPastFileSize(std::int64_t(facets)), placeAtByte(stlCountAt));
    checkMeshSize(0, facets, placeAtByte(stlCountAt));
    if (facets < room)
        reading.warn(causes::dataLeftOver(), placeAtByte(stlHeaderBytes + facets * stlFacetBytes));
    return facets;
}

MeshData readBinaryStl(std::string_view bytes, MeshReading& reading) {
    const std::size_t facets = checkedFacetCount(bytes, reading);
    MeshData mesh;
    reserveLarge(mesh.corners, 3 * facets);
    reserveLarge(mesh.faceStarts, facets + 1);
    Welder welder(facets / 2);
    std::array<Vec3, stlWeldBatch> points{};
    std::size_t waiting = 0;
    unsigned anyBits = 0;
    for (std::size_t facet = 0; facet < facets; ++facet) {
        reading.reportStep(facet, facet, facets);
        for (std::size_t corner = 1; corner <= 3; ++corner) {
            const std::size_t at = stlHeaderBytes + facet * stlFacetBytes + 12 * corner;
            const auto coordinate = [&](std::size_t axis) {
                return qFromLittleEndian<float>(&bytes[at + 4 * axis]);
            };
            const Vec3 position(coordinate(0), coordinate(1), coordinate(2));
            if (!isUsable(position))
                refuse(causes::unusablePosition(), placeAtByte(at));
            points[waiting++] = position;
        }
        anyBits |= facetBits(bytes, facet);
        mesh.faceStarts.push_back(Index(3 * facet + 3));
        if (waiting == points.size() || facet + 1 == facets)
            welder.add({points.data(), std::exchange(waiting, 0)}, mesh.corners);
    }
    mesh.positions = welder.takePositions();
    mesh.faceColors = facetColors(bytes, facets, anyBits);
    return mesh;
}

/// Reads on from the word "facet" to "endfacet", and appends the corners.
void readTextFacet(Tokens& tokens, std::vector<Vec3>& points) {
    const std::size_t first = points.size();
    // Before the first corner stand the normal and "outer loop": at most this many words.
    int wordsToSpare = 6;
    while (true) {
        const std::string_view word = tokens.onward().word();
        if (isKeyword(word, "vertex")) {
            points.push_back(tokens.wrappedTriple());
            if (!isUsable(points.back()))
                tokens.fail(causes::unusablePosition());
            wordsToSpare = 0;
        } else if (isKeyword(word, "endfacet")) {
            break;
        } else if (!isKeyword(word, "endloop") && wordsToSpare-- <= 0) {
            tokens.fail(tokens.bytesLeft() == 0 ? causes::endsEarly() : causes::unexpected(word));
        }
    }
    if (points.size() < first + 3)
        tokens.fail(Text::tr("a facet has fewer than three corners"));
}

/// Steps over a solid's name. It ends with its line, unless the whole solid stands on that line.
void skipSolidName(Tokens& tokens) {
    for (Tokens ahead = tokens; ahead.moreOnLine(); tokens = ahead) {
        if (isKeyword(ahead.word(), "facet") && isKeyword(Tokens(ahead).word(), "normal"))
            return;
    }
}

MeshData readTextStl(const QByteArray& text, MeshReading& reading) {
    constexpr std::size_t usualBytesPerVertex = 500;
    MeshData mesh;
    Welder welder(text.size() / usualBytesPerVertex);
    std::vector<Vec3> points;
    bool inSolid = false;
    Tokens tokens(text);
    while (tokens.more()) {
        const std::string_view word = tokens.word();
        if (isKeyword(word, "facet")) {
            readTextFacet(tokens, points);
            mesh.faceStarts.push_back(Index(mesh.corners.size() + points.size()));
            checkTriangleCount(mesh.triangleCount());
            reading.reportStep(mesh.faceCount(), tokens.offset(), text.size());
            if (points.size() >= stlWeldBatch) {
                welder.add(points, mesh.corners);
                points.clear();
            }
        } else if (isKeyword(word.substr(0, 5), "solid")) {
            inSolid = true;
            skipSolidName(tokens);
        } else if (isKeyword(word.substr(0, 8), "endsolid") || isKeyword(word, "end")) {
            inSolid = false;
            skipSolidName(tokens);
        } else if (isKeyword(word, "color")) {
            tokens.skipLine();
        } else {
            tokens.fail(causes::unexpected(word));
        }
    }
    if (inSolid)
        reading.warn(Text::tr("“endsolid” is missing, so the file may be truncated"), tokens.place());
    welder.add(points, mesh.corners);
    mesh.positions = welder.takePositions();
    return mesh;
}

} // namespace

MeshData readStl(QByteArray bytes, MeshReading& reading) {
    if (!isTextStl(bytes))
        return readBinaryStl(viewOf(bytes), reading);
    QByteArray text = asUtf8(std::move(bytes));
    tidyText(text);
    return readTextStl(text, reading);
}

} // namespace pipelens
