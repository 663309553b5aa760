// Input past these is refused, with a message that names the limit.
#pragma once

#include <cstdint>

namespace pipelens::limits {

constexpr std::int64_t meshFileBytes = std::int64_t(2) << 30;
constexpr std::int64_t sceneFileBytes = std::int64_t(64) << 20;
constexpr std::int64_t triangles = 20'000'000;
constexpr int objects = 1000;
constexpr int textureLongSide = 16384;
constexpr int textureShortSide = 8192;
constexpr int exportSide = 16384;

} // namespace pipelens::limits
