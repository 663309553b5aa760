// The mistakes that students make. Each replaces one step of the chain or makes one change to the draw calls.
#pragma once

#include "core/pipeline/chain.h"

namespace pipelens {

constexpr int mistakeCount = 14; ///< without Mistake::None
constexpr double tinyNearPlane = 1e-5;

Text mistakeTitle(Mistake mistake);
/// Why the result is wrong.
Text mistakeReason(Mistake mistake);
/// What a scene must have for the mistake to show.
Text mistakeNeeds(Mistake mistake);
/// The same, said of a scene that lacks it.
Text mistakeNotShown(Mistake mistake);

/// `steps` with the mistake made. Those that only change draw calls leave them as they are.
Steps stepsWith(Mistake mistake, Steps steps = correctSteps());

/// A scene in which the mistake is plain to see, with its switch on.
Scene revealingScene(Mistake mistake);

} // namespace pipelens
