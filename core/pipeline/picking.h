#pragma once

#include "core/pipeline/shot.h"

namespace pipelens {

/// What is under a point of the shot's picture: the nearest drawn face, and a vertex within `reach` of the
/// point. With `seeThrough`, vertices behind that face count too. Unset where there is neither.
std::optional<Selection> pick(const Shot& shot, Vec2 at, double reach, bool seeThrough);

} // namespace pipelens
