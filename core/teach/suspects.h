// The ways in which wrong numbers come about: each known mistake, in the forms that students' code gives it.
#pragma once

#include "core/teach/mistakes.h"

#include <functional>

namespace pipelens {

/// A student's pipeline.
struct Attempt {
    Scene scene;
    Steps steps = correctSteps();
    std::vector<std::function<void(Chain&)>> afterwards; ///< changes to the finished matrices
    bool facingByNz = false;

    [[nodiscard]] Chain chain() const;
};

struct Suspect {
    Mistake mistake = Mistake::None; ///< None for a slip that has no switch
    Text detail;                     ///< which form of it; may be empty
    std::function<void(Attempt&)> make;

    /// Its title, form and reason.
    [[nodiscard]] Text describe() const;
};

/// The plain forms come first.
std::vector<Suspect> suspectsFor(const Scene& scene);

/// A projection made for this aspect ratio.
Suspect aspectSuspect(double aspect);

/// Every order of `count` things, starting with the given one; only that and its reverse for more than five.
std::vector<std::vector<std::size_t>> ordersOf(std::size_t count);

} // namespace pipelens
