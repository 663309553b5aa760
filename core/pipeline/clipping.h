// Sutherland and Hodgman's method: cut a polygon by one plane after another, before the divide by w.
#pragma once

#include "core/pipeline/clip_planes.h"

#include <vector>

namespace pipelens {

/// The part of a polygon on the inner side of one plane. `Corner` is anything that can be mixed, and `clipOf`
/// gives its clip coordinates.
template <class Corner, class ClipOf>
std::vector<Corner> cutByPlane(const std::vector<Corner>& polygon, int plane, ClipOf clipOf) {
    std::vector<Corner> kept;
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const Corner& from = polygon[corner];
        const Corner& to = polygon[(corner + 1) % polygon.size()];
        const double first = planeDistance(clipOf(from), plane);
        const double second = planeDistance(clipOf(to), plane);
        if (first >= 0)
            kept.push_back(from);
        if ((first > 0 && second < 0) || (first < 0 && second > 0))
            kept.push_back(from + (to - from) * (first / (first - second)));
    }
    return kept;
}

/// The part of a polygon inside the clip volume.
template <class Corner, class ClipOf>
std::vector<Corner> cutByVolume(std::vector<Corner> polygon, ClipOf clipOf) {
    for (int plane = 0; plane < clipPlaneCount; ++plane)
        polygon = cutByPlane(polygon, plane, clipOf);
    return polygon;
}

} // namespace pipelens
