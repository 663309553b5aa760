// Faces to triangles. A face is laid flat by dropping the axis along which its normal is longest. If its
// outline then only turns left it is convex, and a fan covers it; otherwise its ears are clipped.
#include "core/mesh/triangulate.h"

#include "core/mesh/ear_clipping.h"

#include <numeric>
#include <utility>

namespace pipelens {
namespace {

/// The face as seen from its front, so that it runs counter-clockwise.
void layFlat(const MeshData& mesh, std::size_t face, std::vector<Vec2>& outline) {
    const Vec3 normal = newellNormal(mesh, face);
    const Vec3 size = glm::abs(normal);
    const int dropped = size.z >= size.x && size.z >= size.y ? 2 : int(size.y >= size.x);
    const int across = (dropped + (normal[dropped] < 0 ? 2 : 1)) % 3;
    const int up = 3 - dropped - across;
    outline.clear();
    for (const Index vertex : mesh.face(face))
        outline.emplace_back(mesh.positions[vertex][across], mesh.positions[vertex][up]);
}

bool isConvexOutline(std::span<const Vec2> outline) {
    // The second test finds a dent whose corner is written twice, where no single turn goes right.
    Vec2 a = outline[outline.size() - 2];
    Vec2 b = outline.back();
    for (const Vec2& c : outline) {
        if (leftTurn(a, b, c) < 0 || leftTurn(outline[0], b, c) < 0)
            return false;
        a = std::exchange(b, c);
    }
    return true;
}

} // namespace

std::vector<Index> triangulate(const MeshData& mesh) {
    std::vector<Index> corners;
    if (mesh.triangleCount() == mesh.faceCount()) {
        corners.resize(mesh.corners.size());
        std::iota(corners.begin(), corners.end(), 0);
        return corners;
    }
    corners.reserve(3 * mesh.triangleCount());
    std::vector<Vec2> outline;
    for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
        const Index first = mesh.faceStarts[face];
        const Index end = mesh.faceStarts[face + 1];
        if (end - first > 3) {
            layFlat(mesh, face, outline);
            if (!isConvexOutline(outline)) {
                clipEars(outline, first, corners);
                continue;
            }
        }
        for (Index corner = first + 2; corner < end; ++corner)
            corners.insert(corners.end(), {first, corner - 1, corner});
    }
    return corners;
}

} // namespace pipelens
