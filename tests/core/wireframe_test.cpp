#include "core/base/parallel.h"
#include "core/mesh/edges.h"
#include "core/raster/coverage.h"
#include "tests/support/numbers.h"
#include "tests/support/plain_wireframe.h"

#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <set>

namespace pipelens {
namespace {

using TrianglesByEdge = std::map<std::pair<Index, Index>, std::set<Index>>;

/// So few vertices that many edges have more than two triangles, and some triangles repeat a corner.
MeshPtr tangleOfTriangles(test::Dice& dice, std::size_t vertices, int triangles) {
    MeshData mesh;
    while (mesh.positions.size() < vertices)
        mesh.positions.push_back(dice.vector(2));
    for (int triangle = 0; triangle < triangles; ++triangle)
        mesh.addFace({dice.below(vertices), dice.below(vertices), dice.below(vertices)});
    return makeMesh(std::move(mesh));
}

TrianglesByEdge trianglesByEdge(const std::vector<Index>& indices) {
    TrianglesByEdge edges;
    for (Index corner = 0; corner < indices.size(); ++corner) {
        const Index from = indices[corner], to = indices[corner / 3 * 3 + (corner + 1) % 3];
        if (from != to)
            edges[std::minmax(from, to)].insert(corner / 3);
    }
    return edges;
}

TEST(Edges, NoTriangleIsLostHoweverManyShareAnEdge) {
    test::Dice dice(5);
    const MeshPtr mesh = tangleOfTriangles(dice, 12, 150);
    TrianglesByEdge found;
    for (const Edge& edge : mesh->edges())
        found[{edge.vertices[0], edge.vertices[1]}].insert(edge.triangles.begin(), edge.triangles.end());
    EXPECT_EQ(found, trianglesByEdge(*mesh->indices()));
}

TEST(Edges, PolygonsHaveNoDiagonals) {
    const Mesh torus(makeShape({.kind = ShapeKind::Torus, .widthSegments = 200, .heightSegments = 90}));
    EXPECT_EQ(torus.edges().size(), 201U * 90 + 200 * 91);
    const Mesh cube(makeShape({}));
    EXPECT_EQ(cube.edges().size(), 12U);
    const TrianglesByEdge expected = trianglesByEdge(*cube.indices());
    for (const Edge& edge : cube.edges())
        EXPECT_EQ(expected.at({edge.vertices[0], edge.vertices[1]}),
                  std::set({edge.triangles[0], edge.triangles[1]}));
}

/// Works from the eye's position and by trying points along each edge, not from clip planes.
struct WireOracle {
    WireJob job;
    Vec3 eye;

    [[nodiscard]] bool sees(const Vec3& p) const {
        const auto holds = [&](const Mat4& matrix) {
            const Vec4 c = matrix * point(p);
            return std::max({std::abs(c.x), std::abs(c.y), std::abs(c.z)}) <= c.w;
        };
        return holds(job.clipFromModel) && (!job.cutBy || holds(*job.cutBy));
    }

    [[nodiscard]] Vec2f screen(const Vec3& p) const {
        const Vec4 c = job.clipFromModel * point(p);
        return screenFromNdc(job.size) * (c / c.w);
    }

    [[nodiscard]] bool keeps(Index triangle) const {
        const MeshData& mesh = job.mesh->data();
        const auto corner = [&](int number) { return mesh.positions[mesh.face(triangle)[number]]; };
        const double towards =
            glm::dot(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), eye - corner(0));
        return job.cull == Cull::None || (job.cull == Cull::Back ? towards > 1e-12 : towards < -1e-12);
    }

    /// The last point that is seen, on the way from one that is.
    [[nodiscard]] Vec2f lastSeen(Vec3 seen, Vec3 end) const {
        for (int halving = 0; halving < 40; ++halving) {
            const Vec3 middle = (seen + end) / 2.0;
            (sees(middle) ? seen : end) = middle;
        }
        return screen(seen);
    }

    [[nodiscard]] Marks<Segment> segments() const {
        Marks<Segment> marks;
        for (const auto& [ends, triangles] : trianglesByEdge(*job.mesh->indices())) {
            const Vec3 from = job.mesh->data().positions[ends.first],
                       to = job.mesh->data().positions[ends.second];
            const bool kept = std::ranges::any_of(triangles, [&](Index triangle) { return keeps(triangle); });
            for (int step = 0; step <= 300; ++step) {
                if (const Vec3 p = glm::mix(from, to, step / 300.0); sees(p)) {
                    (kept ? marks.kept : marks.culled).push_back({lastSeen(p, from), lastSeen(p, to)});
                    break;
                }
            }
        }
        return marks;
    }
};

void expectSameSegments(const std::vector<Segment>& ours, const std::vector<Segment>& expected) {
    ASSERT_EQ(ours.size(), expected.size());
    for (std::size_t line = 0; line < ours.size(); ++line) {
        EXPECT_LT(glm::distance(ours[line].from, expected[line].from), 1e-3);
        EXPECT_LT(glm::distance(ours[line].to, expected[line].to), 1e-3);
    }
}

TEST(Wireframe, CutsAndCullsAsTheOracleDoesWithTheEyeAmongTheTriangles) {
    test::Dice dice(6);
    for (int trial = 0; trial < 6; ++trial) {
        const Vec3 eye = dice.vector(1.5);
        WireJob job{.mesh = tangleOfTriangles(dice, 14, 50),
                    .clipFromModel = perspective(80, 4.0 / 3, 0.3, 3) * lookAt(eye, Vec3(0), {0, 1, 0}),
                    .size = {800, 600},
                    .cull = Cull(trial % 3)};
        if (trial >= 3)
            job.cutBy = scaling(Vec3(0.8)) * rotationX(30);
        const WireOracle oracle{job, eye};
        const Marks<Segment> ours = wireSegments(job, true), expected = oracle.segments();
        EXPECT_FALSE(expected.kept.empty());
        expectSameSegments(ours.kept, expected.kept);
        expectSameSegments(ours.culled, expected.culled);
        EXPECT_TRUE(wireSegments(job, false).culled.empty());
        const Marks<Dot> dots = wireDots(job, true);
        EXPECT_EQ(
            std::ssize(dots.kept) + std::ssize(dots.culled),
            std::ranges::count_if(job.mesh->data().positions, [&](const Vec3& p) { return oracle.sees(p); }));
    }
}

TEST(Wireframe, ALargeMeshMatchesThePlainProjection) {
    const WireJob job = test::wireJobShowing(test::torusOf(20000), 900);
    const test::PlainProjection plain(job);
    Marks<Segment> expected;
    std::set<Index> shown;
    for (const auto& [ends, triangles] : job.mesh->edges()) {
        const bool kept = plain.front[triangles[0]] || plain.front[triangles[1]];
        (kept ? expected.kept : expected.culled).push_back({plain.screen[ends[0]], plain.screen[ends[1]]});
        if (kept)
            shown.insert(ends.begin(), ends.end());
    }
    const Marks<Segment> ours = wireSegments(job, true);
    expectSameSegments(ours.kept, expected.kept);
    expectSameSegments(ours.culled, expected.culled);
    const Marks<Dot> dots = wireDots(job, true);
    EXPECT_TRUE(std::ranges::equal(dots.kept, shown, {}, &Dot::vertex));
    EXPECT_EQ(dots.kept.size() + dots.culled.size(), job.mesh->vertexCount());
}

TEST(Wireframe, ACubeShowsNineEdgesAtAnySizeAndFourFaceOn) {
    WireJob job = test::wireJobShowing(makeMesh(makeShape({})), 500);
    EXPECT_EQ(wireSegments(job, false).kept.size(), 9U);
    job.clipFromModel *= scaling(Vec3(1e-8));
    EXPECT_EQ(wireSegments(job, false).kept.size(), 9U);
    job.clipFromModel = Mat4(1); // exactly on the clip planes
    EXPECT_EQ(wireSegments(job, true).kept.size(), 4U);
    EXPECT_EQ(wireSegments(job, true).culled.size(), 8U);
}

TEST(Wireframe, ReadsIndicesAsEachPrimitive) {
    const std::vector<Index> indices{0, 1, 2, 0, 2, 3, 6};
    WireJob job = test::wireJobShowing(makeMesh(makeShape({})), 500);
    job.indices = indices;
    for (const auto& [primitive, lines] : {std::pair(Primitive::Triangles, 5U),
                                           {Primitive::Lines, 3U},
                                           {Primitive::LineStrip, 6U},
                                           {Primitive::Points, 0U}}) {
        job.primitive = primitive;
        EXPECT_EQ(wireSegments(job, true).kept.size(), lines);
        EXPECT_EQ(wireDots(job, true).kept.size(), 5U);
    }
}

TEST(Wireframe, LooseVerticesShowAndBrokenMatricesDrawNothing) {
    WireJob job{.mesh = makeMesh({.positions = {{0.5, 0.5, 0}, {2, 0, 0}}}), .size = {100, 200}};
    const std::vector<Dot> dots = wireDots(job, false).kept;
    ASSERT_EQ(dots.size(), 1U);
    EXPECT_EQ(dots[0].at, Vec2f(75, 50));
    job = {.mesh = makeMesh(makeShape({})), .size = {100, 100}, .cull = Cull::None};
    for (const double entry :
         {0.0, std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::infinity()}) {
        job.clipFromModel = Mat4(entry);
        EXPECT_TRUE(wireSegments(job, true).kept.empty());
        EXPECT_TRUE(wireDots(job, true).kept.empty());
    }
}

/// The share of a pixel within `radius` of a segment, by counting points.
double sampledCoverage(const Segment& line, double radius, int x, int y) {
    const Vec2 from = line.from, along = line.to - line.from;
    int inside = 0;
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 8; ++column) {
            const Vec2 p = Vec2(x + (column + 0.5) / 8, y + (row + 0.5) / 8) - from;
            const double t = std::clamp(glm::dot(p, along) / (glm::dot(along, along) + 1e-30), 0.0, 1.0);
            inside += int(glm::distance(p, t * along) <= radius);
        }
    }
    return inside / 64.0;
}

void expectCoverageOf(const Coverage& coverage, const Segment& line, double width) {
    for (int y = -6; y < 18; ++y) {
        for (int x = -6; x < 18; ++x)
            ASSERT_NEAR(coverage.at(x, y) / 255.0, sampledCoverage(line, width / 2, x, y), 0.17)
                << x << ' ' << y;
    }
}

double totalInk(const Coverage& coverage) {
    const double bare = std::accumulate(coverage.bytes.get(), coverage.bytes.get() + coverage.count(), 0.0);
    return double(coverage.count()) - bare / 255;
}

TEST(Coverage, WideLinesAndDotsCoverTheirArea) {
    test::Dice dice(7);
    for (int trial = 0; trial < 12; ++trial) {
        Segment line{Vec2f(dice.vector(6) + 6.0), Vec2f(dice.vector(6) + 6.0)};
        if (trial < 2)
            line.to[trial] = line.from[trial];
        const double width = dice.between(1.5, 9);
        expectCoverageOf(coverLines({makeBatch<Segment>({&line, 1})}, {.width = width}), line, width);
        const Dot dot{line.from * 0.5F, 0};
        expectCoverageOf(coverDots({makeBatch<Dot>({&dot, 1})}, {.scale = 2, .width = width / 2}),
                         {line.from, line.from}, width);
    }
}

TEST(Coverage, BandsNeitherSkipNorRepeatInk) {
    test::Dice dice(8);
    std::vector<Segment> lines;
    while (lines.size() < 40)
        lines.push_back({Vec2f(dice.vector(20) + 20.0), Vec2f(dice.vector(20) + 20.0)});
    for (const double width : {0.6, 2.5}) {
        const CoveragePen pen{.width = width, .opacity = 0.5};
        // Marks off to one side make the drawing large enough to share out.
        Batches<Segment> crowd{makeBatch<Segment>(lines)};
        crowd.resize(30, makeBatch<Segment>(std::vector<Segment>(256, {{90, 20}, {91, 20}})));
        const Coverage together = coverLines(crowd, pen);
        EXPECT_EQ(together.threads, threadCount());
        std::vector<Coverage> alone(lines.size());
        std::ranges::transform(lines, alone.begin(), [&](const Segment& line) {
            return coverLines({makeBatch<Segment>({&line, 1})}, pen);
        });
        for (int pixel = 0; pixel < 44 * 44; ++pixel) {
            const int x = pixel % 44 - 2, y = pixel / 44 - 2;
            double clear = 255;
            for (const Coverage& one : alone)
                clear *= 1 - one.at(x, y) / 255.0;
            ASSERT_NEAR(together.at(x, y), 255 - clear, 4);
        }
    }
}

TEST(Coverage, AThinLineStaysOnCourseAcrossAPoster) {
    const Segment line{{0, 10.5F}, {16384, 17.5F}};
    const Coverage coverage = coverLines({makeBatch<Segment>({&line, 1})}, {.width = 0.5});
    EXPECT_LT(coverage.size.y, 20);
    EXPECT_NEAR(totalInk(coverage), 16384 * 0.5, 80);
    EXPECT_NEAR(coverage.at(0, 10), 128, 2);
    EXPECT_NEAR(coverage.at(16383, 17), 128, 20);
}

TEST(Coverage, DashesStartWithTheirSegment) {
    const std::vector<Segment> lines{{{0, 0}, {22, 0}}, {{5, 5}, {5, 5}}};
    expectSameSegments(cutIntoDashes({makeBatch<Segment>(lines)}, 6, 4)[0].marks,
                       {{{0, 0}, {6, 0}}, {{10, 0}, {16, 0}}, {{20, 0}, {22, 0}}, lines[1]});
}

} // namespace
} // namespace pipelens
