// Loops spread over the machine's cores.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace pipelens {

/// How many threads a parallel loop can use, its caller included.
std::size_t threadCount();

/// Calls `task(0)` to `task(count − 1)` and returns when all are done. Tasks must not throw or wait for each
/// other: while another loop has the helper threads, the caller runs them all itself.
void parallelTasks(std::size_t count, const std::function<void(std::size_t)>& task);

/// Calls `body(begin, end)` on slices of [0, count), each at most `slice` long.
template <class Body>
void parallelFor(std::size_t count, std::size_t slice, Body body) {
    parallelTasks((count + slice - 1) / slice,
                  [&](std::size_t task) { body(task * slice, std::min(count, (task + 1) * slice)); });
}

} // namespace pipelens
