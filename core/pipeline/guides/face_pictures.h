// Pictures that turn with their face: a few points in the face's plane, moved by the mesh's own matrix.
#pragma once

#include "core/pipeline/guides/guides.h"

namespace pipelens {

struct PictureCounts {
    std::size_t transformed = 0;
    std::size_t saved = 0; ///< points of the faces that were dropped before their pictures were touched
};

/// The side of a die whose normal is nearest to this one. Opposite sides add up to 7.
int pipsFacing(const Vec3& normal);

/// Adds every object's Object::picture, and a note with the counts.
PictureCounts addFacePictures(Guides& guides, const Shot& shot, PanelKind panel);

} // namespace pipelens
