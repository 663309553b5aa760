#include "core/scene/scene.h"

#include <algorithm>
#include <array>

namespace pipelens {
namespace {

/// Near and far are close together, so that the whole frustum fits in a picture.
Scene classroomScene(Object object) {
    Scene scene;
    scene.camera.nearPlane = 2;
    scene.camera.farPlane = 9;
    scene.objects.push_back(std::move(object));
    return scene;
}

/// Two significant digits, rounded down, so that the matrices stay easy to read.
double roundFactor(double factor) {
    const double digits = std::pow(10.0, 1 - std::floor(std::log10(factor)));
    return std::floor(factor * digits) / digits;
}

} // namespace

std::size_t Scene::triangleCount() const {
    std::size_t count = 0;
    for (const Object& object : objects)
        count += object.shape() != nullptr ? pipelens::triangleCount(*object.shape())
                                           : object.mesh->triangleCount();
    return count;
}

std::optional<std::size_t> Scene::parentOf(std::size_t object) const {
    const std::string& name = objects[object].parent;
    const auto parent = name.empty() ? objects.end() : std::ranges::find(objects, name, &Object::name);
    if (parent == objects.end())
        return std::nullopt;
    return parent - objects.begin();
}

std::vector<Transform> Scene::transformsOf(std::size_t object) const {
    std::vector<Transform> steps;
    for (std::optional<std::size_t> owner = object; owner; owner = parentOf(*owner))
        std::ranges::copy_if(objects[*owner].transforms, std::back_inserter(steps), &Transform::enabled);
    return steps;
}

const char* shapeKey(ShapeKind kind) {
    constexpr std::array keys{"cube", "tetrahedron", "sphere", "triangle", "torus", "plane", "ring"};
    return keys[std::size_t(kind)];
}

Scene shapeScene(const Shape& shape) {
    Object object;
    object.name = shapeKey(shape.kind);
    setShape(object, shape);
    double size = 1.4;
    Vec3 angles(-20, -55, 0);
    switch (shape.kind) {
    case ShapeKind::Cube: size = 1, angles = {-20, 40, 35}; break;
    case ShapeKind::Tetrahedron: size = 3, angles = {0, -30, 15}; break;
    case ShapeKind::Sphere: size = 1.8, angles = {0, shape.pole == PoleAxis::Z ? -65 : 25, 0}; break;
    case ShapeKind::Triangle:
    case ShapeKind::Plane: angles = {0, -30, 15}; break;
    case ShapeKind::Torus:
    case ShapeKind::Ring: break;
    }
    if (size != 1)
        object.transforms.push_back(Transform::scale(Vec3(size)));
    object.transforms.push_back(Transform::euler(angles));
    return classroomScene(std::move(object));
}

Scene meshScene(const std::string& name, const MeshFile& file, MeshPtr mesh) {
    const Bounds bounds = mesh->bounds();
    double radius = 0;
    for (const Vec3& position : mesh->data().positions)
        radius = std::max(radius, glm::distance(position, bounds.centre()));
    radius = std::min(radius, bounds.radius()); // vertices that no face uses may lie anywhere
    Object object;
    object.name = name;
    object.transforms = {Transform::translate(Vec3(0) - bounds.centre()),
                         Transform::scale(Vec3(radius > 0 ? roundFactor(2 / radius) : 1)),
                         Transform::euler({0, 20, 0})};
    const bool dotsWouldCrowd = mesh->vertexCount() > 300 && mesh->faceCount() > 0;
    setMesh(object, file, std::move(mesh));
    Scene scene = classroomScene(std::move(object));
    scene.show.points = !dotsWouldCrowd;
    scene.show.backFaces = dotsWouldCrowd ? BackFaces::Hidden : BackFaces::Dashed;
    return scene;
}

} // namespace pipelens
