#include "core/scene/hierarchy.h"

#include <algorithm>
#include <map>
#include <utility>

namespace pipelens {
namespace {

std::ptrdiff_t objectsNamed(const Scene& scene, const std::string& name) {
    return std::ranges::count(scene.objects, name, &Object::name);
}

std::vector<std::size_t> childrenOf(const Scene& scene, std::size_t parent) {
    std::vector<std::size_t> children;
    for (std::size_t object = 0; object < scene.objects.size(); ++object) {
        if (scene.objects[object].parent == scene.objects[parent].name && scene.parentOf(object) == parent)
            children.push_back(object);
    }
    return children;
}

} // namespace

FreeNames::FreeNames(const Scene& scene) {
    for (const Object& object : scene.objects)
        taken_.insert(object.name);
}

std::string FreeNames::take(const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; !taken_.insert(name).second; ++number)
        name = wanted + ' ' + std::to_string(number);
    return name;
}

void addObjects(Scene& scene, const Scene& other) {
    const std::size_t first = scene.objects.size();
    FreeNames names(scene);
    std::map<std::string, std::string> renamed;
    for (Object object : other.objects) {
        const std::string name = names.take(object.name);
        renamed[std::exchange(object.name, name)] = name;
        scene.objects.push_back(std::move(object));
    }
    // Newcomers take the corners of the picture in turn, at half size, so that each can be seen.
    const Vec3 corner(first % 2 == 1 ? 2 : -2, (first - 1) % 4 < 2 ? 1.2 : -1.2, 0);
    for (Object& object : std::span(scene.objects).subspan(first)) {
        if (object.parent.empty()) {
            editPose(object, Transform::Kind::Scale).vector *= 0.5;
            editPose(object, Transform::Kind::Translate).vector += scene.camera.target + corner;
        } else {
            object.parent = renamed[object.parent];
        }
    }
    if (other.embedded) {
        EmbeddedFiles files = *other.embedded;
        if (scene.embedded)
            files.insert(scene.embedded->begin(), scene.embedded->end());
        scene.embedded = std::make_shared<const EmbeddedFiles>(std::move(files));
    }
}

void removeObject(Scene& scene, std::size_t object) {
    if (scene.objects.size() == 1)
        return;
    const Object& leaving = scene.objects[object];
    for (const std::size_t child : childrenOf(scene, object)) {
        std::ranges::copy_if(leaving.transforms, std::back_inserter(scene.objects[child].transforms),
                             &Transform::enabled);
        scene.objects[child].parent = leaving.parent;
    }
    scene.objects.erase(scene.objects.begin() + std::ptrdiff_t(object));
}

Text nameFault(const Scene& scene, std::size_t object, const std::string& name) {
    if (name.empty())
        return Text::tr("An object needs a name.");
    if (name != scene.objects[object].name && objectsNamed(scene, name) > 0)
        return Text::tr("Another object is already named “%1”.").arg(name);
    return {};
}

void renameObject(Scene& scene, std::size_t object, const std::string& name) {
    for (const std::size_t child : childrenOf(scene, object))
        scene.objects[child].parent = name;
    scene.objects[object].name = name;
}

std::vector<bool> possibleParents(const Scene& scene, std::size_t object) {
    std::vector<bool> possible(scene.objects.size(), true);
    for (std::vector<std::size_t> waiting{object}; !waiting.empty();) {
        const std::size_t next = waiting.back();
        waiting.pop_back();
        if (possible[next])
            std::ranges::copy(childrenOf(scene, next), std::back_inserter(waiting));
        possible[next] = false;
    }
    return possible;
}

void setParentObject(Scene& scene, std::size_t object, std::optional<std::size_t> parent) {
    if (!parent) {
        scene.objects[object].parent.clear();
    } else if (possibleParents(scene, object)[*parent]) {
        std::string& name = scene.objects[*parent].name;
        if (name.empty() || objectsNamed(scene, name) > 1)
            name = FreeNames(scene).take(name.empty() ? Object().name : name);
        scene.objects[object].parent = name;
    }
}

} // namespace pipelens
