// How a reader gives up from deep inside a file. readMesh() returns the refusal as a Problem: none gets past
// it.
#pragma once

#include "core/base/limits.h"
#include "core/base/result.h"
#include "core/math/vectors.h"

#include <cstdint>
#include <exception>
#include <string_view>

namespace pipelens {

struct Refusal : std::exception {
    explicit Refusal(Problem reason) : problem(std::move(reason)) {}
    Problem problem;
};

[[noreturn]] void refuse(const Text& cause, const Text& place = {});

Text placeAtByte(std::size_t offset);

/// A piece of a file, made short and printable for a message.
std::string excerpt(std::string_view words);

constexpr std::int64_t mostVertices = 3 * limits::triangles;

[[noreturn]] void refuseMeshSize(std::uint64_t triangles, const Text& place);

/// Refuses a mesh past the limits.
inline void checkMeshSize(std::uint64_t vertices, std::uint64_t triangles, const Text& place = {}) {
    if (vertices > mostVertices || triangles > limits::triangles)
        refuseMeshSize(triangles, place);
}

/// Cheap enough for every face: it makes no Text until it refuses.
inline void checkTriangleCount(std::uint64_t triangles) {
    if (triangles > limits::triangles)
        refuseMeshSize(triangles, {});
}

/// False for NaN, and for sizes that would overflow the GPU's floats.
inline bool isUsable(const Vec3& v) {
    constexpr double largest = 1e30;
    return std::abs(v.x) <= largest && std::abs(v.y) <= largest && std::abs(v.z) <= largest;
}

/// A normal, colour or texture coordinate is not worth refusing a file for.
inline Vec3 usableOrZero(const Vec3& v) {
    return isUsable(v) ? v : Vec3(0);
}

/// The causes that several formats share.
namespace causes {

Text endsEarly();
Text dataLeftOver();
Text unusablePosition();
Text noSuchVertex(double number, std::size_t vertices);
Text impossibleLength(double length);
Text countPastFileSize(std::int64_t count);
Text unexpected(std::string_view word);

} // namespace causes

} // namespace pipelens
