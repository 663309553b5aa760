// The pictures of mistakes and questions, and the word of explanation in an empty one.
#pragma once

#include "ui/paint/panel_picture.h"

namespace pipelens {

/// While a result is hidden, what there is to predict it from: the scene in view space, or its faces all
/// alike.
PanelRequest withoutTheAnswer(PanelRequest request);

/// Composes the whole panel if it is one to point at an answer in, or one side of a mistake; otherwise
/// returns false.
bool composeTeachingPicture(PanelPicture& picture);

/// Where the camera's picture is empty, writes why in the middle of it.
void explainEmptyPicture(PanelPicture& picture);

} // namespace pipelens
