// Side-by-side timing. A case registers itself and reports one Comparison for each input.
#pragma once

#include "core/mesh/mesh.h"

#include <cstddef>
#include <functional>
#include <string>

namespace pipelens::bench {

struct Comparison {
    std::string input; ///< such as "torus" or "teapot.obj"
    std::size_t triangles = 0;
    double oursMs = 0;
    double baselineMs = 0;
    std::string note;
};

using Report = std::function<void(const Comparison&)>;

/// Define one at namespace scope to add a case.
struct Case {
    Case(const char* name, void (*run)(const Report&)) noexcept;
};

/// Runs the two in turn, after a warm-up, for about `seconds`, and gives each one's median time.
Comparison compare(const std::string& input, std::size_t triangles, const std::function<void()>& ours,
                   const std::function<void()>& baseline, double seconds = 2);

/// Toruses of 1k, 100k and 1M triangles, and the public models that are at hand.
void forEachMesh(const std::function<void(const std::string& name, const MeshPtr& mesh)>& visit);

} // namespace pipelens::bench
