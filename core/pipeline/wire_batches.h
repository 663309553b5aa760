// The wireframe's marks in the batches in which the threads make them. Drawing needs no more than that, and
// joining a million marks into one list takes as long as making them.
#pragma once

#include "core/pipeline/wireframe.h"

#include <bit>

namespace pipelens {

/// Never empty.
template <class Mark>
struct Batch {
    std::vector<Mark> marks;
    Vec2f min, max; ///< the box round them
};

template <class Mark>
using Batches = std::vector<Batch<Mark>>;

Marks<Batch<Segment>> wireSegmentBatches(const WireJob& job, bool withCulled);
Marks<Batch<Dot>> wireDotBatches(const WireJob& job, bool withCulled);

inline Segment endsOf(const Segment& segment) {
    return segment;
}

inline Segment endsOf(const Dot& dot) {
    return {dot.at, dot.at};
}

/// The least and greatest of both ends side by side, so that one instruction compares all four numbers.
struct EndsRange {
    using Lanes = std::array<float, 4>;
    Lanes low, high;

    void add(const Lanes& ends) {
#pragma GCC unroll 1
        for (int lane = 0; lane < 4; ++lane) {
            low[lane] = low[lane] < ends[lane] ? low[lane] : ends[lane];
            high[lane] = high[lane] > ends[lane] ? high[lane] : ends[lane];
        }
    }
};

/// Takes at least one mark.
template <class Mark>
Batch<Mark> makeBatch(std::span<const Mark> marks) {
    const auto ends = [&](std::size_t mark) { return std::bit_cast<EndsRange::Lanes>(endsOf(marks[mark])); };
    // From the front and the back at once, so that a comparison need not wait for the one before.
    EndsRange range{ends(0), ends(0)}, fromBack = range;
    for (std::size_t mark = 0, last = marks.size() - 1; 2 * mark <= last; ++mark) {
        range.add(ends(mark));
        fromBack.add(ends(last - mark));
    }
    range.add(fromBack.low);
    range.add(fromBack.high);
    const auto& [low, high] = range;
    return {{marks.begin(), marks.end()},
            {std::min(low[0], low[2]), std::min(low[1], low[3])},
            {std::max(high[0], high[2]), std::max(high[1], high[3])}};
}

/// `if (wanted(n)) visit(n)` for each n from `begin` up to `end`. Where the answers have no pattern, that
/// branch would often be mispredicted, so they are first collected as bits.
template <class Wanted, class Visit>
void forEachWanted(std::size_t begin, std::size_t end, Wanted wanted, Visit visit) {
    for (std::size_t first = begin; first < end; first += 64) {
        std::uint64_t bits = 0;
        const std::size_t last = std::min(first + 64, end);
        for (std::size_t number = first; number < last; ++number)
            bits = bits >> 1 | std::uint64_t(wanted(number)) << 63;
        for (bits >>= first + 64 - last; bits != 0; bits &= bits - 1)
            visit(first + std::countr_zero(bits));
    }
}

template <class Mark>
std::size_t markCount(const Batches<Mark>& batches) {
    std::size_t count = 0;
    for (const Batch<Mark>& batch : batches)
        count += batch.marks.size();
    return count;
}

/// The diagonal of the box round the marks, of which there is at least one.
template <class Mark>
Segment boxOf(const Batches<Mark>& batches) {
    Segment box{batches.front().min, batches.front().max};
    for (const Batch<Mark>& batch : batches)
        box = {glm::min(box.from, batch.min), glm::max(box.to, batch.max)};
    return box;
}

/// A few hundred marks from all over the list, to estimate from.
template <class Mark>
std::vector<Mark> sampleOf(const Batches<Mark>& batches) {
    const double step = std::max(1.0, double(markCount(batches)) / 618.034); // out of step with any grid
    std::vector<Mark> sample;
    double next = 0;
    for (const Batch<Mark>& batch : batches) {
        while (next < double(batch.marks.size())) {
            sample.push_back(batch.marks[std::size_t(next)]);
            next += step;
        }
        next -= double(batch.marks.size());
    }
    return sample;
}

} // namespace pipelens
