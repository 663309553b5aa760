#include "tests/support/random_scene.h"

namespace pipelens::test {

Scene randomScene(std::mt19937& random) {
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    const auto within = [&](double low, double high) {
        return Vec3{between(low, high), between(low, high), between(low, high)};
    };

    Shape shape{ShapeKind(random() % 5)};
    shape.widthSegments = 7;
    shape.heightSegments = 5;
    Scene scene = shapeScene(shape);
    Mat4 shear(1);
    shear[1][0] = between(-0.5, 0.5);
    shear[2][1] = between(-0.5, 0.5);
    const Vec3 mirror(random() % 3 == 0 ? -1 : 1, 1, 1);
    scene.objects[0].transforms = {
        Transform::raw(shear), Transform::euler(within(-180, 180), EulerOrder::all()[random() % 24]),
        Transform::scale(within(0.5, 1.6) * mirror), Transform::rotate(between(-180, 180), within(0.1, 1)),
        Transform::translate(within(-0.5, 0.5))};
    scene.camera.eye = glm::normalize(within(-1, 1)) * between(1.2, 6);
    scene.camera.target = within(-0.3, 0.3);
    scene.camera.projection = random() % 4 == 0 ? Projection(1 + random() % 2) : Projection::Perspective;
    scene.camera.fov = between(30, 100);
    scene.camera.nearPlane = between(0.1, 1);
    scene.camera.farPlane = random() % 2 == 0 ? 12 : 1000;
    scene.api = Api(random() % 3);
    return scene;
}

} // namespace pipelens::test
