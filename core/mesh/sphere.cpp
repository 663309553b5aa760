// A sphere is a grid of (W + 1)(H + 1) vertices, row by row from the north pole:
//     pole on z:  r (sin θ cos φ, sin θ sin φ, cos θ)
//     pole on y:  r (−sin θ cos φ, cos θ, sin θ sin φ)
// The seam and the poles are repeated, so that the texture coordinates (φ / 360°, 1 − θ / 180°) can run 0…1.
#include "core/mesh/sphere.h"

#include "core/base/parallel.h"
#include "core/math/euler.h"
#include "core/math/transforms.h"

#include <numbers>

namespace pipelens {
namespace {

Vec3 sphereDirection(PoleAxis pole, double theta, double phi) {
    const double ring = sinDegrees(theta), height = cosDegrees(theta);
    const double c = ring * cosDegrees(phi), s = ring * sinDegrees(phi);
    return (pole == PoleAxis::Z ? Vec3(c, s, height) : Vec3(-c, height, s)) + 0.0; // never −0
}

struct SphereGrid {
    explicit SphereGrid(const Shape& shape)
        : columns(std::max(shape.widthSegments, 1)), rows(std::max(shape.heightSegments, 1)),
          top(std::clamp(shape.thetaStart, 0.0, 180.0)),
          bottom(std::clamp(top + shape.thetaSweep, top, 180.0)), trimsTop(!shape.keepPoles && top == 0),
          trimsBottom(!shape.keepPoles && bottom == 180) {}

    [[nodiscard]] double theta(std::size_t row) const {
        return row == rows ? bottom : top + (bottom - top) * double(row) / double(rows);
    }

    std::size_t columns, rows;
    double top, bottom;
    bool trimsTop, trimsBottom; ///< whether that row leaves out its triangles of no area
};

/// Unrolling lays the surface on an ever larger sphere, where it spans ever smaller angles, while its middle
/// turns to face +z. It also shrinks until the map is as high as the sphere was, and so stays in view.
class SphereSurface {
public:
    struct Place {
        Vec3 position, normal;
    };

    explicit SphereSurface(const Shape& shape)
        : shape_(shape), open_(std::clamp(shape.unroll, 0.0, 1.0)),
          middlePhi_(shape.phiStart + shape.phiSweep / 2) {
        const SphereGrid grid(shape);
        middleLatitude_ = 90 - (grid.top + grid.bottom) / 2;
        const Vec3 north = sphereDirection(shape.pole, 0, 0);
        const Vec3 out = sphereDirection(shape.pole, 90, middlePhi_);
        turn_ = slerp(Mat4(Mat3(glm::cross(north, out), north, out)), Mat4(1), open_);
    }

    [[nodiscard]] Place at(double theta, double phi) const {
        if (open_ == 0) {
            const Vec3 normal = sphereDirection(shape_.pole, theta, phi);
            return {shape_.radius * normal, normal};
        }
        const double bend = open_ < 1 - 1e-6 ? 1 - open_ : 0;
        const double east = phi - middlePhi_, north = 90 - theta - open_ * middleLatitude_;
        const Vec3 normal = sphereDirection(PoleAxis::Y, 90 - bend * north, 90 + bend * east);
        const Vec3 place = bend > 0 ? (normal - Vec3(0, 0, 1)) / bend + Vec3(0, 0, bend)
                                    : glm::radians(Vec3(east, north, 0));
        const double size = shape_.radius * std::lerp(1.0, 2 / std::numbers::pi, open_);
        return {turn_ * place * size, turn_ * normal};
    }

private:
    Shape shape_;
    double open_, middlePhi_, middleLatitude_;
    Mat3 turn_;
};

void addSphereVertices(MeshData& mesh, const Shape& shape, const SphereGrid& grid) {
    const std::size_t perRow = grid.columns + 1, count = perRow * (grid.rows + 1);
    mesh.positions.resize(count);
    mesh.vertexNormals.resize(count);
    mesh.vertexUvs.resize(count);
    const SphereSurface surface(shape);
    const bool closed = shape.phiSweep == 360 && shape.unroll <= 0;
    parallelFor(count, 8192, [&](std::size_t begin, std::size_t end) {
        for (std::size_t vertex = begin; vertex < end; ++vertex) {
            const std::size_t column = vertex % perRow;
            const double theta = grid.theta(vertex / perRow);
            const double phi = shape.phiStart + shape.phiSweep * double(column) / double(grid.columns);
            // Adding 360° may round, and the seam has to meet exactly.
            const auto place = surface.at(theta, closed && column == grid.columns ? shape.phiStart : phi);
            mesh.positions[vertex] = place.position;
            mesh.vertexNormals[vertex] = place.normal;
            mesh.vertexUvs[vertex] = Vec2(phi / 360, 1 - theta / 180);
        }
    });
}

} // namespace

MeshData makeSphere(const Shape& shape) {
    const SphereGrid grid(shape);
    MeshData mesh;
    addSphereVertices(mesh, shape, grid);
    mesh.corners.reserve(3 * sphereTriangleCount(shape));
    mesh.faceStarts.reserve(sphereTriangleCount(shape) + 1);
    for (std::size_t row = 0; row < grid.rows; ++row) {
        const bool upper = !(grid.trimsTop && row == 0);
        const bool lower = !(grid.trimsBottom && row == grid.rows - 1);
        for (std::size_t column = 0; column < grid.columns; ++column) {
            // a b
            // c d
            const auto a = Index(row * (grid.columns + 1) + column), b = a + 1;
            const auto c = Index(a + grid.columns + 1), d = c + 1;
            if (upper && shape.pole == PoleAxis::Y)
                mesh.addFace({b, a, d});
            if (lower)
                mesh.addFace({a, c, d});
            if (upper && shape.pole == PoleAxis::Z)
                mesh.addFace({a, d, b});
        }
    }
    return mesh;
}

std::size_t sphereTriangleCount(const Shape& shape) {
    const SphereGrid grid(shape);
    return grid.columns * (2 * grid.rows - std::size_t(grid.trimsTop) - std::size_t(grid.trimsBottom));
}

double sphereTheta(const Shape& shape, std::size_t row) {
    return SphereGrid(shape).theta(row);
}

Vec3 spherePoint(const Shape& shape, double theta, double phi) {
    return SphereSurface(shape).at(theta, phi).position;
}

} // namespace pipelens
