// What a draw call's fields come to. OpenGL and the CPU rasteriser both read them through these.
#pragma once

#include "core/pipeline/draw_call.h"

#include <algorithm>

namespace pipelens {

inline bool isGlass(const DrawCall& call) {
    return call.color.a < 1;
}

inline bool isTextured(const DrawCall& call) {
    return call.texture && call.uvs;
}

/// Smooth lighting needs normals, and flat lighting a triangle.
inline Lighting lightingOf(const DrawCall& call) {
    if (call.lighting == Lighting::None || (call.lighting == Lighting::Smooth && call.normals))
        return call.lighting;
    return call.primitive == Primitive::Triangles ? Lighting::Flat : Lighting::None;
}

/// How many entries of the index list, or vertices, are drawn: `count`, as far as there are any.
inline std::size_t drawnCount(const DrawCall& call) {
    if (!call.positions)
        return 0;
    const std::size_t available = call.indices ? call.indices->size() : call.positions->size();
    return call.first < available ? std::min(call.count, available - call.first) : 0;
}

/// Only a normal's direction counts, so the matrix is scaled to suit floats.
inline glm::mat3 floatNormalMatrix(const DrawCall& call) {
    const Mat3& matrix = call.normalMatrix;
    const double size = std::max({glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2])});
    return size > 0 ? matrix / size : matrix;
}

/// Turns the z row into (w − z) / 2, so that z / w falls from 1 at the near plane to 0 at the far one.
inline Mat4 withReversedDepth(Mat4 clipFromModel) {
    for (int column = 0; column < 4; ++column)
        clipFromModel[column].z = (clipFromModel[column].w - clipFromModel[column].z) / 2;
    return clipFromModel;
}

inline Rgba premultiplied(Rgba color) {
    const double alpha = color.a / 255.0;
    return Rgba::of(color.rgb() * alpha, alpha);
}

} // namespace pipelens
