// The base colour and texture of a glTF material.
#pragma once

#include "core/io/mesh/gltf_file.h"

namespace pipelens {

struct GltfPaint {
    std::optional<Vec3> factor; ///< in linear light; none for the default colour
    Index texture = noIndex;
    int uvSet = 0;
    /// From the file's coordinates, whose v = 0 is the top of the picture, to ours.
    Mat3 uvTransform{1, 0, 0, 0, -1, 0, 0, 1, 1};

    [[nodiscard]] Rgba color() const;
};

/// A primitive without a material has the number −1.
GltfPaint readGltfPaint(GltfFile& file, int material);

/// glTF's colours are amounts of light. A screen, like a texture, takes them in the sRGB encoding.
Rgba displayColor(const Vec3& linear);

} // namespace pipelens
