// Primitive assembly: vertices are joined into triangles, lines or points, which are clipped and culled. What
// is left to fill is called a figure here. Clipping may cut one triangle into several.
#pragma once

#include "core/raster/vertex_stage.h"

namespace pipelens::raster {

/// A corner that clipping may have made.
struct ClippedCorner {
    WindowPoint window;
    Vec3f weights;       ///< of the primitive's three vertices, as they mix in clip space
    Vec3f screenWeights; ///< and as they mix on the screen
};

/// A convex polygon, a line or nothing. Each plane can add one corner.
struct ClippedPrimitive {
    std::array<ClippedCorner, 3 + Projection::planeCount> corners;
    int count = 0;
};

ClippedPrimitive clipPrimitive(const PreparedCall& prepared, const std::array<Index, 3>& vertices);

/// Lines and points repeat their last corner.
struct Figure {
    std::array<Index, 3> vertices; ///< of the whole primitive
    GridTriangle grid;
    std::array<const WindowPoint*, 3> window;
    const std::array<const ClippedCorner*, 3>* clipped = nullptr; ///< null when the primitive is whole

    /// A quantity at the figure's corners, given how to find it at a vertex.
    template <class AtVertex>
    [[nodiscard]] auto atCorners(Interpolation interpolation, AtVertex atVertex) const {
        const std::array values{atVertex(vertices[0]), atVertex(vertices[1]), atVertex(vertices[2])};
        return clipped == nullptr ? values : mixed(values, interpolation);
    }

    template <class Value>
    [[nodiscard]] std::array<Value, 3> mixed(const std::array<Value, 3>& atVertices,
                                             Interpolation interpolation) const {
        const auto at = [&](const ClippedCorner* corner) {
            const Vec3f& weights =
                interpolation == Interpolation::Affine ? corner->screenWeights : corner->weights;
            return atVertices[0] * weights[0] + atVertices[1] * weights[1] + atVertices[2] * weights[2];
        };
        return {at((*clipped)[0]), at((*clipped)[1]), at((*clipped)[2])};
    }
};

inline bool isCulled(const PreparedCall& prepared, const GridTriangle& grid) {
    if (prepared.corners < 3)
        return false;
    const std::int64_t area = twiceArea(grid);
    return area == 0 || prepared.call.cull == (area > 0 ? Cull::Front : Cull::Back);
}

template <class Visit>
void forEachClippedFigure(const PreparedCall& prepared, const std::array<Index, 3>& vertices, Visit& visit) {
    const ClippedPrimitive left = clipPrimitive(prepared, vertices);
    for (int last = int(prepared.corners) - 1; last < left.count; ++last) {
        const std::array corners{left.corners.data(), &left.corners[std::max(last - 1, 1)],
                                 &left.corners[last]};
        Figure figure{vertices, {}, {}, &corners};
        for (int corner = 0; corner < 3; ++corner) {
            figure.window[corner] = &corners[corner]->window;
            figure.grid[corner] = snapped(figure.window[corner]->x, figure.window[corner]->y);
        }
        if (!isCulled(prepared, figure.grid))
            visit(figure);
    }
}

/// Calls `visit(figure)` for what clipping and culling leave of a primitive.
template <class Visit>
void forEachFigure(const PreparedCall& prepared, std::size_t primitive, Visit visit) {
    const std::array<Index, 3> vertices = prepared.verticesOf(primitive);
    const Index a = vertices[0];
    const Index b = vertices[1];
    const Index c = vertices[2];
    const auto& [outcodes, window, grid] = *prepared.vertices;
    if ((outcodes[a] | outcodes[b] | outcodes[c]) == 0) [[likely]] {
        const Figure figure{{a, b, c}, {grid[a], grid[b], grid[c]}, {&window[a], &window[b], &window[c]}};
        if (!isCulled(prepared, figure.grid))
            visit(figure);
    } else if ((outcodes[a] & outcodes[b] & outcodes[c]) == 0) { // not all outside one plane
        forEachClippedFigure(prepared, vertices, visit);
    }
}

/// Calls `visit(x, y, mask)` for the figure's pixels in some rows of the picture.
template <class Visit>
void cover(const PreparedCall& prepared, const Figure& figure, const PixelBox& rows, Visit visit) {
    if (prepared.corners == 3) {
        coverTriangle(figure.grid, rows, visit);
    } else if (prepared.corners == 2) {
        const auto end = [&](int corner) {
            return Vec2(figure.grid[corner].x, figure.grid[corner].y) / double(subpixels) + 0.5;
        };
        coverLine(end(0), end(1), prepared.lineWidth, rows, visit);
    } else {
        coverBox(boxAround(figure.grid, prepared.reach).within(rows), visit);
    }
}

/// Calls `visit(column)` for the pixels of a mask that starts at `x`.
template <class Visit>
void forEachLane(int x, lanes::Mask mask, Visit visit) {
    for (int lane = 0; lane < lanes::count; ++lane) {
        if (lanes::each(mask)[lane] != 0)
            visit(x + lane);
    }
}

/// Calls `visit(x, y)` for the figure's pixels one by one.
template <class Visit>
void forEachPixel(const PreparedCall& prepared, const Figure& figure, const PixelBox& rows, Visit visit) {
    cover(prepared, figure, rows, [&](int x, int y, lanes::Mask covered) {
        forEachLane(x, covered, [&](int column) { visit(column, y); });
    });
}

} // namespace pipelens::raster
