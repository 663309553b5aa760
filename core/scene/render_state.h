// The choices that OpenGL and the CPU rasteriser both honour.
#pragma once

#include <string>

namespace pipelens {

enum class Cull { Back, Front, None };
enum class Lighting { None, Flat, Smooth };
enum class Filter { Nearest, Bilinear, Mipmap };
enum class Interpolation { Perspective, Affine };
enum class Primitive { Triangles, Points, Lines, LineStrip };
enum class DepthFormat { Fixed24, Fixed16, Float, ReversedFloat };

/// A user's own shaders for the objects' draw calls. An empty one is the built-in shader.
struct ShaderSources {
    std::string vertex;
    std::string fragment;

    bool operator==(const ShaderSources&) const = default;
};

} // namespace pipelens
