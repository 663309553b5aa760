// The picture that a program with the scene's mistake would draw.
#pragma once

#include "core/pipeline/draw_call.h"
#include "core/teach/mistakes.h"

namespace pipelens {

/// Through the camera. Without a mistake it is the right picture.
RenderPass mistakenPass(const ScenePtr& scene, Size pixels);

struct MistakeEffect {
    bool shows = false; ///< the two pictures differ enough to see
    bool blank = false; ///< and the wrong one is empty
};

/// Draws both pictures, small, and compares them.
MistakeEffect effectOfMistake(const ScenePtr& scene);

} // namespace pipelens
