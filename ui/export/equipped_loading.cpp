#include "ui/export/equipped_loading.h"

#include "ui/gl/image_decoding.h"
#include "ui/paint/builtin_textures.h"

namespace pipelens {

Loading equippedLoading() {
    return {.decodeImage = decodeTexture, .builtinTexture = builtinTexture};
}

} // namespace pipelens
