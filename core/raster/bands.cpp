#include "core/raster/bands.h"

#include "core/base/parallel.h"
#include "core/base/quickly.h"

namespace pipelens::raster {

std::vector<PreparedCall> prepareCalls(const RenderPass& pass, int supersampling) {
    std::vector<PreparedCall> calls;
    calls.reserve(pass.calls.size());
    for (const DrawCall& call : pass.calls)
        calls.emplace_back(call, pass, supersampling, calls.empty() ? nullptr : &calls.back());
    return calls;
}

Bands::Bands(const RenderPass& pass, int supersampling)
    : size_(pass.size * supersampling), calls_(prepareCalls(pass, supersampling)) {
    for (const PreparedCall& prepared : calls_) {
        const std::size_t length = std::max<std::size_t>(4096, prepared.primitiveCount / 32);
        for (std::size_t begin = 0; begin < prepared.primitiveCount; begin += length)
            batches_.push_back(
                {&prepared, Index(begin), Index(std::min(prepared.primitiveCount, begin + length)), {}});
    }
    parallelTasks(batches_.size(), [this](std::size_t batch) { runQuickly([&] { list(batches_[batch]); }); });
}

void Bands::list(Batch& batch) const {
    batch.byBand.resize(count());
    const PreparedCall& prepared = *batch.prepared;
    for (Index primitive = batch.begin; primitive < batch.end; ++primitive) {
        int bottom = size_.y;
        int top = 0;
        forEachFigure(prepared, primitive, [&](const Figure& figure) {
            // Most triangles of a fine mesh end here: there is no pixel centre in their box.
            const PixelBox box = boxAround(figure.grid, prepared.reach);
            if (!box.empty()) {
                bottom = std::min(bottom, box.bottom);
                top = std::max(top, box.top);
            }
        });
        if (top > 0) {
            for (int band = std::max(bottom, 0) / rowsEach; band * rowsEach < std::min(top, size_.y); ++band)
                batch.byBand[band].push_back(primitive);
        }
    }
}

bool Bands::isEmpty(std::size_t band) const {
    return std::ranges::all_of(batches_, [band](const Batch& batch) { return batch.byBand[band].empty(); });
}

} // namespace pipelens::raster
