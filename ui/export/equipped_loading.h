#pragma once

#include "core/io/loading.h"

namespace pipelens {

/// A Loading that decodes image files and knows the built-in textures. It needs a QGuiApplication, and may be
/// used on any thread.
Loading equippedLoading();

} // namespace pipelens
