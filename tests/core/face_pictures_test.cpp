#include "core/pipeline/guides/face_pictures.h"

#include "core/pipeline/facing.h"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace pipelens {
namespace {

struct Pictured {
    Guides guides;
    PictureCounts counts;
};

Pictured pictured(Scene scene, FacePicture picture) {
    scene.objects[0].picture = picture;
    Pictured result;
    result.guides.size = {800, 600};
    const Shot shot = cameraShot(std::make_shared<const Scene>(std::move(scene)), {}, result.guides.size);
    result.counts = addFacePictures(result.guides, shot, PanelKind::Wire);
    return result;
}

} // namespace

TEST(FacePictures, OppositeSidesOfTheDieAddUpToSeven) {
    const MeshData cube = makeShape({});
    std::set<int> seen;
    for (std::size_t face = 0; face < 6; ++face) {
        seen.insert(pipsFacing(newellNormal(cube, face)));
        EXPECT_EQ(pipsFacing(newellNormal(cube, face)) + pipsFacing(newellNormal(cube, face ^ 1U)), 7);
    }
    EXPECT_EQ(seen, std::set({1, 2, 3, 4, 5, 6}));
}

TEST(FacePictures, OnlyFrontFacesPayForTheirPoints) {
    std::mt19937 random(7);
    std::uniform_real_distribution angle(-180.0, 180.0);
    for (int round = 0; round < 20; ++round) {
        Scene scene = shapeScene({});
        scene.objects[0].transforms = {Transform::euler({angle(random), angle(random), angle(random)})};
        const std::size_t front = FaceJudge(scene, makeChain(scene), 0).counts().front;
        EXPECT_EQ(pictured(scene, FacePicture::Letter).counts.transformed, 10 * front);
        const Pictured ring = pictured(scene, FacePicture::Ring);
        EXPECT_EQ(ring.counts.transformed, 360 * front);
        EXPECT_EQ(ring.counts.saved, 360 * (6 - front));
        EXPECT_EQ(ring.guides.lines.size(), 360 * front);
    }
}

TEST(FacePictures, GlassShowsAllTwentyOnePips) {
    Scene scene = shapeScene({});
    scene.objects[0].opacity = 0.4;
    const Pictured glass = pictured(scene, FacePicture::Pips);
    EXPECT_EQ(glass.guides.fills.size(), 21U);
    EXPECT_EQ(glass.counts.saved, 0U);
    EXPECT_EQ(glass.guides.notes.at(0).str(), "Picture points: 420 transformed, 0 saved");
}

TEST(FacePictures, TheLetterReadsAsZFromTheFront) {
    Scene scene = shapeScene({});
    scene.objects[0].transforms.clear();
    const Pictured letter = pictured(scene, FacePicture::Letter);
    ASSERT_EQ(letter.guides.fills.size(), 3U);
    // The stroke between the bars leans to the right at the top, and y runs down.
    for (const Vec3& corner : letter.guides.fills[1].corners)
        EXPECT_LT((corner.x - 400) * (corner.y - 300), 0);
}

TEST(FacePictures, ALargeMeshCarriesFewerAndSaysSo) {
    const Pictured many =
        pictured(shapeScene({.kind = ShapeKind::Sphere, .widthSegments = 100, .heightSegments = 100}),
                 FacePicture::Ring);
    EXPECT_GT(many.counts.transformed, 0U);
    EXPECT_LE(many.counts.transformed + many.counts.saved, 30'360U);
    EXPECT_EQ(many.guides.notes.size(), 2U);
    EXPECT_TRUE(pictured(shapeScene({}), FacePicture::None).guides.notes.empty());
}

} // namespace pipelens
