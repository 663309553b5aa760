#pragma once

#include "core/scene/scene.h"

namespace pipelens {

/// For scenes that come with the program: gives their objects names in the current language.
void translateObjectNames(Scene& scene);

} // namespace pipelens
