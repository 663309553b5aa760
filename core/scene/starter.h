#pragma once

#include "core/scene/scene.h"

namespace pipelens {

/// What a first start shows: a turned cube, and a camera off the axes, so that every stage has work to do.
inline Scene starterScene() {
    Scene scene = shapeScene({});
    scene.camera.eye = {-2, 2, 5};

    scene.objects[0].transforms = {Transform::euler({30, 25, 45})};
    return scene;
}

} // namespace pipelens
