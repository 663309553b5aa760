// The picture is filled in bands of rows. A band's buffers fit in the processor's cache, and threads can fill
// different bands without waiting for each other. So each primitive is first listed under the bands it
// touches.
#pragma once

#include "core/raster/figure.h"

namespace pipelens::raster {

std::vector<PreparedCall> prepareCalls(const RenderPass& pass, int supersampling = 1);

class Bands {
public:
    static constexpr int rowsEach = 32;

    /// Projects, clips, culls and lists the whole pass, which has to outlive this.
    explicit Bands(const RenderPass& pass, int supersampling = 1);

    [[nodiscard]] std::size_t count() const { return (size_.y + rowsEach - 1) / rowsEach; }
    [[nodiscard]] PixelBox rows(std::size_t band) const {
        return {0, int(band) * rowsEach, size_.x, std::min(size_.y, int(band + 1) * rowsEach)};
    }
    [[nodiscard]] bool isEmpty(std::size_t band) const;

    /// Calls `visit(preparedCall, primitive, figure)` in drawing order, for what may touch the band.
    template <class Visit>
    void forEachFigureIn(std::size_t band, Visit visit) const {
        for (const Batch& batch : batches_) {
            for (const Index primitive : batch.byBand[band])
                forEachFigure(*batch.prepared, primitive,
                              [&](const Figure& figure) { visit(*batch.prepared, primitive, figure); });
        }
    }

private:
    /// A run of one call's primitives, which one thread lists.
    struct Batch {
        const PreparedCall* prepared;
        Index begin, end;
        std::vector<std::vector<Index>> byBand;
    };

    void list(Batch& batch) const;

    Size size_;
    std::vector<PreparedCall> calls_;
    std::vector<Batch> batches_;
};

} // namespace pipelens::raster
