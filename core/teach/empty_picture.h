// Why the camera's picture is empty, and what would mend it.
#pragma once

#include "core/pipeline/chain.h"

namespace pipelens {

enum class Emptiness {
    NothingSent,
    ZeroScale,
    Behind,
    BeforeNear,
    BeyondFar,
    Aside,
    Inside,
    Culled,
    EdgeOn,
    TooSmall
};

/// Unset when something is drawn. Bounding boxes settle most cases, and the search ends at the first triangle
/// that shows.
std::optional<Emptiness> whyEmpty(const Scene& scene, const Chain& chain);

Text emptinessText(Emptiness why);

/// What `mend` does, for a button.
Text remedyTitle(Emptiness why);

/// Makes the smallest change that brings a picture back.
void mend(Scene& scene);

} // namespace pipelens
