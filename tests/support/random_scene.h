#pragma once

#include "core/scene/scene.h"

#include <random>

namespace pipelens::test {

/// A valid scene of one object under every kind of transform, mirrors included, with any projection and API.
/// The object is mostly in sight, and sometimes crosses the near plane.
Scene randomScene(std::mt19937& random);

} // namespace pipelens::test
