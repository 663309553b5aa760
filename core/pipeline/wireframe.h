// The QPainter panel's own route from a mesh to the screen: project the vertices, decide which way each
// triangle faces, and clip the edges, all on the CPU.
#pragma once

#include "core/mesh/mesh.h"
#include "core/scene/render_state.h"

#include <optional>

namespace pipelens {

struct WireJob {
    MeshPtr mesh;
    Mat4 clipFromModel{1};     ///< takes the mesh's own double positions into OpenGL's clip space
    std::optional<Mat4> cutBy; ///< a second clip volume, as in DrawCall
    Vec2 size{1, 1};           ///< of the picture; results run from its top left corner, y down
    Cull cull = Cull::Back;    ///< an edge or vertex is culled when all the triangles that it belongs to are

    /// Unset: the polygons' edges. Otherwise these indices, read as `primitive` reads them: three sides for
    /// each triangle, a line for each pair, or one strip. Only triangles can be culled, and points have no
    /// edges.
    std::optional<std::span<const Index>> indices;
    Primitive primitive = Primitive::Triangles;
};

/// The same layout as a pair of points.
struct Segment {
    Vec2f from, to;
};

struct Dot {
    Vec2f at;
    Index vertex;
};

template <class Mark>
struct Marks {
    std::vector<Mark> kept;
    std::vector<Mark> culled; ///< filled only when asked for
};

/// Each edge once, cut to the clip volume before the divide.
Marks<Segment> wireSegments(const WireJob& job, bool withCulled);

/// The vertices inside the clip volume, in order. With `indices`, only those that they name. A vertex that no
/// triangle uses is never culled.
Marks<Dot> wireDots(const WireJob& job, bool withCulled);

} // namespace pipelens
