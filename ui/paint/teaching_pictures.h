// The pictures of mistakes and questions, and the word of explanation in an empty one.
#pragma once

#include "ui/paint/panel_picture.h"

namespace pipelens {

/// Composes the whole panel if the view hides an answer or the scene has a mistake on; otherwise returns
/// false.
bool composeTeachingPicture(PanelPicture& picture);

/// Where the camera's picture is empty, writes why in the middle of it.
void explainEmptyPicture(PanelPicture& picture);

} // namespace pipelens
