#include "core/mesh/triangulate.h"

namespace pipelens {

std::vector<Index> triangulate(const MeshData& mesh) {
    std::vector<Index> corners;
    corners.reserve(3 * mesh.triangleCount());
    for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
        const Index first = mesh.faceStarts[face];
        for (Index corner = first + 2; corner < mesh.faceStarts[face + 1]; ++corner)
            corners.insert(corners.end(), {first, corner - 1, corner});
    }
    return corners;
}

} // namespace pipelens
