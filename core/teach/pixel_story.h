// What happened at one pixel of the coarse grid, in the scene's own numbering.
#pragma once

#include "core/raster/inspect.h"
#include "core/scene/view_state.h"

namespace pipelens {

struct PixelStory {
    struct Event {
        Fragment fragment; ///< its triangle and vertices are the mesh's, however they were sorted or laid out
        std::optional<Index> face; ///< unset for points and lines
    };

    std::vector<Event> events; ///< the first `mostEvents`, in drawing order
    std::size_t fragmentCount = 0;
    Rgba finalColor;

    static constexpr std::size_t mostEvents = 64;
};

PixelStory pixelStory(const ScenePtr& scene, Size pixel);

} // namespace pipelens
