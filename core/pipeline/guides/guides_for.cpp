#include "core/pipeline/guides/face_pictures.h"
#include "core/pipeline/guides/mesh_guides.h"
#include "core/pipeline/guides/space_guides.h"
#include "core/pipeline/guides/transform_guides.h"

namespace pipelens {

Guides guidesFor(const Shot& shot, PanelKind panel) {
    Guides guides{shot.size};
    addGrid(guides, shot);
    addAxes(guides, shot);
    addFrustum(guides, shot);
    addFacePictures(guides, shot, panel);
    addEulerGuides(guides, shot);
    addOtherOrder(guides, shot);
    addSelection(guides, shot);
    addClipping(guides, shot);
    addAnnotations(guides, shot, panel);
    return guides;
}

} // namespace pipelens
