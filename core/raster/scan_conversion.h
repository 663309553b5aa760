// Which pixels a triangle, a line or a point covers. As in OpenGL's window coordinates, y runs up here.
//
// Corners are rounded to 1/256 of a pixel, so that all that follows is exact. The edge function
//     E(p) = (b.x − a.x)·(p.y − a.y) − (b.y − a.y)·(p.x − a.x)
// is positive to the left of the edge a → b, so a counter-clockwise triangle covers the pixel centres where
// all three are positive. A centre exactly on an edge needs a fill rule: it belongs to the triangle on its
// right or, if the edge is level, above it. Two triangles that share an edge then cover it exactly once.
#pragma once

#include "core/math/vectors.h"
#include "core/raster/lanes.h"

#include <algorithm>

namespace pipelens::raster {

constexpr int subpixelBits = 8;
constexpr int subpixels = 1 << subpixelBits;

/// In 1/256 of a pixel, from the centre of pixel (0, 0).
struct GridPoint {
    std::int32_t x, y;
};
using GridTriangle = std::array<GridPoint, 3>;

inline GridPoint snapped(float x, float y) {
    return {std::int32_t(std::lrint((x - 0.5F) * subpixels)),
            std::int32_t(std::lrint((y - 0.5F) * subpixels))};
}

/// The pixels left ≤ x < right, bottom ≤ y < top.
struct PixelBox {
    int left, bottom, right, top;

    [[nodiscard]] bool empty() const { return left >= right || bottom >= top; }
    [[nodiscard]] PixelBox within(const PixelBox& other) const {
        return {std::max(left, other.left), std::max(bottom, other.bottom), std::min(right, other.right),
                std::min(top, other.top)};
    }
};

/// The pixel centres among the corners, or within `margin` grid units of them.
inline PixelBox boxAround(const GridTriangle& corners, int margin = 0) {
    const auto& [a, b, c] = corners;
    const auto nextCentre = [](int position) { return (position + subpixels - 1) >> subpixelBits; };
    return {nextCentre(std::min(std::min(a.x, b.x), c.x) - margin),
            nextCentre(std::min(std::min(a.y, b.y), c.y) - margin),
            nextCentre(std::max(std::max(a.x, b.x), c.x) + margin),
            nextCentre(std::max(std::max(a.y, b.y), c.y) + margin)};
}

/// Positive when the corners run counter-clockwise.
inline std::int64_t twiceArea(const GridTriangle& corners) {
    const auto& [a, b, c] = corners;
    return std::int64_t(b.x - a.x) * (c.y - a.y) - std::int64_t(b.y - a.y) * (c.x - a.x);
}

/// E at a box's first pixel, less one where the fill rule leaves the edge out, so that inside is E ≥ 0.
struct EdgeFunction {
    EdgeFunction(GridPoint a, GridPoint b, const PixelBox& box) {
        const std::int64_t dx = b.x - a.x;
        const std::int64_t dy = b.y - a.y;
        // Of a counter-clockwise triangle, the left edges run down and the bottom edge runs right.
        const bool ownsCentresOnIt = 2 * dy - (dx > 0) < 0;
        value = dx * (box.bottom * subpixels - a.y) - dy * (box.left * subpixels - a.x) - !ownsCentresOnIt;
        perColumn = -dy * subpixels;
        perRow = dx * subpixels;
    }

    std::int64_t value, perColumn, perRow;
};

inline std::array<EdgeFunction, 3> edgeFunctions(GridTriangle corners, const PixelBox& box) {
    if (twiceArea(corners) < 0)
        std::swap(corners[1], corners[2]);
    const auto& [a, b, c] = corners;
    return {EdgeFunction(a, b, box), EdgeFunction(b, c, box), EdgeFunction(c, a, box)};
}

/// Calls `visit(y, begin, end)` with the pixels that a triangle covers in each row of `box`, which must lie
/// within boxAround(corners). E is linear along a row, so one division finds where it changes sign.
template <class Visit>
void forEachSpan(const GridTriangle& corners, const PixelBox& box, Visit visit) {
    auto edges = edgeFunctions(corners, box);
    for (int y = box.bottom; y < box.top; ++y) {
        std::int64_t begin = 0;
        std::int64_t end = box.right - box.left;
        for (EdgeFunction& edge : edges) {
            if (edge.perColumn > 0)
                begin = std::max(begin, (edge.perColumn - 1 - edge.value) / edge.perColumn);
            else if (edge.perColumn < 0)
                end = std::min(end, (edge.value - edge.perColumn) / -edge.perColumn);
            edge.value += edge.perRow;
        }
        if (begin < end)
            visit(y, box.left + int(begin), box.left + int(end));
    }
}

// The functions below call `visit(x, y, mask)` for the pixels from (x, y) rightwards, one in each lane.

template <class Visit>
void coverSpan(int y, int begin, int end, Visit& visit) {
    for (int x = begin; x < end; x += lanes::count)
        visit(x, y, lanes::number < end - x);
}

/// For a triangle so small that E fits in 32 bits, it is quicker to try every pixel of its box.
template <class Visit>
void coverSmallTriangle(const GridTriangle& corners, const PixelBox& box, Visit& visit) {
    const auto edges = edgeFunctions(corners, box);
    for (int x = box.left; x < box.right; x += lanes::count) {
        const lanes::Ints column = lanes::number + (x - box.left);
        const auto atBottom = [&](const EdgeFunction& edge) {
            return int(edge.value) + column * int(edge.perColumn);
        };
        lanes::Ints first = atBottom(edges[0]);
        lanes::Ints second = atBottom(edges[1]);
        lanes::Ints third = atBottom(edges[2]);
        for (int y = box.bottom; y < box.top; ++y) {
            const lanes::Mask inside = (first | second | third) >= 0;
            if (lanes::any(inside))
                visit(x, y, inside);
            first += int(edges[0].perRow);
            second += int(edges[1].perRow);
            third += int(edges[2].perRow);
        }
    }
}

/// `limits` must be as wide as the picture.
template <class Visit>
void coverTriangle(const GridTriangle& corners, const PixelBox& limits, Visit& visit) {
    const PixelBox box = boxAround(corners);
    if (box.right - box.left <= 16 && box.top - box.bottom <= 64)
        coverSmallTriangle(corners, box.within(limits), visit);
    else
        forEachSpan(corners, box.within(limits),
                    [&](int y, int begin, int end) { coverSpan(y, begin, end, visit); });
}

template <class Visit>
void coverBox(const PixelBox& box, Visit& visit) {
    for (int y = box.bottom; y < box.top; ++y)
        coverSpan(y, box.left, box.right, visit);
}

/// OpenGL's diamond-exit rule: a line covers a pixel if it leaves the diamond |dx| + |dy| < ½ around its
/// centre. That is one pixel for each step along its longer axis, and lines that meet share none.
template <class Visit>
void coverLine(Vec2 from, Vec2 to, int width, const PixelBox& limits, Visit& visit) {
    const int along = std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? 0 : 1;
    const int across = 1 - along;
    if (to[along] == from[along])
        return;
    const bool forwards = to[along] > from[along];
    // The first pixel whose diamond the line has not yet left at this point.
    const auto notYetLeft = [&](const Vec2& point) {
        const Vec2 offset = point - glm::floor(point) - 0.5;
        const bool inDiamond = std::abs(offset.x) + std::abs(offset.y) < 0.5;
        const bool past = !inDiamond && (offset[along] > 0) == forwards;
        return int(std::floor(point[along])) + (past ? (forwards ? 1 : -1) : 0);
    };
    int begin = forwards ? notYetLeft(from) : notYetLeft(to) + 1;
    int end = forwards ? notYetLeft(to) : notYetLeft(from) + 1;

    const double slope = (to[across] - from[across]) / (to[along] - from[along]);
    if (along == 1) {
        begin = std::max(begin, limits.bottom);
        end = std::min(end, limits.top);
    } else if (slope != 0) {
        const auto columnAt = [&](int y) { return std::clamp(from.x + (y - from.y) / slope, -1e6, 1e6); };
        const auto [first, last] =
            std::minmax({columnAt(limits.bottom - width), columnAt(limits.top + width)});
        begin = std::max(begin, int(first) - 1);
        end = std::min(end, int(last) + 2);
    }
    for (int step = begin; step < end; ++step) {
        const int side =
            int(std::ceil(from[across] + (step + 0.5 - from[along]) * slope - (width + 1) / 2.0));
        const PixelBox dash = along == 0 ? PixelBox{step, side, step + 1, side + width}
                                         : PixelBox{side, step, side + width, step + 1};
        coverBox(dash.within(limits), visit);
    }
}

} // namespace pipelens::raster
