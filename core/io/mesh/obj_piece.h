// The statements of an OBJ file, read in pieces side by side. A first pass counts each piece's vertices, so
// that the second knows their numbers, and what a relative index such as −1 refers to.
#pragma once

#include "core/io/mesh/mesh_reading.h"

namespace pipelens {

struct ObjCounts {
    std::size_t positions = 0;
    std::size_t uvs = 0;
    std::size_t normals = 0;
    std::size_t faces = 0;
};

/// The whole file's v, vt and vn. Each piece fills its own part.
struct ObjVertices {
    std::vector<Vec3> positions;
    std::vector<Vec2f> uvs;
    std::vector<Vec3f> normals;
};

/// Some whole lines of the file.
struct ObjPiece {
    std::size_t begin = 0;
    std::size_t end = 0;
    ObjCounts own;
    ObjCounts before;

    std::vector<Index> corners;
    std::vector<Index> cornerUvs;     ///< empty if the file has no vt; noIndex for a corner without one
    std::vector<Index> cornerNormals; ///< likewise
    std::vector<Index> faceEnds;      ///< in `corners`
    ColorList colors;

    struct MaterialChange {
        std::size_t face;
        std::string_view name;
    };
    std::vector<MaterialChange> materialChanges;
    std::vector<std::string_view> libraries;

    bool hasLines = false;
    bool hasStrayIndices = false;
    std::string_view unknownKeyword; ///< the first
    std::optional<Problem> problem;
};

/// Sets `piece.own`.
void countObjStatements(const QByteArray& text, ObjPiece& piece);

/// Needs `piece.before`, and `vertices` at their final sizes. Does not throw.
void readObjStatements(const QByteArray& text, ObjPiece& piece, ObjVertices& vertices);

} // namespace pipelens
