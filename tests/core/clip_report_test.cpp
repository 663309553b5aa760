#include "core/pipeline/clip_report.h"
#include "core/pipeline/guides/transform_guides.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

namespace pipelens {
namespace {

double pieceArea(const std::vector<Vec3>& polygon) {
    Vec3 twice(0);
    for (std::size_t corner = 2; corner < polygon.size(); ++corner)
        twice += glm::cross(polygon[corner - 1] - polygon[0], polygon[corner] - polygon[0]);
    return glm::length(twice) / 2;
}

Scene loneTriangle(const std::vector<Vec3>& corners) {
    Scene scene = shapeScene({});
    MeshData data{corners};
    data.addFace({0, 1, 2});
    setMesh(scene.objects[0], InlineMesh(), makeMesh(std::move(data)));
    scene.objects[0].transforms.clear();
    return scene;
}

TEST(ClipReport, TheSamePlanesFailInEveryApi) {
    test::Dice dice(1);
    Scene scene = shapeScene({});
    for (int round = 0; round < 600; ++round) {
        scene.api = Api(round % 3);
        scene.camera.projection = Projection(round / 3 % 3);
        const Chain chain = makeChain(scene);
        const Vec3 position = dice.vector(7);
        const unsigned outside = outcode(chain.glClipFromModel(0) * point(position));
        const auto tests = clipTests(traceVertex(chain, 0, position).clip, scene.api);
        for (int plane = 0; plane < clipPlaneCount; ++plane)
            EXPECT_EQ(tests[plane].passed(), (outside >> plane & 1) == 0);
    }
}

TEST(ClipReport, CutsLoseNoAreaAndPutNewVerticesOnTheirPlane) {
    test::Dice dice(2);
    int newVertices = 0;
    for (int round = 0; round < 500; ++round) {
        const std::vector corners{dice.vector(8), dice.vector(8), dice.vector(8)}; // some are behind the eye
        const Scene scene = loneTriangle(corners);
        const Mat4 clipFromModel = makeChain(scene).glClipFromModel(0);
        const auto cuts = cutFace(scene.objects[0].mesh->data(), 0, clipFromModel);
        double area = pieceArea(corners);
        for (int plane = 0; plane < clipPlaneCount; ++plane) {
            const auto distance = [&](const Vec3& at) {
                return planeDistance(clipFromModel * point(at), plane);
            };
            EXPECT_NEAR(pieceArea(cuts[plane].kept) + pieceArea(cuts[plane].lost), area, 1e-9);
            area = pieceArea(cuts[plane].kept);
            EXPECT_EQ(cuts[plane].added.size(),
                      cuts[plane].kept.empty() || cuts[plane].lost.empty() ? 0U : 2U);
            for (const Vec3& at : cuts[plane].added)
                EXPECT_NEAR(distance(at), 0, 1e-9);
            for (const Vec3& at : cuts[plane].lost)
                EXPECT_LT(distance(at), 1e-9);
            newVertices += int(cuts[plane].added.size());
        }
        for (const Vec3& at : cuts.back().kept) {
            const Vec4 clip = clipFromModel * point(at);
            EXPECT_TRUE(glm::all(glm::lessThanEqual(glm::abs(Vec3(clip)), Vec3(clip.w + 1e-9))));
        }
        EXPECT_EQ(countFaces(scene).outside, cuts.back().kept.empty() ? 1U : 0U);
    }
    EXPECT_GT(newVertices, 500);
}

TEST(ClipReport, CountsACubeByHand) {
    Scene scene = shapeScene({});
    scene.objects[0].transforms.clear();
    EXPECT_EQ(countFaces(scene), (FaceCounts{.in = 6, .culled = 5, .drawn = 1}));
    scene.camera.nearPlane = 6; // through the middle: the front goes, and the rest is seen from inside
    EXPECT_EQ(countFaces(scene), (FaceCounts{.in = 6, .outside = 1, .culled = 5}));
    scene.cull = Cull::Front;
    EXPECT_EQ(countFaces(scene), (FaceCounts{.in = 6, .outside = 1, .drawn = 5, .cut = 4}));
}

TEST(ClipReport, GuidesMarkNewVerticesAndStayOnThePictureAtEveryStage) {
    Scene scene = loneTriangle({{-0.5, -0.2, 0}, {0.5, -0.2, 0}, {0, -0.2, 8}}); // the last is behind the eye
    scene.show.clipping = true;
    const auto shared = std::make_shared<const Scene>(scene);
    for (int half = 2; half <= 10; ++half) {
        const ViewState view{half / 2.0, {.face = 0}};
        const Shot shot =
            half == 10 ? cameraShot(shared, view, {800, 600}) : observerShot(shared, view, {800, 600});
        Guides guides{shot.size};
        addClipping(guides, shot);
        EXPECT_EQ(guides.marks.size(), 2U) << half;
        EXPECT_EQ(guides.notes.size(), view.position > double(Stage::Clip) ? 1U : 0U);
        for (const Guides::Line& line : guides.lines) {
            // Dividing by a negative w would throw the lost part above the horizon.
            for (const Vec3& at : line.points)
                EXPECT_TRUE(at.y > (half == 10 ? 300 : -1) && at.y < 601) << half;
        }
    }
}

} // namespace
} // namespace pipelens
