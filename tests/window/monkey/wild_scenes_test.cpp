// The monkey seldom has several extreme numbers in a scene at once. These scenes are full of them.
// PIPELENS_WILD_SCENES asks for more.
#include "core/io/scene_file.h"
#include "core/scene/parameters.h"
#include "tests/support/random_scene.h"
#include "tests/window/monkey/soundness.h"
#include "ui/paint/panel_picture.h"

#include <gtest/gtest.h>

namespace pipelens::test {
namespace {

double wildNumber(Dice& dice) {
    const double size = dice.among({0.0, 1e-300, 1e-12, 1e-6, 0.3, 1.0, 90.0, 179.99, 1e6, 1e9, 1e15});
    return dice.oneIn(2) ? size : -size;
}

void setWildly(Scene& scene, const Parameter& row, Dice& dice) {
    const auto number = [&] { return std::clamp(wildNumber(dice), row.limit.min, row.limit.max); };
    if (row.kind == Parameter::Kind::Switch)
        row.set(scene, 0, dice.oneIn(2));
    else if (row.kind == Parameter::Kind::Choice && row.key != "object.texture")
        row.set(scene, 0, int(dice.below(row.choices.size())));
    else if (row.kind == Parameter::Kind::Number)
        row.set(scene, 0, number());
    else if (row.kind == Parameter::Kind::Vector)
        row.set(scene, 0, Vec3{number(), number(), number()});
}

SavedScene wildScene(Dice& dice) {
    Scene scene = randomScene(dice);
    for (int change = 0; change < 30; ++change) {
        Scene changed = scene;
        if (dice.oneIn(10)) {
            Vec4& column = changed.objects[0].transforms[0].matrix[dice.whole(0, 3)];
            column[dice.whole(0, 3)] = wildNumber(dice);
        } else if (const Parameter row = dice.among(parameters()); row.applies(changed, 0)) {
            setWildly(changed, row, dice);
        }
        if (!validate(changed))
            scene = changed;
    }
    ViewState view{dice.oneIn(2) ? dice.whole(0, stageCount - 1) : dice.between(0, stageCount - 1),
                   {0, 1, 0}};
    view.orbit = {dice.between(-180, 180), dice.between(-70, 70), dice.among({0.05, 1.0, 20.0})};
    return {scene, fittedTo(view, scene)};
}

} // namespace

TEST(WildScenes, GiveFinitePictures) {
    const int count = std::max(1000, qEnvironmentVariableIntValue("PIPELENS_WILD_SCENES"));
    for (int seed = 0; seed < count; ++seed) {
        Dice dice(seed);
        const SavedScene wild = wildScene(dice);
        const auto scene = std::make_shared<const Scene>(wild.scene);
        for (const Panel panel : {Panel::Gl, Panel::Cpu, Panel::Wire}) {
            const QString flaw =
                flawIn(composePanel({scene, wild.view, panel, {200, 150}, 1, Theme::of(Theme::Kind::Light)}));
            ASSERT_TRUE(flaw.isEmpty())
                << flaw.toStdString() << " with seed " << seed << ", in the scene "
                << sceneToText(wild, {}, FileLinks::Relative)->simplified().toStdString();
        }
    }
}

} // namespace pipelens::test
