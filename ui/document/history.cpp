#include "ui/document/history.h"

namespace pipelens {
namespace {

constexpr std::size_t largeShapeTriangles = 20000;

} // namespace

void KeptSnapshot::releaseLargeShapes() {
    if (snapshot_.problem)
        return;
    auto lighter = std::make_shared<Scene>(*snapshot_.scene);
    for (std::size_t number = 0; number < lighter->objects.size(); ++number) {
        Object& object = lighter->objects[number];
        if (object.shape() != nullptr && object.mesh && object.mesh->triangleCount() > largeShapeTriangles)
            released_.push_back(
                {number, std::exchange(object.sourceMesh, {}), std::exchange(object.mesh, {})});
    }
    if (!released_.empty())
        snapshot_ = {lighter, lighter};
}

Snapshot KeptSnapshot::whole() const {
    if (released_.empty())
        return snapshot_;
    auto scene = std::make_shared<Scene>(*snapshot_.scene);
    for (const Released& released : released_) {
        Object& object = scene->objects[released.object];
        object.sourceMesh = released.sourceMesh.lock();
        object.mesh = released.mesh.lock();
        if (!object.sourceMesh || !object.mesh)
            setShape(object, Shape(*object.shape()));
    }
    return {scene, scene};
}

} // namespace pipelens
