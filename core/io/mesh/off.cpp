// Geomview's OFF: a keyword such as COFF, the counts, the vertices, then faces as "n i j k… [colour]".
// A vertex or face may wrap over several lines, and ends with the line of its last required number.
#include "core/io/mesh/formats.h"
#include "core/io/mesh/tokens.h"

namespace pipelens {
namespace {

/// What the letters of [ST][C][N][4][n]OFF announce.
struct OffHeader {
    bool hasUvs = false;
    bool hasColors = false;
    bool hasNormals = false;
    bool homogeneous = false;
    int dimensions = 3;
    std::size_t vertices = 0;
    std::size_t faces = 0;
};

void readOffKeyword(Tokens& tokens, OffHeader& header) {
    // The keyword is optional, and ModelNet's files leave out the blank after it.
    const std::string_view word = Tokens(tokens.onward()).word();
    std::size_t letters = 0;
    while (letters < word.size() && !isKeyword(word.substr(letters, 3), "off"))
        ++letters;
    if (letters == word.size())
        return;
    const std::string_view prefix = word.substr(0, letters);
    if (prefix.find_first_not_of("STCN4nstc") != std::string_view::npos)
        tokens.fail(causes::unexpected(word));
    for (const char letter : word.substr(0, letters + 3))
        tokens.skip(letter);

    const bool hasDimensions = prefix.ends_with('n') && word[letters] == 'O';
    header.hasUvs = prefix.find_first_of("Tt") != std::string_view::npos;
    header.hasNormals = prefix.find_first_of(hasDimensions ? "N" : "Nn") != std::string_view::npos;
    header.hasColors = prefix.find_first_of("Cc") != std::string_view::npos;
    header.homogeneous = prefix.find('4') != std::string_view::npos;
    const bool binary = isKeyword(Tokens(tokens).word(), "binary");
    const std::int64_t dimensions = hasDimensions && !binary ? tokens.onward().integer() : 3;
    if (binary || dimensions < 2 || dimensions > 3)
        tokens.fail(Text::tr("only text OFF files in two or three dimensions can be read"));
    header.dimensions = int(dimensions);
}

OffHeader readOffHeader(Tokens& tokens) {
    OffHeader header;
    readOffKeyword(tokens, header);
    constexpr std::size_t fewestBytesEach = 2;
    header.vertices = tokens.onward().count(2 * fewestBytesEach);
    header.faces = tokens.onward().count(fewestBytesEach);
    checkMeshSize(header.vertices, header.faces, tokens.place());
    // The number of edges, which nobody uses, may follow: on this line, or alone on the next.
    Tokens ahead = tokens;
    const bool sameLine = ahead.moreOnLine();
    if (ahead.more() && !ahead.word().empty() && (sameLine || !ahead.moreOnLine()))
        tokens = ahead;
    return header;
}

/// The optional numbers that end a line.
struct OffExtras {
    std::array<double, 9> values{};
    std::size_t count = 0;

    explicit OffExtras(Tokens& tokens) {
        while (tokens.moreOnLine()) {
            if (count == values.size())
                tokens.fail(causes::unexpected(tokens.word()));
            values[count++] = tokens.number();
        }
    }
    [[nodiscard]] Vec3 tripleAt(std::size_t first) const {
        return usableOrZero({values[first], values[first + 1], values[first + 2]});
    }
};

/// Further numbers after a plain vertex are the next vertex, unless the file has a line for each vertex and
/// face. Then they are a colour that the keyword failed to announce.
bool verticesShareLines(Tokens tokens, const OffHeader& header) {
    if (header.hasUvs || header.hasColors || header.hasNormals)
        return false;
    std::size_t lines = 0;
    for (; tokens.more(); tokens.skipLine())
        ++lines;
    return lines < header.vertices + header.faces;
}

void readOffVertices(Tokens& tokens, const OffHeader& header, MeshData& mesh, std::vector<Vec3f>& normals,
                     MeshReading& reading) {
    ColorList colors;
    reserveLarge(mesh.positions, header.vertices);
    const Tokens start = tokens;
    std::optional<bool> shareLines;
    for (std::size_t vertex = 0; vertex < header.vertices; ++vertex) {
        reading.reportStep(vertex, tokens.offset(), tokens.offset() + tokens.bytesLeft());
        Vec3 position(0);
        for (int axis = 0; axis < header.dimensions; ++axis)
            position[axis] = tokens.onward().number();
        if (header.homogeneous)
            position /= tokens.onward().number();
        if (!isUsable(position))
            tokens.fail(causes::unusablePosition());
        mesh.positions.push_back(position);

        if (!shareLines && tokens.moreOnLine())
            shareLines = verticesShareLines(start, header);
        if (shareLines.value_or(false))
            continue;
        // Then come the normal, the colour and the texture coordinates, in this order.
        const OffExtras extras(tokens);
        const std::size_t colorAt = header.hasNormals ? 3 : 0;
        const std::size_t uvCount = header.hasUvs ? 2 : 0;
        if (header.hasNormals)
            normals.emplace_back(extras.tripleAt(0));
        if (extras.count >= colorAt + 3 + uvCount)
            colors.set(vertex, extras.tripleAt(colorAt));
        if (header.hasUvs) {
            const std::size_t uvAt = std::max(extras.count, uvCount) - uvCount;
            mesh.vertexUvs.emplace_back(usableOrZero({extras.values[uvAt], extras.values[uvAt + 1], 0}));
        }
    }
    mesh.vertexColors = colors.finish(header.vertices);
}

void readOffFaces(Tokens& tokens, const OffHeader& header, MeshData& mesh, MeshReading& reading) {
    ColorList colors;
    std::vector<Index> vertices;
    reserveLarge(mesh.faceStarts, header.faces + 1);
    reserveLarge(mesh.corners, 3 * header.faces);
    for (std::size_t face = 0; face < header.faces; ++face) {
        reading.reportStep(face, tokens.offset(), tokens.offset() + tokens.bytesLeft());
        vertices.clear();
        const std::size_t corners = tokens.onward().count(1);
        checkTriangleCount(std::max<std::size_t>(corners, 2) - 2);
        while (vertices.size() < corners) {
            const std::int64_t vertex = tokens.onward().integer();
            if (std::uint64_t(vertex) >= header.vertices)
                tokens.fail(causes::noSuchVertex(vertex, header.vertices));
            vertices.push_back(Index(vertex));
        }
        // A single number would be an entry of Geomview's colour map.
        const OffExtras extras(tokens);
        if (reading.addFace(mesh, vertices) && extras.count >= 3)
            colors.set(mesh.faceCount() - 1, extras.tripleAt(0));
    }
    mesh.faceColors = colors.finish(mesh.faceCount());
}

} // namespace

MeshData readOff(QByteArray bytes, MeshReading& reading) {
    QByteArray text = asUtf8(std::move(bytes));
    tidyText(text);
    Tokens tokens(text);
    const OffHeader header = readOffHeader(tokens);
    MeshData mesh;
    std::vector<Vec3f> normals;
    readOffVertices(tokens, header, mesh, normals, reading);
    readOffFaces(tokens, header, mesh, reading);
    adoptNormals(mesh, std::move(normals));
    if (tokens.more())
        reading.warn(causes::dataLeftOver(), tokens.place());
    return mesh;
}

} // namespace pipelens
