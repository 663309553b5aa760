// Wavefront OBJ: puts the pieces of the file together, and paints the faces from its material libraries.
#include "core/base/parallel.h"
#include "core/io/mesh/formats.h"
#include "core/io/mesh/mtl.h"
#include "core/io/mesh/obj_piece.h"
#include "core/io/mesh/tokens.h"

namespace pipelens {
namespace {

std::vector<ObjPiece> cutIntoPieces(const QByteArray& text) {
    constexpr qsizetype pieceBytes = 256 << 10;
    std::vector<ObjPiece> pieces;
    for (qsizetype begin = 0; begin < text.size();) {
        const qsizetype lineEnd = text.indexOf('\n', begin + pieceBytes);
        const qsizetype end = lineEnd < 0 ? text.size() : lineEnd + 1;
        pieces.push_back({.begin = std::size_t(begin), .end = std::size_t(end)});
        begin = end;
    }
    return pieces;
}

ObjCounts numberPieces(const QByteArray& text, std::vector<ObjPiece>& pieces) {
    parallelTasks(pieces.size(), [&](std::size_t piece) { countObjStatements(text, pieces[piece]); });
    ObjCounts total;
    for (ObjPiece& piece : pieces) {
        piece.before = total;
        total = {total.positions + piece.own.positions, total.uvs + piece.own.uvs,
                 total.normals + piece.own.normals, total.faces + piece.own.faces};
    }
    return total;
}

/// The faces and what they refer to, gathered in the order of the file.
struct ObjFaces {
    MeshData mesh;
    std::vector<Index> cornerUvs;
    std::vector<Index> cornerNormals;
    ColorList colors;
    std::vector<ObjPiece::MaterialChange> materialChanges;

    void add(const ObjPiece& piece) {
        for (const ObjPiece::MaterialChange& change : piece.materialChanges)
            materialChanges.push_back({mesh.faceCount() + change.face, change.name});
        for (const Index end : piece.faceEnds)
            mesh.faceStarts.push_back(Index(mesh.corners.size() + end));
        mesh.corners.insert(mesh.corners.end(), piece.corners.begin(), piece.corners.end());
        cornerUvs.insert(cornerUvs.end(), piece.cornerUvs.begin(), piece.cornerUvs.end());
        cornerNormals.insert(cornerNormals.end(), piece.cornerNormals.begin(), piece.cornerNormals.end());
        colors.insert(piece.before.positions, piece.colors);
    }
};

void passOnRemarks(const ObjPiece& piece, MeshReading& reading) {
    if (piece.problem)
        refuse(piece.problem->cause, piece.problem->place);
    if (piece.hasLines)
        reading.warnOfSkippedLines();
    if (piece.hasStrayIndices)
        reading.warn(Text::tr("some faces use texture coordinates or normals that the file lacks"));
    if (!piece.unknownKeyword.empty())
        reading.warn(Text::tr("lines that begin with “%1” are left out").arg(excerpt(piece.unknownKeyword)));
}

/// One value a vertex, or none where a corner lacks its value or two corners of a vertex disagree.
template <class Value>
std::vector<Value> valuesByVertex(const MeshData& mesh, const std::vector<Index>& byCorner,
                                  const std::vector<Value>& values) {
    if (byCorner.empty())
        return {};
    std::vector<Index> entries(mesh.positions.size(), noIndex);
    for (std::size_t corner = 0; corner < byCorner.size(); ++corner) {
        const Index given = byCorner[corner];
        Index& entry = entries[mesh.corners[corner]];
        if (given == noIndex || (entry != given && entry != noIndex && values[entry] != values[given]))
            return {};
        entry = given;
    }
    std::vector<Value> byVertex(entries.size());
    std::ranges::transform(entries, byVertex.begin(),
                           [&](Index entry) { return entry == noIndex ? Value(0) : values[entry]; });
    return byVertex;
}

void applyUvs(MeshData& mesh, const std::vector<Index>& byCorner, const std::vector<Vec2f>& uvs) {
    mesh.vertexUvs = valuesByVertex(mesh, byCorner, uvs);
    if (!mesh.vertexUvs.empty() ||
        std::ranges::all_of(byCorner, [](Index entry) { return entry == noIndex; }))
        return;
    mesh.cornerUvs.resize(byCorner.size());
    std::ranges::transform(byCorner, mesh.cornerUvs.begin(),
                           [&](Index entry) { return entry == noIndex ? Vec2f(0) : uvs[entry]; });
}

void paintFaces(MeshData& mesh, std::size_t begin, std::size_t end, const ObjPaint& paint) {
    mesh.faceColors.resize(mesh.faceCount(), defaultMeshColor);
    std::fill_n(mesh.faceColors.data() + begin, end - begin, paint.color);
    if (paint.texture != noIndex) {
        mesh.faceTextures.resize(mesh.faceCount(), noIndex);
        std::fill_n(mesh.faceTextures.data() + begin, end - begin, paint.texture);
    }
    if (paint.uvScale == Vec2(1) && paint.uvOffset == Vec2(0))
        return;
    // A neighbour of another material keeps the shared vertices' coordinates as they are.
    if (const std::vector<Vec2f> byVertex = std::exchange(mesh.vertexUvs, {}); !byVertex.empty()) {
        for (const Index vertex : mesh.corners)
            mesh.cornerUvs.push_back(byVertex[vertex]);
    }
    for (Index corner = mesh.faceStarts[begin]; corner < mesh.faceStarts[end] && !mesh.cornerUvs.empty();
         ++corner) {
        Vec2f& uv = mesh.cornerUvs[corner];
        uv = Vec2(usableOrZero({Vec2(uv) * paint.uvScale + paint.uvOffset, 0}));
    }
}

void applyMaterials(ObjFaces& faces, MaterialLibrary& library) {
    std::map<std::string_view, std::optional<ObjPaint>> paints;
    const std::size_t end = faces.mesh.faceCount();
    for (std::size_t change = 0; change < faces.materialChanges.size(); ++change) {
        const auto [begin, name] = faces.materialChanges[change];
        const std::size_t next =
            change + 1 < faces.materialChanges.size() ? faces.materialChanges[change + 1].face : end;
        if (begin == next)
            continue;
        if (!paints.contains(name))
            paints.emplace(name, library.paint(name));
        if (const std::optional<ObjPaint>& paint = paints[name])
            paintFaces(faces.mesh, begin, next, *paint);
    }
}

} // namespace

MeshData readObj(QByteArray bytes, MeshReading& reading) {
    QByteArray text = asUtf8(std::move(bytes));
    tidyText(text);
    joinContinuedLines(text);
    std::vector<ObjPiece> pieces = cutIntoPieces(text);
    const ObjCounts total = numberPieces(text, pieces);
    checkMeshSize(std::max({total.positions, total.uvs, total.normals}), total.faces);
    if (total.positions == 0)
        return {};

    ObjVertices vertices{std::vector<Vec3>(total.positions), std::vector<Vec2f>(total.uvs),
                         std::vector<Vec3f>(total.normals)};
    ObjFaces faces;
    reserveLarge(faces.mesh.faceStarts, total.faces + 1);
    reserveLarge(faces.mesh.corners, 3 * total.faces);
    reserveLarge(faces.cornerUvs, total.uvs > 0 ? 3 * total.faces : 0);
    reserveLarge(faces.cornerNormals, total.normals > 0 ? 3 * total.faces : 0);
    MaterialLibrary library(reading);

    // A few pieces at a time, so that their memory is reused and Cancel is heard.
    const std::size_t batch = 8 * threadCount();
    for (std::size_t first = 0; first < pieces.size(); first += batch) {
        const std::span some(pieces.data() + first, std::min(batch, pieces.size() - first));
        parallelTasks(some.size(),
                      [&](std::size_t piece) { readObjStatements(text, some[piece], vertices); });
        for (ObjPiece& piece : some) {
            passOnRemarks(piece, reading);
            faces.add(piece);
            checkTriangleCount(faces.mesh.triangleCount());
            for (const std::string_view names : piece.libraries)
                library.load(names);
            piece = {};
        }
        reading.report(0.9 * double(first + some.size()) / double(pieces.size()));
    }

    MeshData& mesh = faces.mesh;
    mesh.positions = std::move(vertices.positions);
    mesh.vertexColors = faces.colors.finish(total.positions);
    adoptNormals(mesh, mesh.corners.empty() ? std::move(vertices.normals)
                                            : valuesByVertex(mesh, faces.cornerNormals, vertices.normals));
    applyUvs(mesh, faces.cornerUvs, vertices.uvs);
    applyMaterials(faces, library);
    return std::move(mesh);
}

} // namespace pipelens
