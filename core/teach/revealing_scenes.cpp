// For each mistake, a scene in which it is plain to see.
#include "core/teach/mistakes.h"

namespace pipelens {
namespace {

Scene posedShape(ShapeKind kind, std::vector<Transform> transforms) {
    Scene scene = shapeScene({.kind = kind});
    scene.objects[0].transforms = std::move(transforms);
    return scene;
}

Scene checkeredFloor(double halfLength) {
    Scene scene =
        posedShape(ShapeKind::Plane, {Transform::scale({2, halfLength, 1}), Transform::rotate(-90, {1, 0, 0}),
                                      Transform::translate({0, -1, 0})});
    scene.camera.eye = {0, 1, 6};
    scene.camera.target = {0, -0.6, 0};
    scene.camera.nearPlane = 1;
    scene.camera.farPlane = 20;
    scene.objects[0].coloring = Coloring::Flat;
    scene.objects[0].color = Vec3(1);
    scene.objects[0].lighting = Lighting::None;
    scene.objects[0].texture = TextureKind::Checker;
    return scene;
}

Scene plateOnAWall() {
    Scene scene =
        posedShape(ShapeKind::Plane, {Transform::scale(Vec3(1.7)), Transform::rotate(-40, {0.4, 1, 0})});
    scene.objects[0].coloring = Coloring::Flat;
    Object plate = scene.objects[0];
    plate.name = "plate";
    plate.color = {0.95, 0.55, 0.1};
    plate.transforms.insert(plate.transforms.begin(),
                            {Transform::scale(Vec3(0.7)), Transform::translate({0, 0, 0.04})});
    scene.objects.insert(scene.objects.begin(), plate); // drawn first, so it loses every tie
    return scene;
}

Scene sceneFor(Mistake mistake) {
    const Transform tilt = Transform::rotate(25, {1, 0, 0});
    Scene scene = shapeScene({});
    switch (mistake) {
    case Mistake::Order:
        return posedShape(ShapeKind::Cube, {Transform::scale(Vec3(0.6)), Transform::rotate(40, {0, 0, 1}),
                                            Transform::translate({1.7, 0, 0})});
    case Mistake::Transposed:
        return posedShape(ShapeKind::Cube, {Transform::scale(Vec3(0.8)), Transform::rotate(-30, {0, 1, 0}),
                                            tilt, Transform::translate({0.35, 0, 0})});
    case Mistake::Degrees:
    case Mistake::RotationSense: return posedShape(ShapeKind::Cube, {Transform::rotate(35, {0, 1, 0}), tilt});
    case Mistake::CameraPose:
        scene = posedShape(ShapeKind::Cube,
                           {Transform::rotate(30, {0, 1, 0}), tilt, Transform::translate({0, 0, -7})});
        scene.camera = {.eye = {1, 0, 1}, .target = {1, 0, -7}, .nearPlane = 2, .farPlane = 12};
        break;
    case Mistake::NoDivide:
        scene = posedShape(ShapeKind::Cube,
                           {Transform::scale(Vec3(0.55)), Transform::rotate(30, {0, 1, 0}), tilt});
        scene.camera = {.eye = {0, 0, 1.8}, .fov = 90, .nearPlane = 0.5, .farPlane = 4};
        break;
    case Mistake::DivideBeforeClip:
        scene = checkeredFloor(8);
        scene.cull = Cull::None;
        break;
    case Mistake::NormalsByModel:
        scene = posedShape(ShapeKind::Sphere, {Transform::scale({2.4, 1.5, 0.4})});
        scene.objects[0].lighting = Lighting::Smooth;
        scene.objects[0].coloring = Coloring::Flat;
        break;
    case Mistake::NzFacing:
        scene =
            posedShape(ShapeKind::Cube, {Transform::rotate(-92, {0, 1, 0}), Transform::rotate(-2, {1, 0, 0}),
                                         Transform::translate({2.4, -1.7, 0})});
        scene.camera = {.eye = {0, 0, 4}, .fov = 85, .nearPlane = 1, .farPlane = 8};
        break;
    case Mistake::TinyNear: return plateOnAWall();
    case Mistake::Affine: return checkeredFloor(2.2);
    default: break;
    }
    return scene;
}

} // namespace

Scene revealingScene(Mistake mistake) {
    Scene scene = sceneFor(mistake);
    scene.mistake = mistake;
    return scene;
}

} // namespace pipelens
