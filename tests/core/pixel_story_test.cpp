#include "core/teach/pixel_story.h"

#include "core/pipeline/pixel_zoom.h"
#include "core/pipeline/submit.h"
#include "core/raster/rasterizer.h"

#include <gtest/gtest.h>

#include <random>

namespace pipelens {

TEST(PixelStory, WeightsLeadFromTheMeshsOwnVerticesToThePixelsCentre) {
    for (const int variant : {0, 1, 2, 3}) {
        Scene cube = shapeScene({});
        cube.objects[0].coloring = variant < 2 ? Coloring::Own : Coloring::Alternate;
        cube.cull = Cull::None;
        cube.draw.depthSort = variant % 2 == 1;
        const auto scene = std::make_shared<const Scene>(cube);
        const Size grid = pixelGrid(cube);
        const Chain chain = makeChain(cube);
        const MeshData& mesh = cube.objects[0].mesh->data();
        const Image picture = rasterize(solidPass(cameraShot(scene, {}, grid), grid));
        for (const Size pixel : {Size(16, 12), Size(12, 9), Size(19, 14)}) {
            const PixelStory story = pixelStory(scene, pixel);
            ASSERT_EQ(story.events.size(), 2U);
            EXPECT_EQ(story.finalColor, picture.at(pixel.x, pixel.y));
            for (const auto& [fragment, face] : story.events) {
                Vec3 onScreen(0);
                for (int corner = 0; corner < 3; ++corner) {
                    const Index vertex = fragment.vertices[corner];
                    EXPECT_EQ(std::ranges::count(mesh.face(face.value_or(0)), vertex), 1);
                    onScreen += fragment.weights[corner] *
                                traceVertex(chain, 0, mesh.positions[vertex]).screen.value_or(Vec3(0));
                }
                EXPECT_LT(glm::distance(Vec2(onScreen) * Vec2(grid) / Vec2(cube.viewport), Vec2(pixel) + 0.5),
                          0.01);
                EXPECT_NEAR(onScreen.z, fragment.depth, 1e-5);
            }
        }
        EXPECT_TRUE(pixelStory(scene, {0, 0}).events.empty());
    }
}

TEST(PixelZoom, CellsAndEdgesMoveTogether) {
    const auto scene = std::make_shared<const Scene>(shapeScene({}));
    std::mt19937 random(2);
    std::uniform_real_distribution any(-12.0, 12.0);
    for (int round = 0; round < 100; ++round) {
        const ViewState view{.position = 5 + std::abs(any(random)) / 12,
                             .pixelZoom = {.zoom = any(random), .pan = {any(random), any(random)}}};
        const Shot shot = cameraShot(scene, view, {400, 300});
        const PixelFrame frame = PixelFrame::of(shot);
        const Vec3 corner = scene->objects[0].mesh->data().positions[round % 8];
        const Vec2 cell = Vec2(traceVertex(shot.chain, 0, corner).screen.value_or(Vec3(0))) * 32.0 / 800.0;
        const Vec4 clip = frame.magnified(shot).objects[0].pictureFromModel * point(corner);
        EXPECT_LT(glm::distance(frame.place(cell), Vec2(200, 150) + Vec2(200, -150) * Vec2(clip) / clip.w),
                  1e-8);
        EXPECT_EQ(frame.cellAt(frame.place(cell)), Size(cell));
        // No pan uncovers the picture's corners.
        EXPECT_TRUE(glm::all(glm::lessThan(frame.place({0, 0}), Vec2(1e-9))));
        EXPECT_TRUE(glm::all(glm::greaterThan(frame.place(frame.grid), frame.size - 1e-9)));
    }
}

} // namespace pipelens
