// Sutherland and Hodgman's clipping: the polygon is cut by one plane after another. An edge whose ends are at
// distances d₀ ≥ 0 and d₁ < 0 from a plane meets it at t = d₀ / (d₀ − d₁).
#include "core/raster/figure.h"

namespace pipelens::raster {
namespace {

struct ClipCorner {
    Projection::Point point;
    Vec3f weights;
};

struct ClipPolygon {
    std::size_t count = 0;
    std::array<ClipCorner, std::tuple_size_v<decltype(ClippedPrimitive::corners)>> corners;

    void add(const ClipCorner& corner) {
        if (count < corners.size()) // rounding can make a sliver cross a plane more than twice
            corners[count++] = corner;
    }
};

/// Always measured from the end nearer the plane, which keeps the most digits. It also gives two triangles
/// that share the edge the very same point, whichever way round they have it.
ClipCorner planeCrossing(const ClipCorner& inside, float insideDistance, const ClipCorner& outside,
                         float outsideDistance) {
    const bool fromInside = insideDistance < -outsideDistance;
    const ClipCorner& from = fromInside ? inside : outside;
    const ClipCorner& to = fromInside ? outside : inside;
    const float t = (fromInside ? insideDistance : -outsideDistance) / (insideDistance - outsideDistance);
    const auto between = [t](const auto& start, const auto& end) { return start + t * (end - start); };
    return {{between(from.point.clip, to.point.clip), between(from.point.cut, to.point.cut)},
            between(from.weights, to.weights)};
}

/// A line is a polygon that is not closed.
ClipPolygon insidePlane(const ClipPolygon& polygon, bool closed, const Projection& projection, int plane) {
    ClipPolygon kept;
    for (std::size_t corner = 0; corner < polygon.count; ++corner) {
        const ClipCorner& here = polygon.corners[corner];
        const ClipCorner& next = polygon.corners[(corner + 1) % polygon.count];
        const float hereDistance = projection.distance(here.point, plane);
        const float nextDistance = projection.distance(next.point, plane);
        if (hereDistance >= 0)
            kept.add(here);
        if ((hereDistance >= 0) != (nextDistance >= 0) && (closed || corner + 1 < polygon.count))
            kept.add(hereDistance >= 0 ? planeCrossing(here, hereDistance, next, nextDistance)
                                       : planeCrossing(next, nextDistance, here, hereDistance));
    }
    return kept;
}

} // namespace

ClippedPrimitive clipPrimitive(const PreparedCall& prepared, const std::array<Index, 3>& vertices) {
    const Projection& projection = prepared.projection;
    ClipPolygon polygon;
    Vec3f w(0);
    unsigned crossed = 0;
    for (int corner = 0; corner < int(prepared.corners); ++corner) {
        polygon.add({projection.project((*prepared.call.positions)[vertices[corner]]), glm::mat3(1)[corner]});
        w[corner] = polygon.corners[corner].point.clip.w;
        crossed |= prepared.vertices->outcodes[vertices[corner]];
    }
    for (int turn = 0; turn < Projection::planeCount; ++turn) {
        const int plane = turn < 4 ? turn ^ 1 : turn; // right before left and top before bottom, as in Mesa
        if ((crossed >> plane & 1) != 0)
            polygon = insidePlane(polygon, prepared.corners == 3, projection, plane);
    }

    ClippedPrimitive clipped;
    for (const ClipCorner& corner : std::span(polygon.corners.data(), polygon.count)) {
        WindowPoint window = projection.toWindow(corner.point.clip);
        if (!(window.inverseW > 0) || !isFinite(Vec4(window.x, window.y, window.depth, window.inverseW)))
            continue;
        // Rounding may leave a corner just outside.
        window.x = std::clamp(window.x, 0.0F, float(projection.size.x));
        window.y = std::clamp(window.y, 0.0F, float(projection.size.y));
        clipped.corners[clipped.count++] = {window, corner.weights, corner.weights * w * window.inverseW};
    }
    return clipped;
}

} // namespace pipelens::raster
