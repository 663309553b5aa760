// The obvious way from a mesh to a wireframe: the tests' oracle and the benchmark's baseline.
#pragma once

#include "core/math/projection.h"
#include "core/math/transforms.h"
#include "core/mesh/shapes.h"
#include "core/pipeline/wireframe.h"

namespace pipelens::test {

/// A torus of about this many triangles, each a face of its own, as in a scanned model.
inline MeshPtr torusOf(double triangles) {
    const int side = int(std::lround(std::sqrt(triangles / 4)));
    const Mesh quads(
        makeShape({.kind = ShapeKind::Torus, .widthSegments = 2 * side, .heightSegments = side}));
    MeshData mesh{.positions = quads.data().positions};
    for (std::size_t triangle = 0; triangle < quads.triangleCount(); ++triangle)
        mesh.addFace(std::span(*quads.indices()).subspan(3 * triangle, 3));
    return makeMesh(std::move(mesh));
}

/// The mesh turned, in perspective, wholly in view and nearly filling a square picture.
inline WireJob wireJobShowing(const MeshPtr& mesh, double side) {
    double radius = 0;
    for (const Vec3& position : mesh->data().positions)
        radius = std::max(radius, glm::distance(position, mesh->bounds().centre()));
    return {.mesh = mesh,
            .clipFromModel = perspective(40, 1, 1, 10) * translation({0, 0, -3.1}) * rotationX(-35) *
                             rotationY(20) * scaling(Vec3(1 / radius)) *
                             translation(-mesh->bounds().centre()),
            .size = Vec2(side)};
}

/// Projects and culls back faces, for a mesh that needs no clipping.
struct PlainProjection {
    explicit PlainProjection(const WireJob& job) {
        screen.reserve(job.mesh->vertexCount());
        for (const Vec3& position : job.mesh->data().positions) {
            const Vec4 clip = job.clipFromModel * point(position);
            screen.push_back(Vec2(1 + clip.x / clip.w, 1 - clip.y / clip.w) * job.size / 2.0);
        }
        const std::vector<Index>& indices = *job.mesh->indices();
        front.reserve(indices.size() / 3);
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            const Vec2 u = screen[indices[first + 1]] - screen[indices[first]];
            const Vec2 v = screen[indices[first + 2]] - screen[indices[first]];
            front.push_back(char(u.x * v.y < u.y * v.x));
        }
    }

    std::vector<Vec2> screen;
    std::vector<char> front; ///< by triangle
};

} // namespace pipelens::test
