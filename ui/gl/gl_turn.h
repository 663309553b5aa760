#pragma once

#include <mutex>

namespace pipelens {

/// Hold this while using OpenGL, and wait for no other thread meanwhile. Mesa 22's llvmpipe looks through the
/// work of every context whenever one touches a buffer, and crashes if another thread is changing that work.
[[nodiscard]] inline std::unique_lock<std::recursive_mutex> takeGlTurn() {
    static std::recursive_mutex turn;
    return std::unique_lock(turn);
}

} // namespace pipelens
