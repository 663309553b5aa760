#include "core/io/mesh/welder.h"

#include "core/base/large_memory.h"
#include "core/base/limits.h"

#include <bit>

namespace pipelens {
namespace {

// A slot holds a vertex number and, above it, a few bits of its hash, which spare most comparisons.
constexpr Index vertexBits = (1U << 26) - 1;
static_assert(3 * limits::triangles < vertexBits);

Index hashBits(std::uint64_t hash) {
    return Index(hash) & ~vertexBits;
}

std::uint64_t hashOfPosition(const Vec3& position) {
    std::uint64_t hash = 0;
    for (int axis = 0; axis < 3; ++axis) {
        // Adding zero turns −0 into 0.
        hash ^= std::bit_cast<std::uint64_t>(position[axis] + 0.0);
        hash = (hash ^ (hash >> 29)) * 0x9E3779B97F4A7C15;
    }
    return hash;
}

} // namespace

Welder::Welder(std::size_t expectedVertices) {
    reserveLarge(positions_, expectedVertices + expectedVertices / 8);
    makeRoomFor(expectedVertices + 1);
}

void Welder::makeRoomFor(std::size_t vertices) {
    if (3 * vertices < 2 * slots_.size())
        return;
    const std::size_t size = std::bit_ceil(2 * vertices);
    slots_.clear();
    reserveLarge(slots_, size);
    slots_.resize(size, noIndex);
    shift_ = 64 - std::countr_zero(slots_.size());
    for (Index vertex = 0; vertex < positions_.size(); ++vertex) {
        const std::uint64_t hash = hashOfPosition(positions_[vertex]);
        slotOf(positions_[vertex], hash) = hashBits(hash) | vertex;
    }
}

inline Index& Welder::slotOf(const Vec3& position, std::uint64_t hash) {
    for (std::size_t place = hash >> shift_;; place = (place + 1) & (slots_.size() - 1)) {
        Index& slot = slots_[place];
        if (slot == noIndex ||
            ((slot & ~vertexBits) == hashBits(hash) && positions_[slot & vertexBits] == position))
            return slot;
    }
}

void Welder::add(std::span<const Vec3> points, std::vector<Index>& corners) {
    makeRoomFor(positions_.size() + points.size());
    // The table is larger than the cache. Asking for all the slots first lets their delays overlap.
    hashes_.resize(points.size());
    for (std::size_t point = 0; point < points.size(); ++point) {
        hashes_[point] = hashOfPosition(points[point]);
#ifdef __GNUC__
        __builtin_prefetch(&slots_[hashes_[point] >> shift_]);
#endif
    }
    for (std::size_t point = 0; point < points.size(); ++point) {
        Index& slot = slotOf(points[point], hashes_[point]);
        if (slot == noIndex) {
            slot = hashBits(hashes_[point]) | Index(positions_.size());
            positions_.push_back(points[point]);
        }
        corners.push_back(slot & vertexBits);
    }
}

} // namespace pipelens
