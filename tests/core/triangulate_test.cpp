#include "core/mesh/triangulate.h"

#include <gtest/gtest.h>

#include <numbers>
#include <numeric>
#include <random>
#include <set>

namespace pipelens {
namespace {

using Outline = std::vector<Vec2>;

MeshData meshOfOutline(const Outline& outline, const Mat3& turn = Mat3(1)) {
    MeshData mesh;
    for (const Vec2& corner : outline)
        mesh.positions.push_back(turn * Vec3(corner, 0));
    std::vector<Index> face(outline.size());
    std::iota(face.begin(), face.end(), 0);
    mesh.addFace(face);
    return mesh;
}

/// Cutting off corners keeps the signed area, so the triangles tile the face exactly if none is turned over.
void expectTiled(const Outline& outline, const Mat3& turn = Mat3(1), bool mayBeFlat = false) {
    const MeshData mesh = meshOfOutline(outline, turn);
    const std::vector<Index> corners = triangulate(mesh);
    ASSERT_EQ(corners.size(), 3 * (outline.size() - 2));
    const auto cross = [](const Vec2& a, const Vec2& b) { return a.x * b.y - a.y * b.x; };
    double shoelace = 0;
    for (std::size_t at = 0; at < outline.size(); ++at)
        shoelace += cross(outline[at], outline[(at + 1) % outline.size()]);
    double covered = 0;
    for (std::size_t at = 0; at < corners.size(); at += 3) {
        const Vec2& first = outline[corners[at]];
        const double area = cross(outline[corners[at + 1]] - first, outline[corners[at + 2]] - first);
        ASSERT_TRUE(area > 0 || (mayBeFlat && area == 0)) << "triangle " << at / 3 << " has area " << area;
        covered += area;
    }
    EXPECT_NEAR(covered, shoelace, 1e-9 * shoelace);
}

void expectTiledFromEveryStart(Outline outline, bool mayBeFlat = false) {
    for (std::size_t start = 0; start < outline.size(); ++start) {
        SCOPED_TRACE(start);
        expectTiled(outline, Mat3(1), mayBeFlat);
        std::rotate(outline.begin(), outline.begin() + 1, outline.end());
    }
}

Outline combOutline(int teeth) {
    Outline outline{{0, 0}, {2 * teeth - 1, 0}};
    for (int x = 2 * teeth - 1; x > 0; x -= 2)
        outline.insert(outline.end(), {{x, 1}, {x, 3}, {x - 1, 3}, {x - 1, 1}});
    return outline;
}

Outline starOutline(std::size_t corners, std::mt19937& random) {
    Outline outline;
    for (std::size_t corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * double(corner) / double(corners);
        outline.push_back(Vec2(std::cos(angle), std::sin(angle)) *
                          std::uniform_real_distribution(0.1, 1.0)(random));
    }
    return outline;
}

TEST(Triangulate, ConvexFacesAreFansInFaceOrder) {
    MeshData mesh = meshOfOutline({{0, 0}, {2, 0}, {3, 1}, {2, 2}, {0, 2}});
    mesh.addFace({4, 3, 0});
    EXPECT_EQ(triangulate(mesh), (std::vector<Index>{0, 1, 2, 0, 2, 3, 0, 3, 4, 5, 6, 7}));
}

TEST(Triangulate, DartsAndCombs) {
    expectTiledFromEveryStart({{0, 0}, {4, 0}, {1, 1}, {0, 4}});
    expectTiledFromEveryStart(combOutline(3));
}

TEST(Triangulate, HolesBridgedToTheOutlineAndRepeatedCorners) {
    expectTiledFromEveryStart(
        {{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}}, true);
    expectTiledFromEveryStart({{0, 0}, {4, 0}, {1, 1}, {1, 1}, {0, 4}, {0, 0}}, true);
    expectTiledFromEveryStart({{0, 0}, {4, 0}, {4, 4}, {2, 4}, {2, 1}, {2, 4}, {0, 4}}, true);
}

TEST(Triangulate, RandomStarsInAnyPlane) {
    std::mt19937 random(11);
    std::normal_distribution<double> normal;
    for (int round = 0; round < 300; ++round) {
        const Quat turn{normal(random), normal(random), normal(random), normal(random)};
        expectTiled(starOutline(4 + random() % 40, random), glm::mat3_cast(glm::normalize(turn)));
    }
}

// Corners on a grid are often in line with each other, which is where ear clipping goes wrong.
TEST(Triangulate, RandomSkylines) {
    std::mt19937 random(12);
    for (int round = 0; round < 500; ++round) {
        Outline outline;
        for (int x = 0; x < 8; ++x)
            outline.emplace_back(x, -int(random() % 3));
        for (int x = 7; x >= 0; --x)
            outline.emplace_back(x, 1 + random() % 3);
        expectTiled(outline);
    }
}

TEST(Triangulate, HugePolygons) {
    std::mt19937 random(13);
    expectTiled(combOutline(20'000));
    expectTiled(starOutline(50'000, random));
}

TEST(Triangulate, ScribblesStillUseEveryCorner) {
    std::mt19937 random(14);
    for (const std::size_t size : {4, 5, 9, 50, 5000}) {
        Outline outline(size);
        for (Vec2& corner : outline)
            corner = Vec2{random() % size, random() % size};
        const std::vector<Index> corners = triangulate(meshOfOutline(outline));
        EXPECT_EQ(corners.size(), 3 * (size - 2));
        EXPECT_EQ(std::set(corners.begin(), corners.end()).size(), size);
    }
}

} // namespace
} // namespace pipelens
