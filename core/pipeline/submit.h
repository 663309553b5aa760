// What the two renderers are given for a shot.
#pragma once

#include "core/pipeline/draw_call.h"
#include "core/pipeline/shot.h"
#include "core/pipeline/wireframe.h"

namespace pipelens {

/// The objects alone, on a transparent background, for a picture of `pixels`.
RenderPass solidPass(const Shot& shot, Size pixels);

/// The objects as the camera sees them, in their own unlit colours.
RenderPass barePass(const ScenePtr& scene, Size pixels);

struct Wires {
    WireJob job;
    Buffer<Index> indices; ///< keeps the job's indices alive
};

Wires wiresOf(const Shot& shot, const Shot::Placed& placed);

/// Makes the buffers that the first frame will need. It is for the thread that loads a scene.
void warmUp(const ScenePtr& scene);

} // namespace pipelens
