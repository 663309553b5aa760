// Finds which sides of faces are the same edge. A counting sort files each side under its lower vertex, and
// sorting those few by their higher vertex brings the sides of one edge together.
#include "core/mesh/edges.h"

#include "core/base/parallel.h"
#include "core/mesh/triangulate.h"

#include <numeric>

namespace pipelens {
namespace {

/// The higher vertex above the triangle, so that sorting the numbers sorts the sides.
using FiledSide = std::uint64_t;

/// Calls `visit(edge)` for each edge from the vertex `lower`, given its sorted sides.
template <class Visit>
void pairSides(Index lower, std::span<const FiledSide> sides, Visit visit) {
    for (std::size_t next = 0; next < sides.size(); ++next) {
        const FiledSide first = sides[next];
        if (next + 1 < sides.size() && sides[next + 1] >> 32 == first >> 32)
            ++next;
        visit(Edge{{lower, Index(first >> 32)}, {Index(first), Index(sides[next])}});
    }
}

/// `forEachSide(visit)` calls `visit(from, to, triangle)` for every side.
template <class ForEachSide>
std::vector<Edge> joinSides(std::size_t vertexCount, ForEachSide forEachSide) {
    // Filing moves each vertex's mark from its start to its end, which is the next one's start.
    std::vector<Index> starts(vertexCount + 2);
    forEachSide([&](Index from, Index to, Index) { starts[std::min(from, to) + 2] += Index(from != to); });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    const auto sides = std::make_unique_for_overwrite<FiledSide[]>(starts.back());
    forEachSide([&](Index from, Index to, Index triangle) {
        if (from != to)
            sides[starts[std::min(from, to) + 1]++] = FiledSide(std::max(from, to)) << 32 | triangle;
    });
    const auto sidesOf = [&](std::size_t vertex) {
        return std::span(sides.get() + starts[vertex], sides.get() + starts[vertex + 1]);
    };

    constexpr std::size_t slice = 16384;
    std::vector<std::size_t> edgesBefore(vertexCount / slice + 2);
    parallelFor(vertexCount, slice, [&](std::size_t begin, std::size_t end) {
        std::size_t count = 0;
        for (std::size_t vertex = begin; vertex < end; ++vertex) {
            std::ranges::sort(sidesOf(vertex));
            pairSides(Index(vertex), sidesOf(vertex), [&](const Edge&) { ++count; });
        }
        edgesBefore[begin / slice + 1] = count;
    });
    std::partial_sum(edgesBefore.begin(), edgesBefore.end(), edgesBefore.begin());

    std::vector<Edge> edges(edgesBefore.back());
    parallelFor(vertexCount, slice, [&](std::size_t begin, std::size_t end) {
        Edge* next = edges.data() + edgesBefore[begin / slice];
        for (std::size_t vertex = begin; vertex < end; ++vertex)
            pairSides(Index(vertex), sidesOf(vertex), [&](const Edge& edge) { *next++ = edge; });
    });
    return edges;
}

} // namespace

std::vector<Edge> findEdges(std::span<const Index> indices, std::size_t vertexCount) {
    return joinSides(vertexCount, [&](auto visit) {
        for (std::size_t triangle = 0; triangle < indices.size() / 3; ++triangle) {
            const Index a = indices[3 * triangle], b = indices[3 * triangle + 1],
                        c = indices[3 * triangle + 2];
            visit(a, b, Index(triangle));
            visit(b, c, Index(triangle));
            visit(c, a, Index(triangle));
        }
    });
}

std::vector<Edge> findEdges(const Mesh& mesh) {
    const MeshData& data = mesh.data();
    if (mesh.triangleCount() == mesh.faceCount())
        return findEdges(data.corners, mesh.vertexCount());

    // A triangle's side is the polygon's own when it joins neighbouring corners; the others are diagonals.
    const std::vector<Index> corners = triangulate(data);
    std::vector<Index> triangleAfterCorner(data.corners.size());
    parallelFor(mesh.faceCount(), 16384, [&](std::size_t begin, std::size_t end) {
        for (std::size_t face = begin; face < end; ++face) {
            const Index first = data.faceStarts[face], last = data.faceStarts[face + 1] - 1;
            for (auto triangle = data.firstTriangle(face); triangle < data.firstTriangle(face + 1);
                 ++triangle) {
                for (std::size_t side = 0; side < 3; ++side) {
                    const Index from = corners[3 * triangle + side];
                    if (corners[3 * triangle + (side + 1) % 3] == (from == last ? first : from + 1))
                        triangleAfterCorner[from] = Index(triangle);
                }
            }
        }
    });
    return joinSides(mesh.vertexCount(), [&](auto visit) {
        for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
            const Index end = data.faceStarts[face + 1];
            for (Index from = end - 1, to = data.faceStarts[face]; to < end; from = to++)
                visit(data.corners[from], data.corners[to], triangleAfterCorner[from]);
        }
    });
}

std::size_t distinctEdgeCount(std::span<const Edge> edges) {
    std::size_t count = 0;
    for (std::size_t entry = 0; entry < edges.size(); ++entry)
        count += entry == 0 || edges[entry].vertices != edges[entry - 1].vertices;
    return count;
}

} // namespace pipelens
