#include "core/pipeline/clip_report.h"
#include "core/pipeline/guides/transform_guides.h"
#include "core/scene/hierarchy.h"
#include "core/scene/ready_made.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

namespace pipelens {
namespace {

TEST(Hierarchy, ReadyMadeScenesAreValidAndWhollyInSight) {
    for (const Scene& scene : {robotArmScene(), sunEarthMoonScene(), eulerRingScene()}) {
        ASSERT_FALSE(validate(scene));
        EXPECT_EQ(countFaces(scene).outside + countFaces(scene).cut, 0U);
    }
}

TEST(Hierarchy, NoRunOfEditsBreaksTheSceneAndRemovalMovesNothing) {
    test::Dice dice(7);
    for (int round = 0; round < 20; ++round) {
        Scene scene = robotArmScene();
        scene.objects[6].name = scene.objects[5].name; // files may repeat the name of a childless object
        while (scene.objects.size() > 1) {
            const auto any = [&] { return std::size_t(dice.below(scene.objects.size())); };
            for (int edit = 0; edit < 6; ++edit) {
                const std::size_t child = any(), named = any();
                setParentObject(scene, child, any());
                const std::string name{char('a' + dice.below(4))};
                if (nameFault(scene, named, name).empty())
                    renameObject(scene, named, name);
                ASSERT_FALSE(validate(scene));
            }
            std::vector<Mat4> models = makeChain(scene).models;
            const std::size_t leaving = any();
            removeObject(scene, leaving);
            models.erase(models.begin() + std::ptrdiff_t(leaving));
            ASSERT_FALSE(validate(scene));
            for (std::size_t object = 0; object < models.size(); ++object)
                EXPECT_LT(test::matrixGap(makeChain(scene).models[object], models[object]), 1e-9);
        }
    }
}

TEST(Hierarchy, TheOtherOrderReversesOnlyTheObjectsOwnTransforms) {
    Scene scene = sunEarthMoonScene();
    const Shot shot = cameraShot(std::make_shared<const Scene>(scene), {.selection = {2}}, {800, 600});
    std::ranges::reverse(scene.objects[2].transforms);
    EXPECT_LT(test::matrixGap(otherOrderMatrix(shot), makeChain(scene).models[2]), 1e-12);
    EXPECT_GT(test::matrixGap(otherOrderMatrix(shot), shot.chain.models[2]), 0.1);
}

} // namespace
} // namespace pipelens
