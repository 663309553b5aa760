// On the picture, a point of NDC appears at  zoom·ndc + pan.
#include "core/pipeline/pixel_zoom.h"

#include "core/math/transforms.h"

namespace pipelens {

Orbit limitedZoom(Orbit zoom, Size grid) {
    zoom.zoom = std::clamp(zoom.zoom, 1.0, std::max(1.0, grid.x / 3.0));
    zoom.pan = glm::clamp(zoom.pan, 1 - zoom.zoom, zoom.zoom - 1);
    return zoom;
}

PixelFrame PixelFrame::of(const Shot& camera) {
    const Size grid = pixelGrid(*camera.scene);
    const Orbit full = limitedZoom(camera.view.pixelZoom, grid);
    const double reached = pixelsReached(camera.view);
    return {grid, camera.size, {.zoom = glm::mix(1.0, full.zoom, reached), .pan = full.pan * reached}};
}

Vec2 PixelFrame::place(Vec2 cell) const {
    const Vec2 corner = size / 2.0 * (1 - zoom.zoom + Vec2(zoom.pan.x, -zoom.pan.y));
    return corner + cell * cellSize();
}

Size PixelFrame::cellAt(Vec2 onPicture) const {
    return glm::clamp(glm::floor((onPicture - place({0, 0})) / cellSize()), Vec2(0), Vec2(grid - 1));
}

Mat4 PixelFrame::glass() const {
    return translation({zoom.pan, 0}) * scaling({zoom.zoom, zoom.zoom, 1});
}

Shot PixelFrame::magnified(Shot camera) const {
    for (Shot::Placed& placed : camera.objects)
        placed.pictureFromModel = glass() * placed.pictureFromModel;
    for (Mat4* matrix : {&camera.pictureFromWorld, &camera.pictureFromView, &camera.pictureFromStage})
        *matrix = glass() * *matrix;
    return camera;
}

} // namespace pipelens
