// The textures that need no file.
#pragma once

#include "core/scene/object.h"

namespace pipelens {

/// Made once, by whichever thread asks first. Null for Own, None and File. The map's labels need a
/// QGuiApplication.
TexturePtr builtinTexture(TextureKind kind);

/// Whether this build has the picture of the Earth (NASA Visible Earth). Without it the labelled map serves.
bool hasEarthPicture();

} // namespace pipelens
