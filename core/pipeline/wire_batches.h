// The wireframe's marks in the batches in which the threads make them. Drawing needs no more than that, and
// joining a million marks into one list takes as long as making them.
#pragma once

#include "core/pipeline/wireframe.h"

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

/// Takes at least one mark.
template <class Mark>
Batch<Mark> makeBatch(std::span<const Mark> marks) {
    // Both ends side by side, so that one instruction compares all four numbers.
    Vec4f low(std::numeric_limits<float>::infinity()), high = -low;
    for (const Mark& mark : marks) {
        const Vec4f ends(endsOf(mark).from, endsOf(mark).to);
        low = glm::min(low, ends);
        high = glm::max(high, ends);
    }
    return {{marks.begin(), marks.end()},
            {std::min(low.x, low.z), std::min(low.y, low.w)},
            {std::max(high.x, high.z), std::max(high.y, high.w)}};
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

/// Up to about a thousand marks from all over the list, to estimate from.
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
