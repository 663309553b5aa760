#include "core/scene/ready_made.h"

namespace pipelens {
namespace {

Object partOf(const char* name, const char* parent, const Shape& shape, const Vec3& color,
              std::vector<Transform> transforms) {
    Object object;
    object.name = name;
    object.parent = parent;
    setShape(object, shape);
    object.transforms = std::move(transforms);
    object.coloring = Coloring::Flat;
    object.color = color;
    return object;
}

Shape ballOf(double radius) {
    return {.kind = ShapeKind::Sphere,
            .radius = radius,
            .widthSegments = 12,
            .heightSegments = 8,
            .pole = PoleAxis::Y,
            .keepPoles = false};
}

Scene sceneOfParts(std::vector<Object> objects, const Vec3& eye) {
    Scene scene;
    scene.objects = std::move(objects);
    scene.camera.eye = eye;
    scene.camera.nearPlane = 2;
    scene.camera.farPlane = 10;
    scene.show.points = false;
    scene.show.backFaces = BackFaces::Hidden;
    return scene;
}

} // namespace

// A child inherits all of its parent's transforms, so only the limbs, which have no children, are scaled.
Scene robotArmScene() {
    const auto joint = [](const char* name, const char* parent, double radius, double degrees,
                          const Vec3& at) {
        return partOf(name, parent, ballOf(radius), {0.95, 0.6, 0.2},
                      {Transform::rotate(degrees, {0, 0, 1}), Transform::translate(at)});
    };
    const auto limb = [](const char* name, const char* parent, const Vec3& half, const Vec3& at) {
        return partOf(name, parent, {}, {0.36, 0.58, 0.86},
                      {Transform::scale(half), Transform::translate(at)});
    };
    return sceneOfParts({joint("shoulder", "", 0.32, -15, {-1.5, -1.15, 0}),
                         limb("upper arm", "shoulder", {0.17, 1, 0.17}, {0, 1, 0}),
                         joint("elbow", "shoulder", 0.28, -65, {0, 2, 0}),
                         limb("forearm", "elbow", {0.14, 0.9, 0.14}, {0, 0.9, 0}),
                         joint("wrist", "elbow", 0.22, -50, {0, 1.8, 0}),
                         limb("hand", "wrist", {0.08, 0.35, 0.25}, {0, 0.45, 0}),
                         limb("base", "", {0.7, 0.12, 0.7}, {-1.5, -1.5, 0})},
                        {1, 1.2, 6});
}

// Moving out and then turning about the parent makes an orbit.
Scene sunEarthMoonScene() {
    const auto orbit = [](double radius, double degrees) {
        return std::vector{Transform::translate({radius, 0, 0}), Transform::rotate(degrees, {0, 1, 0})};
    };
    return sceneOfParts({partOf("sun", "", ballOf(0.8), {1, 0.78, 0.2}, {Transform::rotate(0, {0, 1, 0})}),
                         partOf("earth", "sun", ballOf(0.34), {0.25, 0.55, 0.95}, orbit(1.8, 35)),
                         partOf("moon", "earth", ballOf(0.14), {0.75, 0.75, 0.78}, orbit(0.7, 30))},
                        {0, 3, 5.5});
}

Scene eulerRingScene() {
    Scene scene = shapeScene({.kind = ShapeKind::Ring});
    scene.objects[0].transforms = {Transform::scale(Vec3(1.3)), Transform::euler({65, 30, 100})};
    scene.objects[0].lighting = Lighting::Smooth;
    scene.objects[0].tweenTo = {-150, 60, -170};
    scene.camera.eye = {5, 1.8, 3};
    scene.camera.up = {0, 0, 1};
    scene.show.points = scene.show.axes = scene.show.grid = scene.show.frustum = false;
    scene.show.backFaces = BackFaces::Hidden;
    scene.show.eulerAxes = true;
    return scene;
}

} // namespace pipelens
