// A picture as a list of draw calls: everything that OpenGL, or the CPU rasteriser, needs to fill it.
#pragma once

#include "core/mesh/mesh.h"
#include "core/scene/render_state.h"

#include <optional>

namespace pipelens {

/// Lighting is ambient + (1 − ambient)·|n·l| in view space, so that both sides of a face are lit.
constexpr float ambientLight = 0.45F;
inline const Vec3f towardsLight = glm::normalize(Vec3f(-0.25F, 0.45F, 1));

struct DrawCall {
    int object = -1; ///< in the scene, or −1 for guides

    Buffer<Vec3f> positions;
    Buffer<Vec3f> normals; ///< only for smooth lighting; flat lighting uses each triangle's own plane
    Buffer<Rgba> colors;   ///< may be null, which is white
    Buffer<Vec2f> uvs;     ///< only with a texture
    Buffer<Index> indices; ///< may be null, which is the vertices in order
    std::size_t first = 0; ///< the part of the index list that is drawn
    std::size_t count = 0;
    Primitive primitive = Primitive::Triangles;
    float pointSize = 1; ///< the side of a point's square, in pixels; lines are one pixel wide

    Mat4 clipFromModel{1}; ///< into OpenGL's clip space, where inside is −w ≤ x, y, z ≤ w
    Mat4 viewFromModel{1}; ///< only for flat lighting
    Mat3 normalMatrix{1};  ///< only for smooth lighting
    /// A second clip volume: only what this matrix, too, takes to −w ≤ x, y, z ≤ w is drawn. It lets an
    /// observer see what the camera's frustum cuts away.
    std::optional<Mat4> cutBy;

    Vec4f color{1}; ///< times the vertex colour, the texel's colour and the light. Alpha below 1 is glass.
    Lighting lighting = Lighting::None;
    TexturePtr texture;
    Filter filter = Filter::Mipmap;
    bool flipV = false;
    Interpolation interpolation = Interpolation::Perspective; ///< of colours and texture coordinates

    Cull cull = Cull::Back;
    bool depthTest =
        true; ///< less-or-equal. Glass is tested, blended over what is there, and writes no depth.
};

/// The result has premultiplied alpha. Only `DrawCall::color` has an alpha: vertices and texels are opaque.
struct RenderPass {
    Size size{1, 1};
    Rgba background;
    /// ReversedFloat stores 1 at the near plane and 0 at the far one. The renderer turns the matrices' z row
    /// into (w − z) / 2, in double precision, and keeps the greater depth.
    DepthFormat depthFormat = DepthFormat::Fixed24;
    ShaderSources shaders;
    std::vector<DrawCall> calls;
};

} // namespace pipelens
