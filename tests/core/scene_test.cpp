#include "core/pipeline/chain.h"
#include "core/scene/parameters.h"

#include <gtest/gtest.h>

namespace pipelens {
namespace {

std::string faultOf(const std::function<void(Scene&)>& change) {
    Scene scene = shapeScene({});
    change(scene);
    const auto problem = validate(scene);
    return problem ? problem->place.str() : "valid";
}

TEST(Validate, NamesTheKeyAtFault) {
    EXPECT_EQ(faultOf([](Scene& s) { s.camera.nearPlane = s.camera.farPlane; }), "camera.near");
    EXPECT_EQ(faultOf([](Scene& s) { s.camera.nearPlane = 0; }), "camera.near");
    EXPECT_EQ(faultOf([](Scene& s) { s.camera = {.projection = Projection::Orthographic, .nearPlane = -5}; }),
              "valid");
    EXPECT_EQ(faultOf([](Scene& s) { s.camera.eye = s.camera.target; }), "camera.eye");
    EXPECT_EQ(faultOf([](Scene& s) { s.camera.eye = {0, 7, 0}; }), "camera.up");
    EXPECT_EQ(faultOf([](Scene& s) { s.camera.fov = 180; }), "camera.fov");
    EXPECT_EQ(faultOf([](Scene& s) {
                  s.objects[0].transforms = {Transform::scale({1, 0, 1})};
              }),
              "objects[0].transforms[0]");
    EXPECT_EQ(faultOf([](Scene& s) { s.objects[0].transforms.assign(40, Transform::scale(Vec3(1e12))); }),
              "objects[0].transforms");
    EXPECT_EQ(faultOf([](Scene& s) { s.objects[0].parent = "cube"; }), "objects[0].parent");
    EXPECT_EQ(faultOf([](Scene& s) { s.objects[0].parent = "nobody"; }), "objects[0].parent");
    EXPECT_EQ(faultOf([](Scene& s) {
                  setShape(s.objects[0],
                           {.kind = ShapeKind::Torus, .widthSegments = 90000, .heightSegments = 90000});
              }),
              "objects");
}

TEST(Parameters, EachChangesTheSceneAndReadsBack) {
    const Scene first = shapeScene({ShapeKind::Sphere});
    for (const Parameter& row : parameters()) {
        SCOPED_TRACE(row.key);
        Value value = row.get(first, 0);
        if (auto* on = std::get_if<bool>(&value))
            *on = !*on;
        else if (auto* number = std::get_if<int>(&value))
            *number = row.choices.empty() ? *number - 1 : (*number + 1) % int(row.choices.size());
        else if (auto* real = std::get_if<double>(&value))
            *real = *real / 2 + 0.125;
        else
            value = Vec3(0.25, 0.5, 0.75);
        Scene scene = first;
        row.set(scene, 0, value);
        EXPECT_TRUE(row.get(scene, 0) == value);
        EXPECT_FALSE(scene == first);
        for (const Parameter& other : parameters())
            EXPECT_TRUE(&other == &row || other.get(scene, 0) == other.get(first, 0)) << other.key;
    }
}

TEST(Pose, PositionMovesAFilesMeshWithoutLosingItsCentring) {
    Shape torus{ShapeKind::Torus};
    MeshData data = makeShape(torus);
    for (Vec3& position : data.positions)
        position += Vec3(100, 0, 0);
    Scene scene = meshScene("torus", {}, makeMesh(data));
    parameter("pose.position").set(scene, 0, Vec3(1, 2, 3));
    EXPECT_LT(glm::distance(Vec3(traceVertex(makeChain(scene), 0, {100, 0, 0}).world), Vec3(1, 2, 3)), 1e-9);
}

TEST(Object, FlippingAFaceTwiceRestoresIt) {
    const Object first = shapeScene({}).objects[0];
    Object object = first;
    flipFace(object, 2);
    EXPECT_EQ(newellNormal(object.mesh->data(), 2), -newellNormal(first.mesh->data(), 2));
    EXPECT_EQ(newellNormal(object.mesh->data(), 3), newellNormal(first.mesh->data(), 3));
    flipFace(object, 2);
    EXPECT_TRUE(object == first);
}

} // namespace
} // namespace pipelens
