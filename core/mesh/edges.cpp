#include "core/mesh/edges.h"

#include "core/mesh/triangulate.h"

#include <map>

namespace pipelens {

std::vector<Edge> findEdges(const Mesh& mesh) {
    const MeshData& data = mesh.data();
    const std::vector<Index> corners = triangulate(data);
    std::map<std::pair<Index, Index>, std::size_t> seen;
    std::vector<Edge> edges;
    for (Index side = 0; side < corners.size(); ++side) {
        const Index triangle = side / 3;
        const Index face = mesh.faceOfTriangle(triangle);
        const Index from = corners[side];
        const Index to = corners[3 * triangle + (side + 1) % 3];
        if (to != (from + 1 == data.faceStarts[face + 1] ? data.faceStarts[face] : from + 1))
            continue;
        const auto ends = std::minmax(data.corners[from], data.corners[to]);
        const auto [entry, isNew] = seen.emplace(ends, edges.size());
        if (isNew)
            edges.push_back({{ends.first, ends.second}, {triangle, triangle}});
        else
            edges[entry->second].triangles[1] = triangle;
    }
    return edges;
}

} // namespace pipelens
