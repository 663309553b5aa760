// The magnifying glass of the pixels stage. It moves the finished picture, and changes no pixel of it.
#pragma once

#include "core/pipeline/shot.h"

namespace pipelens {

/// The nearest zoom and pan that keep the picture full, with at least three columns in it.
Orbit limitedZoom(Orbit zoom, Size grid);

/// Where the grid lies on a picture.
struct PixelFrame {
    Size grid{1, 1};
    Vec2 size{1, 1}; ///< of the picture
    Orbit zoom;

    /// Between the screen and pixels stages, the zoom is on its way from none.
    static PixelFrame of(const Shot& camera);

    [[nodiscard]] Vec2 cellSize() const { return size * zoom.zoom / Vec2(grid); }
    /// From columns and rows to the picture.
    [[nodiscard]] Vec2 place(Vec2 cell) const;
    /// The nearest cell, for a point outside the grid.
    [[nodiscard]] Size cellAt(Vec2 onPicture) const;
    /// From the camera's clip space to the picture's.
    [[nodiscard]] Mat4 glass() const;
    /// The camera's shot as it appears under the glass.
    [[nodiscard]] Shot magnified(Shot camera) const;
};

/// How far the passage from the screen stage has gone, from 0 to 1.
inline double pixelsReached(const ViewState& view) {
    return std::clamp(view.position - double(Stage::Screen), 0.0, 1.0);
}

} // namespace pipelens
