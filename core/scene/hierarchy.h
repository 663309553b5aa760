// Edits to a scene's list of objects that keep its parents sound: no loops, and no name that means two
// objects.
#pragma once

#include "core/scene/scene.h"

#include <set>

namespace pipelens {

/// Hands out names that a scene's objects do not have yet: "cube", or else "cube 2", and so on.
class FreeNames {
public:
    explicit FreeNames(const Scene& scene);
    std::string take(const std::string& wanted);

private:
    std::set<std::string> taken_;
};

/// Puts another scene's objects beside those that are there.
void addObjects(Scene& scene, const Scene& other);

/// Its children take over its transforms and its parent, so they stay where they are. The last object stays.
void removeObject(Scene& scene, std::size_t object);

/// Why an object cannot have this name; empty if it can.
Text nameFault(const Scene& scene, std::size_t object, const std::string& name);
void renameObject(Scene& scene, std::size_t object, const std::string& name);

/// For each object, whether it may become this one's parent: all but itself and its descendants.
std::vector<bool> possibleParents(const Scene& scene, std::size_t object);

/// Does nothing where that would make a loop.
void setParentObject(Scene& scene, std::size_t object, std::optional<std::size_t> parent);

} // namespace pipelens
