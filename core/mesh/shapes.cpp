// The small shapes as tables of vertices and faces, and the torus as a circle swept round a circle:
//     ((R + r cos β) cos α, (R + r cos β) sin α, r sin β)
#include "core/mesh/shapes.h"

#include "core/math/transforms.h"
#include "core/mesh/sphere.h"

#include <numbers>

namespace pipelens {
namespace {

constexpr Rgba shapeWhite{255, 255, 255, 255};
constexpr Rgba shapeRed{255, 0, 0, 255};
constexpr Rgba shapeGreen{0, 255, 0, 255};
constexpr Rgba shapeBlue{0, 0, 255, 255};

std::vector<Vec2f> squareUvs() {
    return {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
}

MeshData makeCube() {
    MeshData mesh;
    mesh.positions = {{-1, -1, 1},  {1, -1, 1},  {1, 1, 1},  {-1, 1, 1},
                      {-1, -1, -1}, {1, -1, -1}, {1, 1, -1}, {-1, 1, -1}};
    const auto addSide = [&](std::initializer_list<Index> vertices, Rgba color) {
        mesh.addFace(vertices);
        mesh.faceColors.push_back(color);
        for (const Vec2f& uv : squareUvs())
            mesh.cornerUvs.push_back(uv);
    };
    addSide({0, 1, 2, 3}, shapeWhite);          // +z
    addSide({5, 4, 7, 6}, shapeRed);            // −z
    addSide({1, 5, 6, 2}, {40, 180, 90, 255});  // +x
    addSide({4, 0, 3, 7}, {255, 200, 40, 255}); // −x
    addSide({3, 2, 6, 7}, {50, 120, 240, 255}); // +y
    addSide({4, 5, 1, 0}, {170, 90, 220, 255}); // −y
    return mesh;
}

// The centroid divides the height √6/3 as 3 : 1.
MeshData makeTetrahedron() {
    const double root3 = std::numbers::sqrt3, root6 = std::sqrt(6.0);
    MeshData mesh;
    mesh.positions = {{0, 0, root6 / 4},
                      {0, root3 / 3, -root6 / 12},
                      {-0.5, -root3 / 6, -root6 / 12},
                      {0.5, -root3 / 6, -root6 / 12}};
    mesh.vertexColors = {shapeWhite, shapeRed, shapeGreen, shapeBlue};
    constexpr Index a = 0, b = 1, c = 2, d = 3;
    mesh.addFace({a, b, c});
    mesh.addFace({a, c, d});
    mesh.addFace({a, d, b});
    mesh.addFace({b, d, c});
    return mesh;
}

MeshData makeTriangle() {
    const double halfSide = std::numbers::sqrt3 / 2;
    MeshData mesh;
    mesh.positions = {{-halfSide, -0.5, 0}, {halfSide, -0.5, 0}, {0, 1, 0}};
    mesh.vertexColors = {shapeRed, shapeGreen, shapeBlue};
    mesh.addFace({0, 1, 2});
    return mesh;
}

MeshData makePlane() {
    MeshData mesh;
    mesh.positions = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}};
    mesh.vertexUvs = squareUvs();
    mesh.addFace({0, 1, 2, 3});
    return mesh;
}

/// The unit circle in at least three steps, with its first point repeated at the end.
std::vector<Vec2> closedCircle(int steps) {
    steps = std::max(steps, 3);
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step)
        points.emplace_back(cosDegrees(360.0 * step / steps), sinDegrees(360.0 * step / steps));
    return points;
}

std::size_t torusQuadCount(const Shape& shape) {
    return std::size_t(std::max(shape.widthSegments, 3)) * std::size_t(std::max(shape.heightSegments, 3));
}

// Like the sphere, it repeats its seams for the sake of the texture coordinates.
MeshData makeTorus(const Shape& shape) {
    const std::vector<Vec2> roundAxis = closedCircle(shape.widthSegments);
    const std::vector<Vec2> roundTube = closedCircle(shape.heightSegments);
    const auto perRow = Index(roundAxis.size()), rows = Index(roundTube.size());
    MeshData mesh;
    mesh.positions.reserve(roundAxis.size() * rows);
    mesh.vertexNormals.reserve(roundAxis.size() * rows);
    mesh.vertexUvs.reserve(roundAxis.size() * rows);
    mesh.corners.reserve(4 * torusQuadCount(shape));
    mesh.faceStarts.reserve(torusQuadCount(shape) + 1);
    for (Index row = 0; row < rows; ++row) {
        for (Index column = 0; column < perRow; ++column) {
            const Vec3 normal(roundAxis[column] * roundTube[row].x, roundTube[row].y);
            mesh.positions.push_back(shape.radius * Vec3(roundAxis[column], 0) + shape.tube * normal);
            mesh.vertexNormals.emplace_back(normal);
            mesh.vertexUvs.emplace_back(double(column) / (perRow - 1), double(row) / (rows - 1));
            const Index here = row * perRow + column;
            if (row + 1 < rows && column + 1 < perRow)
                mesh.addFace({here, here + 1, here + perRow + 1, here + perRow});
        }
    }
    return mesh;
}

Shape ringAsTorus(const Shape& ring) {
    return {.kind = ShapeKind::Torus,
            .radius = ring.radius,
            .tube = 0.07 * ring.radius,
            .widthSegments = 60,
            .heightSegments = 8};
}

MeshData makeRing(const Shape& shape) {
    MeshData mesh = makeTorus(ringAsTorus(shape));
    for (const Vec2f& uv : mesh.vertexUvs) {
        // Red, green and blue are the same ramp, a third of a turn apart.
        const Vec3 sixths = glm::mod(Vec3(0, 4, 2) + 6.0 * uv.x, 6.0);
        mesh.vertexColors.push_back(Rgba::of(glm::abs(sixths - 3.0) - 1.0));
    }
    return mesh;
}

} // namespace

MeshData makeShape(const Shape& shape) {
    switch (shape.kind) {
    case ShapeKind::Cube: return makeCube();
    case ShapeKind::Tetrahedron: return makeTetrahedron();
    case ShapeKind::Sphere: return makeSphere(shape);
    case ShapeKind::Triangle: return makeTriangle();
    case ShapeKind::Torus: return makeTorus(shape);
    case ShapeKind::Plane: return makePlane();
    case ShapeKind::Ring: return makeRing(shape);
    }
    return {};
}

std::size_t triangleCount(const Shape& shape) {
    switch (shape.kind) {
    case ShapeKind::Sphere: return sphereTriangleCount(shape);
    case ShapeKind::Torus: return 2 * torusQuadCount(shape);
    case ShapeKind::Ring: return 2 * torusQuadCount(ringAsTorus(shape));
    default: return makeShape(shape).triangleCount(); // a dozen at most
    }
}

} // namespace pipelens
