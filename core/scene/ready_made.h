// Scenes to start from, made of ordinary objects and transforms.
#pragma once

#include "core/scene/scene.h"

namespace pipelens {

/// Joints that turn, each the parent of its limb and of the next joint.
Scene robotArmScene();

/// The moon is the earth's child, and the earth the sun's.
Scene sunEarthMoonScene();

/// A gradient ring with its Euler axes and arcs, seen with z up.
Scene eulerRingScene();

} // namespace pipelens
