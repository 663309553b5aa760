// Three passes, each spread over the cores: vertices to the screen, triangles to a verdict, edges to
// segments. Almost every edge lies wholly inside or outside the clip volume, which its ends' outcodes tell.
// Only the rest go back to clip coordinates, to be cut there.
#include "core/pipeline/wireframe.h"

#include "core/base/parallel.h"
#include "core/base/quickly.h"
#include "core/mesh/edges.h"
#include "core/pipeline/clip_planes.h"
#include "core/pipeline/wire_batches.h"

#include <atomic>

namespace pipelens {
namespace {

constexpr std::size_t wireBatchSize = 256;
constexpr std::size_t wireSlice = 8 * wireBatchSize;

/// A job's vertices on the screen.
class WireVertices {
public:
    explicit WireVertices(const WireJob& job)
        : job_(job), positions_(job.mesh->data().positions),
          screen_(std::make_unique_for_overwrite<Vec2[]>(positions_.size())),
          outcodes_(std::make_unique_for_overwrite<std::uint16_t[]>(positions_.size())) {
        parallelFor(positions_.size(), wireSlice,
                    [this](std::size_t begin, std::size_t end) { runQuickly([&] { project(begin, end); }); });
    }

    [[nodiscard]] Vec2f screen(Index vertex) const { return screen_[vertex]; }
    [[nodiscard]] bool inside(Index vertex) const { return outcodes_[vertex] == 0; }

    /// Calls `visit(triangle, its vertices, whether it is kept)`, from several threads. A triangle of no area
    /// faces neither way, and is culled either way.
    template <class Visit>
    void judge(std::span<const Index> indices, Visit visit) const {
        parallelFor(indices.size() / 3, 4 * wireSlice, [&](std::size_t begin, std::size_t end) {
            const Vec2* const at = screen_.get();
            const Index* corners = &indices[3 * begin];
            const Visit tell = visit;
            if (job_.cull == Cull::None) {
                for (std::size_t triangle = begin; triangle < end; ++triangle, corners += 3)
                    tell(triangle, corners, true);
                return;
            }
            const bool keepsFront = job_.cull == Cull::Back;
            for (std::size_t triangle = begin; triangle < end; ++triangle, corners += 3) {
                const Vec2 u = at[corners[1]] - at[corners[0]], v = at[corners[2]] - at[corners[0]];
                const double area = u.y * v.x - u.x * v.y; // y runs down
                if (std::abs(area) > 1e-7) [[likely]]
                    tell(triangle, corners, std::signbit(area) != keepsFront);
                else
                    tell(triangle, corners, keepsExactly(corners[0], corners[1], corners[2]));
            }
        });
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

    [[nodiscard]] Vec4 clip(std::size_t vertex) const {
        return job_.clipFromModel * point(positions_[vertex]);
    }

    static Vec2 toScreen(const Vec2& ndc, const Vec2& size) {
        return Vec2(1 + ndc.x, 1 - ndc.y) * (size / 2.0);
    }

    void project(std::size_t begin, std::size_t end) {
        const Mat4 m = job_.clipFromModel;
        const Vec2 size = job_.size;
        const Vec3* const positions = &positions_[begin];
        Vec2* const screen = &screen_[begin];
        // No branches here, so that compilers use vector instructions.
        std::array<double, wireSlice> room; // positive inside the clip volume
        for (std::size_t vertex = 0; vertex < end - begin; ++vertex) {
            const Vec3& p = positions[vertex];
            const auto row = [&](int r) { return m[0][r] * p.x + m[1][r] * p.y + m[2][r] * p.z + m[3][r]; };
            const double x = row(0), y = row(1), z = row(2), w = row(3), shrink = 1 / w;
            screen[vertex] = toScreen({x * shrink, y * shrink}, size);
            const double largest = std::max(std::max(std::abs(x), std::abs(y)), std::abs(z));
            room[vertex] =
                w - largest + 0 * (screen[vertex].x + screen[vertex].y + z + w); // or NaN, like them
        }
        std::fill(&outcodes_[begin], outcodes_.get() + end, 0);
        for (std::size_t vertex = begin; vertex < end; ++vertex) {
            if (!(room[vertex - begin] > 0)) [[unlikely]]
                classify(vertex);
        }
        if (job_.cutBy) {
            for (std::size_t vertex = begin; vertex < end; ++vertex)
                outcodes_[vertex] |= outcode(*job_.cutBy * point(positions_[vertex])) << clipPlaneCount;
        }
    }

    void classify(std::size_t vertex) {
        const Vec4 at = clip(vertex);
        outcodes_[vertex] = outcode(at);
        if (at.w <= 0 || !isFinite(at) || !std::isfinite(screen_[vertex].x + screen_[vertex].y)) {
            outcodes_[vertex] |= notProjectable;
            screen_[vertex] = Vec2(std::numeric_limits<double>::quiet_NaN());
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
    std::unique_ptr<Vec2[]> screen_;
    std::unique_ptr<std::uint16_t[]> outcodes_; ///< the camera's six bits, then cutBy's
};

bool drawsTriangles(const WireJob& job) {
    return !job.indices || job.primitive == Primitive::Triangles;
}

std::span<const Index> trianglesOf(const WireJob& job) {
    return job.indices ? *job.indices : std::span(*job.mesh->indices());
}

/// The marks of the numbers below `count` that are `wanted(number)` and for which `make(number, mark)`
/// succeeds.
template <class Mark, class Wanted, class Make>
Batches<Mark> gatherMarks(std::size_t count, Wanted wanted, Make make) {
    Batches<Mark> batches(count / wireBatchSize + 1);
    parallelFor(count, wireSlice, [&](std::size_t begin, std::size_t end) {
        std::array<Mark, wireSlice> marks;
        Mark* next = marks.data();
        runQuickly([&] {
            forEachWanted(begin, end, wanted, [&next, make](std::size_t number) {
                if (make(number, *next))
                    ++next;
            });
            Batch<Mark>* batch = &batches[begin / wireBatchSize];
            for (Mark* first = marks.data(); first < next; first += wireBatchSize)
                *batch++ = makeBatch<Mark>({first, std::min(first + wireBatchSize, next)});
        });
    });
    std::erase_if(batches, [](const Batch<Mark>& batch) { return batch.marks.empty(); });
    return batches;
}

Batches<Segment> lineSegments(const WireVertices& vertices, std::span<const Index> indices,
                              std::size_t step) {
    return gatherMarks<Segment>(
        indices.size() < 2 ? 0 : (indices.size() - 2) / step + 1, [](std::size_t) { return true; },
        [&](std::size_t line, Segment& segment) {
            return vertices.cut(indices[step * line], indices[step * line + 1], segment);
        });
}

Marks<Batch<Segment>> edgeSegments(const WireJob& job, const WireVertices& vertices,
                                   std::span<const Edge> edges, bool withCulled) {
    const auto verdicts = std::make_unique_for_overwrite<bool[]>(trianglesOf(job).size() / 3);
    bool* const keeps = verdicts.get();
    vertices.judge(trianglesOf(job),
                   [keeps](std::size_t triangle, const Index*, bool kept) { keeps[triangle] = kept; });

    const auto isKept = [=](std::size_t entry) {
        return (int(keeps[edges[entry].triangles[0]]) | int(keeps[edges[entry].triangles[1]])) != 0;
    };
    // An edge of many triangles has several entries. The first kept one draws it, or else the first.
    const auto sameEdge = [=](std::size_t entry, std::size_t other) {
        return other < edges.size() && std::bit_cast<std::uint64_t>(edges[other].vertices) ==
                                           std::bit_cast<std::uint64_t>(edges[entry].vertices);
    };
    const auto anotherIsKept = [=](std::size_t entry, int direction) {
        for (std::size_t other = entry + direction; sameEdge(entry, other); other += direction) {
            if (isKept(other))
                return true;
        }
        return false;
    };
    const auto cut = [=, &vertices](std::size_t entry, Segment& segment) {
        return vertices.cut(edges[entry].vertices[0], edges[entry].vertices[1], segment);
    };

    Marks<Batch<Segment>> segments;
    segments.kept = gatherMarks<Segment>(edges.size(), isKept, [=](std::size_t entry, Segment& segment) {
        return !anotherIsKept(entry, -1) && cut(entry, segment);
    });
    if (withCulled && job.cull != Cull::None) {
        segments.culled =
            gatherMarks<Segment>(edges.size(), std::not_fn(isKept), [=](std::size_t entry, Segment& segment) {
                return !sameEdge(entry, entry - 1) && !anotherIsKept(entry, 1) && cut(entry, segment);
            });
    }
    return segments;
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
    return {lineSegments(vertices, *job.indices, job.primitive == Primitive::Lines ? 2 : 1), {}};
}

Marks<Batch<Dot>> wireDotBatches(const WireJob& job, bool withCulled) {
    const WireVertices vertices(job);
    const std::size_t count = job.mesh->vertexCount();
    std::vector<std::atomic<bool>> inKept(count), inCulled(count);
    if (drawsTriangles(job) && (job.indices || job.cull != Cull::None)) {
        const std::array flags{inCulled.data(), inKept.data()};
        vertices.judge(trianglesOf(job), [flags](std::size_t, const Index* corners, bool kept) {
            std::atomic<bool>* const mine = flags[std::size_t(kept)];
            for (const Index vertex : {corners[0], corners[1], corners[2]})
                mine[vertex].store(true, std::memory_order_relaxed);
        });
    }
    if (job.indices) { // those that make no triangle
        for (const Index vertex :
             job.indices->subspan(drawsTriangles(job) ? job.indices->size() / 3 * 3 : 0)) {
            if (!inCulled[vertex])
                inKept[vertex].store(true, std::memory_order_relaxed);
        }
    }
    const bool withUnused = !job.indices;
    const auto isKept = [&](std::size_t vertex) {
        return inKept[vertex] || (withUnused && !inCulled[vertex]);
    };
    const auto isCulled = [&](std::size_t vertex) { return inCulled[vertex] && !inKept[vertex]; };
    const auto place = [&](std::size_t vertex, Dot& dot) {
        dot = {vertices.screen(Index(vertex)), Index(vertex)};
        return vertices.inside(dot.vertex);
    };
    return {gatherMarks<Dot>(count, isKept, place),
            gatherMarks<Dot>(withCulled ? count : 0, isCulled, place)};
}

Marks<Segment> wireSegments(const WireJob& job, bool withCulled) {
    return joinBatches(wireSegmentBatches(job, withCulled));
}

Marks<Dot> wireDots(const WireJob& job, bool withCulled) {
    return joinBatches(wireDotBatches(job, withCulled));
}

} // namespace pipelens
