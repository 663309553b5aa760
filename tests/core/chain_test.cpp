#include "core/pipeline/facing.h"
#include "tests/support/random_scene.h"

#include <glm/gtc/matrix_transform.hpp>
#include <gtest/gtest.h>

namespace pipelens {
namespace {

TEST(Chain, MatchesGlmFromModelToScreen) {
    Scene scene = shapeScene({});
    scene.camera = {.eye = {1, 2, 3}, .target = {0, 0, -8}, .fov = 48, .farPlane = 1000};
    Transform skipped = Transform::translate({9, 9, 9});
    skipped.enabled = false;
    scene.objects[0].transforms = {Transform::rotate(45, {0, 1, 0}), skipped,
                                   Transform::scale({0.4, 0.5, 0.6})};
    scene.objects[0].parent = "arm";
    scene.objects.push_back(scene.objects[0]);
    scene.objects[1].name = "arm";
    scene.objects[1].parent = "";
    scene.objects[1].transforms = {Transform::translate({0, 0, -8})};

    const Mat4 model = glm::rotate(glm::scale(glm::translate(Mat4(1), {0, 0, -8}), {0.4, 0.5, 0.6}),
                                   glm::radians(45.0), {0, 1, 0});
    const Vec3 expected =
        glm::project(Vec3(1, -1, 1), glm::lookAt(Vec3(1, 2, 3), Vec3(0, 0, -8), Vec3(0, 1, 0)) * model,
                     glm::perspective(glm::radians(48.0), 4.0 / 3, 0.1, 1000.0), Vec4(0, 0, 800, 600));
    for (const Api api : {Api::OpenGl, Api::Direct3d, Api::Vulkan}) {
        scene.api = api;
        const Vec3 screen = traceVertex(makeChain(scene), 0, {1, -1, 1}).screen.value();
        EXPECT_LT(glm::distance(screen, Vec3(expected.x, 600 - expected.y, expected.z)), 1e-9);
    }
}

TEST(Chain, AVertexBehindTheEyeHasNoNdc) {
    const VertexTrace trace = traceVertex(makeChain(shapeScene({ShapeKind::Torus})), 0, {0, 0, 50});
    EXPECT_LT(trace.clip.w, 0);
    EXPECT_FALSE(trace.ndc);
    EXPECT_FALSE(trace.screen);
}

TEST(Facing, FollowsItsDefinitionsOnRandomScenes) {
    test::Dice random(1);
    for (int round = 0; round < 100; ++round) {
        const Scene scene = test::randomScene(random);
        ASSERT_FALSE(validate(scene));
        const Chain chain = makeChain(scene);
        const FaceJudge judge(scene, chain, 0);
        const MeshData& mesh = scene.objects[0].mesh->data();
        for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
            const auto corners = mesh.face(face);
            const auto view = [&](std::size_t corner) {
                return Vec3(chain.viewFromModel(0) * point(mesh.positions[corners[corner]]));
            };
            const auto xyw = [&](std::size_t corner) {
                const Vec4 clip = chain.glProjection * point(view(corner));
                return Vec3(clip.x, clip.y, clip.w);
            };
            Vec3 newell(0);
            double determinant = 0;
            for (std::size_t corner = 0; corner < corners.size(); ++corner) {
                newell += glm::cross(mesh.positions[corners[corner]],
                                     mesh.positions[corners[(corner + 1) % corners.size()]]);
                determinant += corner < 2 ? 0 : glm::determinant(Mat3(xyw(0), xyw(corner - 1), xyw(corner)));
            }
            const Verdict verdict = judge(face);
            EXPECT_NEAR(verdict.zz, glm::cross(view(1) - view(0), view(2) - view(0)).z, 1e-9);
            if (glm::length(newell) < 1e-12) {
                EXPECT_EQ(verdict.facing, Facing::Degenerate);
                EXPECT_FALSE(verdict.nz);
                continue;
            }
            EXPECT_NEAR(verdict.nz.value(),
                        glm::normalize(glm::transpose(glm::inverse(Mat3(chain.viewFromModel(0)))) * newell).z,
                        1e-9);
            EXPECT_EQ(verdict.facing, determinant > 0 ? Facing::Front : Facing::Back);
        }
    }
}

TEST(Facing, NzCallsTooMuchOfASphereFront) {
    Scene scene = shapeScene({ShapeKind::Sphere});
    scene.objects[0].transforms.clear();
    scene.camera.eye = {0, 0, 3};
    const FacingCounts counts = FaceJudge(scene, makeChain(scene), 0).counts();
    EXPECT_EQ(counts.nzFront, 380U);
    EXPECT_EQ(counts.front, 300U);
    EXPECT_EQ(counts.nzWrong, 80U);
    EXPECT_EQ(counts.degenerate, 40U);
}

TEST(Facing, AnEdgeOnFaceReadsExactlyZero) {
    Scene scene = shapeScene({ShapeKind::Triangle});
    scene.objects[0].transforms = {Transform::rotate(37, {0, 1, 0}), Transform::rotate(53, {0, 1, 0})};
    const Verdict verdict = FaceJudge(scene, makeChain(scene), 0)(0);
    EXPECT_EQ(verdict.nz, 0.0);
    EXPECT_EQ(verdict.zz, 0.0);
    EXPECT_EQ(verdict.facing, Facing::EdgeOn);
}

} // namespace
} // namespace pipelens
