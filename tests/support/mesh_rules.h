// What every mesh that a reader returns has to satisfy. Shared by the tests and the fuzzer.
#pragma once

#include "core/mesh/mesh.h"

#include <algorithm>
#include <string>

namespace pipelens::test {

/// Positive when the faces run counter-clockwise from outside.
inline double enclosedVolume(const MeshData& mesh) {
    double volume = 0;
    for (std::size_t face = 0; face < mesh.faceCount(); ++face)
        volume += glm::dot(newellNormal(mesh, face), faceCentre(mesh, face)) / 6;
    return volume;
}

/// The first rule that the mesh breaks, or nothing.
inline std::string brokenMeshRule(const Mesh& mesh) {
    const MeshData& data = mesh.data();
    const auto fits = [](const auto& list, std::size_t count) {
        return list.empty() || list.size() == count;
    };
    const auto finite = [](const auto& list) {
        return std::ranges::all_of(list,
                                   [](const auto& v) { return !glm::any(glm::isnan(v) || glm::isinf(v)); });
    };
    const auto below = [](const auto& list, std::size_t count) {
        return std::ranges::all_of(list, [&](Index number) { return number < count; });
    };
    if (!fits(data.vertexColors, mesh.vertexCount()) || !fits(data.vertexNormals, mesh.vertexCount()) ||
        !fits(data.vertexUvs, mesh.vertexCount()) || !fits(data.faceColors, mesh.faceCount()) ||
        !fits(data.faceTextures, mesh.faceCount()) || !fits(data.cornerUvs, data.corners.size()))
        return "an optional list has the wrong length";
    if (!finite(*mesh.positions()) || !finite(data.vertexNormals) || !finite(data.vertexUvs) ||
        !finite(data.cornerUvs))
        return "a number is not finite";
    if (data.faceStarts.back() != data.corners.size() || !below(data.corners, mesh.vertexCount()))
        return "a corner is out of range";
    for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
        if (data.faceStarts[face + 1] < data.faceStarts[face] + 3)
            return "a face has fewer than three corners";
    }
    for (const Index texture : data.faceTextures) {
        if (texture != noIndex && (texture >= data.textures.size() || !data.textures[texture]))
            return "a face has a texture that does not exist";
    }
    if (mesh.indices()->size() != 3 * mesh.triangleCount() || !below(*mesh.indices(), mesh.vertexCount()))
        return "the triangles do not match the faces";
    return {};
}

} // namespace pipelens::test
