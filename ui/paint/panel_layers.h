// The pieces that panel pictures are built from. Each is drawn over those added before it.
#pragma once

#include "ui/paint/panel_picture.h"

namespace pipelens {

Size devicePixels(const PanelRequest& request, const QRectF& area);

/// A stroke whose origin is the top left corner of `area`.
void addStroke(PanelPicture& picture, const QRectF& area, std::function<void(QPainter&)> paint);

/// Fills `area` with a pass: left to OpenGL in Panel::Gl, otherwise rasterised now.
void addSolid(PanelPicture& picture, RenderPass pass, const QRectF& area);

/// The shot's meshes as the QPainter panel draws them: filled faces, edges and points, as the scene asks.
void addWires(PanelPicture& picture, const Shot& shot, const QRectF& area);

/// Only the edges that culling keeps, to lie over a solid picture.
void addOverlayWires(PanelPicture& picture, const Shot& shot, const QRectF& area);

/// The shot's meshes with these guides, in the panel's own manner. Labels keep off `taken`.
void addShot(PanelPicture& picture, const Shot& shot, const QRectF& area, Guides guides,
             const QRectF& taken = {});

} // namespace pipelens
