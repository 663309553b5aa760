// A traced vertex, looked up by stage.
#pragma once

#include "core/pipeline/chain.h"

namespace pipelens {

constexpr int coordinateCount(Stage stage) {
    return stage == Stage::Clip ? 4 : 3;
}

/// Unset where w ≤ 0 leaves the vertex without a place.
inline std::optional<Vec4> valueAt(const VertexTrace& trace, Stage stage) {
    if (stage <= Stage::Clip)
        return std::array{trace.model, trace.world, trace.view, trace.clip}[std::size_t(stage)];
    const std::optional<Vec3>& place = stage == Stage::Ndc ? trace.ndc : trace.screen;
    return place ? std::optional(point(*place)) : std::nullopt;
}

} // namespace pipelens
