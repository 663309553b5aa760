#pragma once

#include "core/scene/scene.h"
#include "tests/support/numbers.h"

namespace pipelens::test {

/// A valid scene of one object under every kind of transform, mirrors included, with any projection and API.
/// The object is mostly in sight, and sometimes crosses the near plane.
Scene randomScene(Dice& dice);

} // namespace pipelens::test
