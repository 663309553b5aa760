// Three passes, each spread over the cores: vertices to the screen, triangles to a verdict, edges to
// segments. Almost every edge lies wholly inside or outside the clip volume, which its ends' outcodes tell.
// Only the rest go back to clip coordinates, to be cut there.
#include "core/pipeline/wireframe.h"

#include "core/base/parallel.h"
#include "core/mesh/edges.h"
#include "core/pipeline/clip_planes.h"
#include "core/pipeline/wire_batches.h"

#include <atomic>
#include <bit>

namespace pipelens {
namespace {

constexpr std::size_t wireSlice = 2048;

/// A job's vertices on the screen.
class WireVertices {
public:
    explicit WireVertices(const WireJob& job)
        : job_(job), positions_(job.mesh->data().positions),
          screen_(std::make_unique_for_overwrite<Vec2f[]>(positions_.size())),
          outcodes_(std::make_unique_for_overwrite<std::uint16_t[]>(positions_.size())) {
        parallelFor(positions_.size(), 2 * wireSlice,
                    [this](std::size_t begin, std::size_t end) { project(begin, end); });
    }

    [[nodiscard]] Vec2f screen(Index vertex) const { return screen_[vertex]; }
    [[nodiscard]] bool inside(Index vertex) const { return outcodes_[vertex] == 0; }

    /// A triangle of no area faces neither way, and is culled either way.
    [[nodiscard]] bool keeps(Index a, Index b, Index c) const {
        const Vec2f u = screen_[b] - screen_[a], v = screen_[c] - screen_[a];
        const float area = u.y * v.x - u.x * v.y; // y runs down
        const float span = std::abs(u.x) + std::abs(u.y) + std::abs(v.x) + std::abs(v.y);
        const float rounding = 3e-7F * span * (span + std::abs(screen_[a].x) + std::abs(screen_[a].y));
        if (std::abs(area) > rounding) [[likely]]
            return (area > 0) == (job_.cull == Cull::Back);
        return keepsExactly(a, b, c);
    }

    /// Sets `segment` to the part of the edge that is in view, if there is one.
    bool cut(Index from, Index to, Segment& segment) const {
        segment = {screen_[from], screen_[to]};
        if ((outcodes_[from] | outcodes_[to]) == 0) [[likely]]
            return true;
        return (outcodes_[from] & outcodes_[to]) == 0 && cutExactly(from, to, segment);
    }

private:
    static constexpr unsigned notProjectable = 1U << 2 * clipPlaneCount;

    [[nodiscard]] Vec4 clip(Index vertex) const { return job_.clipFromModel * point(positions_[vertex]); }

    static Vec2 toScreen(const Vec2& ndc, const Vec2& size) {
        return Vec2(1 + ndc.x, 1 - ndc.y) * (size / 2.0);
    }

    void project(std::size_t begin, std::size_t end) {
        const Mat4 m = job_.clipFromModel;
        const Vec2 size = job_.size;
        for (std::size_t vertex = begin; vertex < end; ++vertex) {
            const Vec3& p = positions_[vertex];
            const Vec4 at = m[0] * p.x + m[1] * p.y + m[2] * p.z + m[3];
            const bool projectable = at.w > 0 && at.w < 1e300 && !std::isnan(at.x + at.y + at.z);
            screen_[vertex] = projectable ? Vec2f(toScreen(Vec2(at) / at.w, size))
                                          : Vec2f(std::numeric_limits<float>::quiet_NaN());
            const bool within = std::max({std::abs(at.x), std::abs(at.y), std::abs(at.z)}) <= at.w;
            outcodes_[vertex] = projectable && within ? 0 : outcode(at) | (projectable ? 0 : notProjectable);
        }
        if (job_.cutBy) {
            for (std::size_t vertex = begin; vertex < end; ++vertex)
                outcodes_[vertex] |= outcode(*job_.cutBy * point(positions_[vertex])) << clipPlaneCount;
        }
    }

    /// For triangles that are nearly edge-on or reach behind the eye.
    [[nodiscard]] bool keepsExactly(Index a, Index b, Index c) const {
        if ((outcodes_[a] & outcodes_[b] & outcodes_[c]) != 0)
            return false; // out of view, whichever way it faces
        const double determinant = facingDeterminant(clip(a), clip(b), clip(c));
        return job_.cull == Cull::Back ? determinant > 0 : determinant < 0;
    }

    bool cutExactly(Index from, Index to, Segment& segment) const {
        const Vec4 start = clip(from), finish = clip(to);
        Span span;
        span.clip(start, finish);
        if (job_.cutBy)
            span.clip(*job_.cutBy * point(positions_[from]), *job_.cutBy * point(positions_[to]));
        const Vec4 first = glm::mix(start, finish, span.begin), last = glm::mix(start, finish, span.end);
        if (span.empty() || !isFinite(first) || !isFinite(last) || first.w <= 0 || last.w <= 0)
            return false;
        // Rounding can leave a cut end just outside.
        segment = {toScreen(glm::clamp(Vec2(first) / first.w, -1.0, 1.0), job_.size),
                   toScreen(glm::clamp(Vec2(last) / last.w, -1.0, 1.0), job_.size)};
        return true;
    }

    const WireJob& job_;
    std::span<const Vec3> positions_;
    std::unique_ptr<Vec2f[]> screen_;
    std::unique_ptr<std::uint16_t[]> outcodes_; ///< the camera's six bits, then cutBy's
};

bool drawsTriangles(const WireJob& job) {
    return !job.indices || job.primitive == Primitive::Triangles;
}

/// Calls `visit(triangle, its vertices, whether it is kept)`, from several threads.
template <class Visit>
void judgeTriangles(const WireJob& job, const WireVertices& vertices, Visit visit) {
    const std::span<const Index> indices = job.indices ? *job.indices : std::span(*job.mesh->indices());
    parallelFor(indices.size() / 3, 4 * wireSlice, [&](std::size_t begin, std::size_t end) {
        for (std::size_t triangle = begin; triangle < end; ++triangle) {
            const Index* corners = &indices[3 * triangle];
            visit(triangle, corners,
                  job.cull == Cull::None || vertices.keeps(corners[0], corners[1], corners[2]));
        }
    });
}

enum class MarkFate { Kept, Culled, Dropped };

/// Gathers the marks that `make(number, mark)` sets, by the fate that it returns.
template <class Mark, class Make>
Marks<Batch<Mark>> gatherMarks(std::size_t count, Make make) {
    Marks<Batch<Mark>> batches;
    batches.kept.resize(count / wireSlice + 1);
    batches.culled.resize(batches.kept.size());
    parallelFor(count, wireSlice, [&](std::size_t begin, std::size_t end) {
        std::array<Mark, wireSlice> kept, culled;
        std::size_t keptCount = 0, culledCount = 0;
        for (std::size_t number = begin; number < end; ++number) {
            const MarkFate fate = make(number, kept[keptCount]);
            if (fate == MarkFate::Kept)
                ++keptCount;
            else if (fate == MarkFate::Culled)
                culled[culledCount++] = kept[keptCount];
        }
        if (keptCount > 0)
            batches.kept[begin / wireSlice] = makeBatch<Mark>({kept.data(), keptCount});
        if (culledCount > 0)
            batches.culled[begin / wireSlice] = makeBatch<Mark>({culled.data(), culledCount});
    });
    for (Batches<Mark>* list : {&batches.kept, &batches.culled})
        std::erase_if(*list, [](const Batch<Mark>& batch) { return batch.marks.empty(); });
    return batches;
}

Marks<Batch<Segment>> lineSegments(const WireVertices& vertices, std::span<const Index> indices,
                                   std::size_t step) {
    return gatherMarks<Segment>(
        indices.size() < 2 ? 0 : (indices.size() - 2) / step + 1, [&](std::size_t line, Segment& segment) {
            const bool inView = vertices.cut(indices[step * line], indices[step * line + 1], segment);
            return inView ? MarkFate::Kept : MarkFate::Dropped;
        });
}

Marks<Batch<Segment>> edgeSegments(const WireJob& job, const WireVertices& vertices,
                                   std::span<const Edge> edges, bool withCulled) {
    const auto keptTriangles = std::make_unique_for_overwrite<bool[]>(
        job.indices ? job.indices->size() / 3 : job.mesh->triangleCount());
    bool* const keeps = keptTriangles.get();
    judgeTriangles(job, vertices,
                   [keeps](std::size_t triangle, const Index*, bool kept) { keeps[triangle] = kept; });

    return gatherMarks<Segment>(edges.size(), [=, &vertices](std::size_t number, Segment& segment) {
        const Edge& edge = edges[number];
        const auto isSame = [&](std::size_t other) {
            return other < edges.size() && std::bit_cast<std::uint64_t>(edges[other].vertices) ==
                                               std::bit_cast<std::uint64_t>(edge.vertices);
        };
        // The last entry of an edge speaks for all of them.
        if (isSame(number + 1))
            return MarkFate::Dropped;
        bool kept = keeps[edge.triangles[0]] || keeps[edge.triangles[1]];
        for (std::size_t earlier = number - 1; !kept && isSame(earlier); --earlier)
            kept = keeps[edges[earlier].triangles[0]] || keeps[edges[earlier].triangles[1]];
        if ((!kept && !withCulled) || !vertices.cut(edge.vertices[0], edge.vertices[1], segment))
            return MarkFate::Dropped;
        return kept ? MarkFate::Kept : MarkFate::Culled;
    });
}

template <class Mark>
Marks<Mark> joinBatches(const Marks<Batch<Mark>>& batches) {
    const auto join = [](const Batches<Mark>& list) {
        std::vector<Mark> marks;
        marks.reserve(markCount(list));
        for (const Batch<Mark>& batch : list)
            marks.insert(marks.end(), batch.marks.begin(), batch.marks.end());
        return marks;
    };
    return {join(batches.kept), join(batches.culled)};
}

} // namespace

Marks<Batch<Segment>> wireSegmentBatches(const WireJob& job, bool withCulled) {
    if (job.indices && job.primitive == Primitive::Points)
        return {};
    const WireVertices vertices(job);
    if (!job.indices)
        return edgeSegments(job, vertices, job.mesh->edges(), withCulled);
    if (job.primitive == Primitive::Triangles)
        return edgeSegments(job, vertices, findEdges(*job.indices, job.mesh->vertexCount()), withCulled);
    return lineSegments(vertices, *job.indices, job.primitive == Primitive::Lines ? 2 : 1);
}

Marks<Batch<Dot>> wireDotBatches(const WireJob& job, bool withCulled) {
    const WireVertices vertices(job);
    const std::size_t count = job.mesh->vertexCount();
    std::vector<std::atomic<bool>> inKept(count), inCulled(count);
    if (drawsTriangles(job) && (job.indices || job.cull != Cull::None)) {
        judgeTriangles(job, vertices, [&](std::size_t, const Index* corners, bool kept) {
            std::atomic<bool>* const flags = (kept ? inKept : inCulled).data();
            for (int corner = 0; corner < 3; ++corner)
                flags[corners[corner]].store(true, std::memory_order_relaxed);
        });
    }
    if (job.indices) { // those that make no triangle
        for (const Index vertex :
             job.indices->subspan(drawsTriangles(job) ? job.indices->size() / 3 * 3 : 0)) {
            if (!inCulled[vertex])
                inKept[vertex].store(true, std::memory_order_relaxed);
        }
    }
    return gatherMarks<Dot>(count, [&](std::size_t vertex, Dot& dot) {
        dot = {vertices.screen(Index(vertex)), Index(vertex)};
        if (!vertices.inside(dot.vertex))
            return MarkFate::Dropped;
        if (inKept[vertex] || (!inCulled[vertex] && !job.indices))
            return MarkFate::Kept;
        return withCulled && inCulled[vertex] ? MarkFate::Culled : MarkFate::Dropped;
    });
}

Marks<Segment> wireSegments(const WireJob& job, bool withCulled) {
    return joinBatches(wireSegmentBatches(job, withCulled));
}

Marks<Dot> wireDots(const WireJob& job, bool withCulled) {
    return joinBatches(wireDotBatches(job, withCulled));
}

} // namespace pipelens
