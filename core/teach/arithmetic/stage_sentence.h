#pragma once

#include "core/scene/view_state.h"

namespace pipelens {

/// One sentence on what happens on the way to a stage, true for the scene's projection and API.
Text stageSentence(const Scene& scene, Stage stage);

} // namespace pipelens
