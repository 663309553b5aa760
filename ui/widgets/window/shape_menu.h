// Putting shapes and meshes into the scene.
#pragma once

#include "core/scene/scene.h"

#include <functional>

class QMenu;

namespace pipelens {

class Document;

/// The two usual ways to build a sphere: 20×20 with its poles on z, and 8×6 with its poles on y.
Shape textbookSphere(PoleAxis pole);

/// An action for each built-in shape, named `prefix` and the shape's key.
void fillShapeMenu(QMenu& menu, const char* prefix, const std::function<void(const Shape&)>& chosen);

/// Replaces the scene in one undo step, keeping its viewport and API.
void showScene(Document& document, const Scene& scene);

/// Puts another scene's objects beside those that are there, and selects the first of them.
void addObjectsOf(Document& document, const Scene& other);

} // namespace pipelens
