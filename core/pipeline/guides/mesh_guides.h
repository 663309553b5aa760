// What is written and drawn on the meshes themselves.
#pragma once

#include "core/pipeline/guides/guides.h"

namespace pipelens {

/// The selected face and vertex, the face's edge vectors and a sphere vertex's angles.
void addSelection(Guides& guides, const Shot& shot);

/// Vertex and face numbers, normals and edge lengths.
void addAnnotations(Guides& guides, const Shot& shot, PanelKind panel);

/// A face's normal as an arrow, carried by the normal matrix.
void addNormal(Guides& guides, const Shot& shot, const Shot::Placed& placed, std::size_t face, double length,
               const Stroke& stroke, const Text& name = {});

/// Whether a face runs counter-clockwise in the shot's picture.
bool facesPicture(const Shot& shot, const Shot::Placed& placed, std::size_t face);

} // namespace pipelens
