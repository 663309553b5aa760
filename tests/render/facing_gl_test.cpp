// The CPU's verdicts and wireframe against what OpenGL really draws.
#include "core/pipeline/facing.h"
#include "core/pipeline/submit.h"
#include "tests/support/random_scene.h"
#include "ui/gl/offscreen.h"

#include <gtest/gtest.h>

namespace pipelens {
namespace {

bool drawsAnything(const RenderPass& pass) {
    const QImage image = renderWithGl(pass);
    return std::any_of(image.constBits(), image.constBits() + image.sizeInBytes(),
                       [](uchar byte) { return byte != 0; });
}

TEST(FacingInGl, TheFacesCalledFrontAreTheOnesDrawn) {
    ASSERT_TRUE(glAvailable());
    test::Dice random(4);
    std::map<Facing, int> compared;
    for (int round = 0; round < 40; ++round) {
        const auto scene = std::make_shared<const Scene>(test::randomScene(random));
        const MeshData& mesh = scene->objects[0].mesh->data();
        const FaceJudge judge(*scene, makeChain(*scene), 0);
        RenderPass pass = barePass(scene, {64, 48});
        DrawCall& call = pass.calls.at(0);
        for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
            call.first = 3 * mesh.firstTriangle(face);
            call.count = 3 * (mesh.face(face).size() - 2);
            call.cull = Cull::None;
            if (!drawsAnything(pass))
                continue;
            call.cull = Cull::Back;
            EXPECT_EQ(drawsAnything(pass), judge(face).facing == Facing::Front) << round << ", face " << face;
            ++compared[judge(face).facing];
        }
    }
    EXPECT_GT(compared[Facing::Front], 100);
    EXPECT_GT(compared[Facing::Back], 100);
}

TEST(FacingInGl, TheCpuWireframeLiesOnOpenGlsPicture) {
    test::Dice random(5);
    int checked = 0;
    for (int round = 0; round < 30; ++round) {
        Scene cube = test::randomScene(random);
        setShape(cube.objects[0], {});
        cube.cull = Cull::None;
        const auto scene = std::make_shared<const Scene>(cube);
        const Shot shot = cameraShot(scene, {}, {400, 300});
        const QImage image = renderWithGl(barePass(scene, {400, 300}), 4);
        for (const Segment& segment : wireSegments(wiresOf(shot, shot.objects[0]).job, false).kept) {
            const Vec2f middle = (segment.from + segment.to) / 2.0F;
            bool covered = false;
            for (int neighbour = 0; neighbour < 9; ++neighbour) {
                const QPoint pixel(int(middle.x) + neighbour % 3 - 1, int(middle.y) + neighbour / 3 - 1);
                covered = covered || (image.valid(pixel) && qAlpha(image.pixel(pixel)) > 0);
            }
            EXPECT_TRUE(covered) << round;
            ++checked;
        }
    }
    EXPECT_GT(checked, 100);
}

} // namespace
} // namespace pipelens
