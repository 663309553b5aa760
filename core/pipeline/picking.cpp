// Shift clip space so that the picked point is at x = y = 0. A triangle then covers the point when the three
// cross products of its corners' (x, y) have one sign, and those products are its barycentric weights.
#include "core/pipeline/picking.h"

#include "core/base/parallel.h"
#include "core/pipeline/clip_planes.h"
#include "core/pipeline/submit.h"

#include <algorithm>
#include <mutex>

namespace pipelens {
namespace {

struct Hit {
    double depth = 2;
    std::size_t triangle = 0;
};

/// `ndc` is the picked point.
std::optional<Hit> nearestHit(const WireJob& job, Vec2 ndc) {
    const std::vector<Vec3>& positions = job.mesh->data().positions;
    const Vec4 wRow = rowOf(job.clipFromModel, 3);
    const Vec4 xRow = rowOf(job.clipFromModel, 0) - ndc.x * wRow;
    const Vec4 yRow = rowOf(job.clipFromModel, 1) - ndc.y * wRow;
    const std::span<const Index> indices = job.indices.value_or(*job.mesh->indices());

    std::optional<Hit> nearest;
    std::mutex mutex;
    parallelFor(indices.size() / 3, 1 << 15, [&](std::size_t begin, std::size_t end) {
        for (std::size_t triangle = begin; triangle < end; ++triangle) {
            const glm::dmat3x4 corners(point(positions[indices[3 * triangle]]),
                                       point(positions[indices[3 * triangle + 1]]),
                                       point(positions[indices[3 * triangle + 2]]));
            const Vec3 weights = glm::cross(xRow * corners, yRow * corners);
            const double sum = weights.x + weights.y + weights.z;
            if (sum == 0 || weights.x * sum < 0 || weights.y * sum < 0 || weights.z * sum < 0)
                continue;
            const Vec4 position = corners * (weights / sum);
            const Vec4 clip = job.clipFromModel * position;
            const bool culled = job.cull == (sum > 0 ? Cull::Front : Cull::Back);
            if (culled || outcode(clip) != 0 || (job.cutBy && outcode(*job.cutBy * position) != 0))
                continue;
            const std::scoped_lock lock(mutex);
            if (!nearest || clip.z / clip.w < nearest->depth)
                nearest = Hit{clip.z / clip.w, triangle};
        }
    });
    return nearest;
}

} // namespace

std::optional<Selection> pick(const Shot& shot, Vec2 at, double reach, bool seeThrough) {
    std::optional<Selection> picked;
    double depth = 2;
    for (const Shot::Placed& placed : shot.objects) {
        const Wires wires = wiresOf(shot, placed);
        const auto hit = nearestHit(wires.job, Vec2(2, -2) * at / shot.size + Vec2(-1, 1));
        if (hit && hit->depth < depth) {
            depth = hit->depth;
            picked = Selection{placed.object, {}, wires.job.mesh->faceOfTriangle(hit->triangle)};
        }
    }

    // A corner of the picked face wins over other vertices, which may well lie behind it.
    const std::optional<Selection> face = picked;
    double bestScore = 2 * reach;
    for (const Shot::Placed& placed : shot.objects) {
        const Wires wires = wiresOf(shot, placed);
        const auto corners = face && face->object == placed.object ? wires.job.mesh->data().face(*face->face)
                                                                   : std::span<const Index>();
        const Marks<Dot> dots = wireDots(wires.job, seeThrough);
        for (const auto* list : {&dots.kept, &dots.culled}) {
            for (const Dot& dot : *list) {
                const double distance = glm::distance(Vec2(dot.at), at);
                if (distance > reach)
                    continue;
                const bool isCorner = std::ranges::count(corners, dot.vertex) > 0;
                const double score = isCorner ? distance : distance + reach;
                if (score < bestScore && (isCorner || seeThrough || !face)) {
                    bestScore = score;
                    picked = Selection{placed.object, dot.vertex, isCorner ? face->face : std::nullopt};
                }
            }
        }
    }
    return picked;
}

} // namespace pipelens
