#include "core/io/mesh/obj_piece.h"

#include "core/io/mesh/tokens.h"

namespace pipelens {
namespace {

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> keywords) {
    return std::ranges::any_of(keywords, [&](std::string_view keyword) { return isKeyword(word, keyword); });
}

/// OBJ counts from 1, or back from the latest of the `soFar` read. noIndex where there is no such entry.
Index objEntry(std::int64_t written, std::size_t soFar, std::size_t total) {
    const auto number = std::uint64_t(written < 0 ? std::int64_t(soFar) + written : written - 1);
    return number < total ? Index(number) : noIndex;
}

class ObjStatements {
public:
    ObjStatements(const QByteArray& text, ObjPiece& piece, ObjVertices& vertices)
        : tokens_(text, piece.begin, piece.end), piece_(piece), vertices_(vertices), read_(piece.before) {}

    void readAll() {
        piece_.faceEnds.reserve(piece_.own.faces);
        piece_.corners.reserve(3 * piece_.own.faces);
        piece_.cornerUvs.reserve(vertices_.uvs.empty() ? 0 : 3 * piece_.own.faces);
        piece_.cornerNormals.reserve(vertices_.normals.empty() ? 0 : 3 * piece_.own.faces);
        for (; tokens_.more(); tokens_.skipLine()) {
            const std::string_view keyword = tokens_.word();
            if (isKeyword(keyword, "f") || isKeyword(keyword, "fo"))
                readFace();
            else if (isKeyword(keyword, "v"))
                readPosition();
            else if (isKeyword(keyword, "vt"))
                vertices_.uvs[read_.uvs++] = Vec2(readUpToThree());
            else if (isKeyword(keyword, "vn"))
                vertices_.normals[read_.normals++] = readUpToThree();
            else
                readRare(keyword);
        }
    }

private:
    /// v x y z, then perhaps a curve's weight, or r g b with or without alpha.
    void readPosition() {
        const Vec3 position = tokens_.triple();
        if (!isUsable(position))
            tokens_.fail(causes::unusablePosition());
        Vec3 color(0);
        int extras = 0;
        for (; extras < 3 && tokens_.moreOnLine(); ++extras)
            color[extras] = tokens_.number();
        if (extras == 3)
            piece_.colors.set(read_.positions - piece_.before.positions, color);
        vertices_.positions[read_.positions++] = position;
    }

    Vec3 readUpToThree() {
        Vec3 values(tokens_.number(), 0, 0);
        for (int axis = 1; axis < 3 && tokens_.moreOnLine(); ++axis)
            values[axis] = tokens_.number();
        return usableOrZero(values);
    }

    /// f and its corners, each v, v/vt, v//vn or v/vt/vn.
    void readFace() {
        const std::size_t first = piece_.corners.size();
        while (tokens_.moreOnLine()) {
            const std::int64_t written = tokens_.integer();
            const Index vertex = objEntry(written, read_.positions, vertices_.positions.size());
            if (vertex == noIndex)
                tokens_.fail(written == 0 ? Text::tr("a face uses vertex 0, but OBJ counts from 1")
                                          : causes::noSuchVertex(written, vertices_.positions.size()));
            piece_.corners.push_back(vertex);
            checkTriangleCount(piece_.corners.size() / 3);
            readAttribute(piece_.cornerUvs, read_.uvs, vertices_.uvs.size());
            readAttribute(piece_.cornerNormals, read_.normals, vertices_.normals.size());
        }
        if (piece_.corners.size() >= first + 3) {
            piece_.faceEnds.push_back(Index(piece_.corners.size()));
            return;
        }
        if (tokens_.bytesLeft() == 0)
            tokens_.fail(causes::endsEarly());
        piece_.hasLines = true;
        for (std::vector<Index>* list : {&piece_.corners, &piece_.cornerUvs, &piece_.cornerNormals})
            list->resize(std::min(list->size(), first));
    }

    void readAttribute(std::vector<Index>& list, std::size_t soFar, std::size_t total) {
        Index entry = noIndex;
        if (tokens_.skip('/') && !tokens_.atWordEnd() && !Tokens(tokens_).skip('/')) {
            const std::int64_t written = tokens_.integer();
            entry = objEntry(written, soFar, total);
            piece_.hasStrayIndices |= entry == noIndex && written != 0;
        }
        if (total > 0)
            list.push_back(entry);
    }

    void readRare(std::string_view keyword) {
        if (isKeyword(keyword, "usemtl"))
            piece_.materialChanges.push_back({piece_.faceEnds.size(), tokens_.restOfLine()});
        else if (isKeyword(keyword, "mtllib"))
            piece_.libraries.push_back(tokens_.restOfLine());
        else if (isOneOf(keyword, {"l", "curv", "curv2", "surf"}))
            piece_.hasLines = true;
        else if (piece_.unknownKeyword.empty() &&
                 !isOneOf(keyword,
                          {"g",      "o",      "s",        "p",        "vp",         "mg",       "cstype",
                           "deg",    "bmat",   "step",     "parm",     "trim",       "hole",     "scrv",
                           "sp",     "end",    "con",      "bevel",    "lod",        "ctech",    "stech",
                           "maplib", "usemap", "c_interp", "d_interp", "shadow_obj", "trace_obj"}))
            piece_.unknownKeyword = keyword;
    }

    Tokens tokens_;
    ObjPiece& piece_;
    ObjVertices& vertices_;
    ObjCounts read_;
};

} // namespace

void countObjStatements(const QByteArray& text, ObjPiece& piece) {
    ObjCounts counts;
    for (Tokens tokens(text, piece.begin, piece.end); tokens.more(); tokens.skipLine()) {
        const std::string_view keyword = tokens.word();
        counts.positions += int(isKeyword(keyword, "v"));
        counts.uvs += int(isKeyword(keyword, "vt"));
        counts.normals += int(isKeyword(keyword, "vn"));
        counts.faces += int(isKeyword(keyword, "f"));
    }
    piece.own = counts;
}

void readObjStatements(const QByteArray& text, ObjPiece& piece, ObjVertices& vertices) {
    try {
        ObjStatements(text, piece, vertices).readAll();
    } catch (const Refusal& refusal) {
        piece.problem = refusal.problem;
    } catch (const std::bad_alloc&) {
        piece.problem = Problem{.cause = Text::tr("there is not enough memory for this mesh")};
    }
}

} // namespace pipelens
