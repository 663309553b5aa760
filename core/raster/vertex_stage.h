// The vertex shader's work, and what follows it for a vertex inside the clip volume:
//     window = (clip.xy / w + 1) · size / 2,    depth = (clip.z / w + 1) / 2
#pragma once

#include "core/raster/call_rules.h"
#include "core/raster/scan_conversion.h"

namespace pipelens::raster {

/// A vertex after the divide by w, in pixels from the bottom left.
struct WindowPoint {
    float x, y, depth, inverseW;
};

/// The two clip volumes of a draw call, and the window that the first is mapped to.
struct Projection {
    glm::mat4 clipFromModel;
    std::optional<glm::mat4> cutFromModel;
    bool reversedDepth; ///< then inside is 0 ≤ z ≤ w, and z / w is the depth itself
    Size size;

    bool operator==(const Projection&) const = default;

    /// A vertex in the coordinates of both volumes. Without a second, it is at that one's centre.
    struct Point {
        Vec4f clip, cut;
    };
    static constexpr int planeCount = 12;

    [[nodiscard]] Point project(const Vec3f& position) const;
    /// Not negative on a plane's inner side.
    [[nodiscard]] float distance(const Point& point, int plane) const;
    [[nodiscard]] WindowPoint toWindow(const Vec4f& clip) const;
};

/// One entry a vertex. Only those inside, whose outcode is zero, have a place in the window.
struct ProjectedVertices {
    ProjectedVertices(const std::vector<Vec3f>& positions, const Projection& projection);

    std::unique_ptr<std::uint16_t[]> outcodes; ///< bit p is set outside plane p
    std::unique_ptr<WindowPoint[]> window;
    std::unique_ptr<GridPoint[]> grid;
};

/// A draw call with its vertices projected, and all else worked out that its primitives have in common.
struct PreparedCall {
    /// Takes over the vertices of the call before where they are the same, as for the parts of one mesh.
    PreparedCall(const DrawCall& source, const RenderPass& pass, int supersampling,
                 const PreparedCall* before);

    /// A line's second vertex, or a point's only one, is repeated to make three.
    [[nodiscard]] std::array<Index, 3> verticesOf(std::size_t primitive) const {
        const auto start = Index(call.first + primitive * stride);
        const std::array<Index, 3> entries{start, start + (corners > 1), start + corners - 1};
        if (indices == nullptr)
            return entries;
        return {indices[entries[0]], indices[entries[1]], indices[entries[2]]};
    }

    const DrawCall& call;
    Projection projection;
    std::shared_ptr<const ProjectedVertices> vertices;
    const Index* indices;
    Index corners; ///< of each primitive
    Index stride;  ///< from one primitive's first index to the next one's
    std::size_t primitiveCount = 0;

    int lineWidth;
    int reach; ///< how far a point or line spreads from its vertices, in grid units
    Lighting lighting;
    glm::mat3x4 normalMatrix; ///< padded, so that a column is one vector
};

} // namespace pipelens::raster
