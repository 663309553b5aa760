#include "core/mesh/shapes.h"
#include "tests/support/mesh_rules.h"

#include <gtest/gtest.h>

#include <numbers>

namespace pipelens {
namespace {

using test::enclosedVolume;

int facesOfNoArea(const MeshData& mesh) {
    int count = 0;
    for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
        const auto corner = [&](int number) { return mesh.positions[mesh.face(face)[number]]; };
        count += int(corner(0) == corner(1) || corner(1) == corner(2) || corner(2) == corner(0));
    }
    return count;
}

TEST(Shapes, SolidsEncloseTheirVolumes) {
    using std::numbers::pi;
    EXPECT_NEAR(enclosedVolume(makeShape({})), 8, 1e-12);
    EXPECT_NEAR(enclosedVolume(makeShape({.kind = ShapeKind::Tetrahedron})), std::sqrt(2.0) / 12, 1e-12);
    Shape fine{.kind = ShapeKind::Torus, .radius = 2, .widthSegments = 80, .heightSegments = 60};
    EXPECT_NEAR(enclosedVolume(makeShape(fine)), 2 * pi * pi * 2 * 0.16, 0.03);
    fine.kind = ShapeKind::Sphere;
    for (const PoleAxis pole : {PoleAxis::Z, PoleAxis::Y}) {
        fine.pole = pole;
        EXPECT_NEAR(enclosedVolume(makeShape(fine)), 4 * pi * 8 / 3, 0.1);
    }
}

TEST(Shapes, TheCubeIsWhiteInFrontAndRedBehind) {
    const MeshData cube = makeShape({});
    EXPECT_EQ(cube.positions.size(), 8U);
    ASSERT_EQ(cube.faceCount(), 6U);
    EXPECT_EQ(cube.cornerUvs.size(), 24U);
    EXPECT_EQ(faceCentre(cube, 0), Vec3(0, 0, 1));
    EXPECT_EQ(faceCentre(cube, 1), Vec3(0, 0, -1));
    EXPECT_EQ(cube.faceColors[0].rgb(), Vec3(1));
    EXPECT_EQ(cube.faceColors[1].rgb(), Vec3(1, 0, 0));
}

TEST(Shapes, TheTetrahedronIsRegular) {
    const MeshData mesh = makeShape({.kind = ShapeKind::Tetrahedron});
    EXPECT_EQ(mesh.corners, (std::vector<Index>{0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2}));
    for (int a = 0; a < 4; ++a) {
        EXPECT_NEAR(glm::length(mesh.positions[a]), std::sqrt(6.0) / 4, 1e-15);
        for (int b = 0; b < a; ++b)
            EXPECT_NEAR(glm::distance(mesh.positions[a], mesh.positions[b]), 1, 1e-15);
    }
}

TEST(Shapes, FlatShapesFaceTheViewer) {
    for (const ShapeKind kind : {ShapeKind::Triangle, ShapeKind::Plane})
        EXPECT_EQ(unitOrZero(newellNormal(makeShape({.kind = kind}), 0)), Vec3(0, 0, 1));
}

TEST(Shapes, TheRingRunsRoundTheHueCircle) {
    const MeshData ring = makeShape({.kind = ShapeKind::Ring});
    EXPECT_EQ(ring.vertexColors[0].rgb(), Vec3(1, 0, 0));
    EXPECT_EQ(ring.vertexColors[20].rgb(), Vec3(0, 1, 0));
    EXPECT_EQ(ring.vertexColors[40].rgb(), Vec3(0, 0, 1));
}

TEST(Shapes, TheTwoSpheresHaveTheirTextbookCounts) {
    const MeshData onZ = makeShape({.kind = ShapeKind::Sphere, .phiStart = 0.1});
    EXPECT_EQ(onZ.positions.size(), 441U);
    EXPECT_EQ(onZ.faceCount(), 800U);
    EXPECT_EQ(facesOfNoArea(onZ), 40);
    EXPECT_EQ(std::vector(onZ.corners.begin(), onZ.corners.begin() + 6),
              (std::vector<Index>{0, 21, 22, 0, 22, 1}));
    for (std::size_t row = 0; row <= 20; ++row)
        EXPECT_EQ(onZ.positions[21 * row], onZ.positions[21 * row + 20]);

    const MeshData onY = makeShape({.kind = ShapeKind::Sphere,
                                    .widthSegments = 8,
                                    .heightSegments = 6,
                                    .pole = PoleAxis::Y,
                                    .keepPoles = false});
    EXPECT_EQ(onY.positions.size(), 63U);
    EXPECT_EQ(onY.faceCount(), 80U);
    EXPECT_EQ(facesOfNoArea(onY), 0);
    EXPECT_EQ(onY.positions[27], Vec3(-1, 0, 0));
    EXPECT_EQ(onY.positions[29], Vec3(0, 0, 1));
}

TEST(Shapes, FromThreeRadiiFewerTrianglesFaceTheEyeThanPointUp) {
    const MeshData sphere = makeShape({.kind = ShapeKind::Sphere});
    int pointUp = 0, faceTheEye = 0;
    for (std::size_t face = 0; face < sphere.faceCount(); ++face) {
        const Vec3 normal = newellNormal(sphere, face);
        pointUp += int(normal.z > 1e-12);
        faceTheEye += int(glm::dot(normal, Vec3(0, 0, 3) - faceCentre(sphere, face)) > 1e-12);
    }
    EXPECT_EQ(pointUp, 380);
    EXPECT_EQ(faceTheEye, 300);
}

TEST(Shapes, PicturesAreNeverMirroredAndNormalsPointOut) {
    for (const Shape& shape :
         {Shape{.kind = ShapeKind::Torus}, Shape{.kind = ShapeKind::Sphere, .keepPoles = false},
          Shape{.kind = ShapeKind::Sphere, .pole = PoleAxis::Y, .keepPoles = false},
          Shape{.kind = ShapeKind::Sphere, .unroll = 0.5}}) {
        const MeshData mesh = makeShape(shape);
        for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
            const std::span<const Index> corners = mesh.face(face);
            const Vec2f u = mesh.vertexUvs[corners[1]] - mesh.vertexUvs[corners[0]];
            const Vec2f v = mesh.vertexUvs[corners[2]] - mesh.vertexUvs[corners[0]];
            ASSERT_GT(u.x * v.y - u.y * v.x, 0);
            ASSERT_GT(glm::dot(unitOrZero(newellNormal(mesh, face)), Vec3(mesh.vertexNormals[corners[0]])),
                      0.9);
        }
    }
}

TEST(Shapes, TheSphereUnrollsSmoothlyIntoItsMap) {
    for (const PoleAxis pole : {PoleAxis::Z, PoleAxis::Y}) {
        Shape shape{.kind = ShapeKind::Sphere, .widthSegments = 8, .heightSegments = 4, .pole = pole};
        MeshData mesh = makeShape(shape);
        for (int step = 1; step <= 100; ++step) {
            shape.unroll = step / 100.0;
            const MeshData next = makeShape(shape);
            for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex)
                ASSERT_LT(glm::distance(mesh.positions[vertex], next.positions[vertex]), 0.08) << step;
            ASSERT_EQ(next.positions[10], spherePoint(shape, 45, 45));
            mesh = next;
        }
        EXPECT_EQ(mesh.vertexUvs[0], Vec2f(0, 1)); // north is the top of the picture
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            const Vec2 uv = mesh.vertexUvs[vertex];
            EXPECT_LT(glm::distance(mesh.positions[vertex], Vec3(4 * uv.x - 2, 2 * uv.y - 1, 0)), 1e-6);
        }
    }
}

TEST(Shapes, TrianglesAreCountedWithoutBeingMade) {
    for (int kind = 0; kind <= int(ShapeKind::Ring); ++kind) {
        for (int choice = 0; choice < 16; ++choice) {
            const Shape shape{.kind = ShapeKind(kind),
                              .widthSegments = 5,
                              .heightSegments = choice & 1 ? 1 : 4,
                              .thetaStart = choice & 2 ? 30.0 : 0.0,
                              .thetaSweep = choice & 4 ? 90.0 : 180.0,
                              .keepPoles = (choice & 8) != 0};
            EXPECT_EQ(triangleCount(shape), makeShape(shape).triangleCount());
        }
    }
    EXPECT_EQ(triangleCount({.kind = ShapeKind::Sphere, .widthSegments = 100000, .heightSegments = 100000}),
              20000000000U);
}

TEST(Sphere, ARowsThetaIsThatOfItsVerticesEvenWhereTheSweepIsCutShort) {
    const Shape shape{.kind = ShapeKind::Sphere, .thetaStart = 60};
    EXPECT_DOUBLE_EQ(sphereTheta(shape, 10), 120);
    EXPECT_NEAR(makeShape(shape).positions[213].z, -0.5, 1e-12);
}

} // namespace
} // namespace pipelens
