// Gives equal positions one vertex number, in order of first appearance: a hash table with linear probing.
#pragma once

#include "core/mesh/mesh.h"

namespace pipelens {

class Welder {
public:
    explicit Welder(std::size_t expectedVertices);

    /// Appends each point's vertex number to `corners`. A few hundred points a call are fastest.
    void add(std::span<const Vec3> points, std::vector<Index>& corners);

    std::vector<Vec3> takePositions() { return std::move(positions_); }

private:
    void makeRoomFor(std::size_t vertices);
    Index& slotOf(const Vec3& position, std::uint64_t hash);

    std::vector<Vec3> positions_;
    std::vector<Index> slots_;
    std::vector<std::uint64_t> hashes_;
    int shift_ = 0;
};

} // namespace pipelens
