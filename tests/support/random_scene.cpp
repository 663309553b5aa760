#include "tests/support/random_scene.h"

namespace pipelens::test {

// No call draws twice among its arguments, which compilers evaluate in different orders.
Scene randomScene(Dice& dice) {
    const auto within = [&](double low, double high) {
        return dice.vector((high - low) / 2) + (low + high) / 2;
    };

    Shape shape{ShapeKind(dice.below(5))};
    shape.widthSegments = 7;
    shape.heightSegments = 5;
    Scene scene = shapeScene(shape);
    Mat4 shear(1);
    shear[1][0] = dice.between(-0.5, 0.5);
    shear[2][1] = dice.between(-0.5, 0.5);
    const Vec3 mirror(dice.oneIn(3) ? -1 : 1, 1, 1);
    const EulerOrder order = dice.among(EulerOrder::all());
    const Vec3 axis = within(0.1, 1);
    scene.objects[0].transforms = {Transform::raw(shear), Transform::euler(dice.vector(180), order),
                                   Transform::scale(within(0.5, 1.6) * mirror),
                                   Transform::rotate(dice.between(-180, 180), axis),
                                   Transform::translate(dice.vector(0.5))};
    scene.camera.eye = glm::normalize(dice.vector(1));
    scene.camera.eye *= dice.between(1.2, 6);
    scene.camera.target = dice.vector(0.3);
    scene.camera.projection = dice.oneIn(4) ? Projection(dice.whole(1, 2)) : Projection::Perspective;
    scene.camera.fov = dice.between(30, 100);
    scene.camera.nearPlane = dice.between(0.1, 1);
    scene.camera.farPlane = dice.oneIn(2) ? 12 : 1000;
    scene.api = Api(dice.below(3));
    return scene;
}

} // namespace pipelens::test
