#include "ui/paint/builtin_textures.h"

#include <gtest/gtest.h>

namespace pipelens {

TEST(BuiltinTextures, OnlyThreeKindsAreBuiltInAndEachIsMadeOnce) {
    for (const TextureKind kind : {TextureKind::Own, TextureKind::None, TextureKind::File})
        EXPECT_EQ(builtinTexture(kind), nullptr);
    for (const TextureKind kind : {TextureKind::Checker, TextureKind::Map, TextureKind::Earth}) {
        ASSERT_NE(builtinTexture(kind), nullptr);
        EXPECT_EQ(builtinTexture(kind), builtinTexture(kind));
        EXPECT_EQ(builtinTexture(kind)->levels.back().size, Size(1, 1));
    }
}

TEST(BuiltinTextures, TheCheckerAlternatesAndShowsAFlip) {
    const Image& image = builtinTexture(TextureKind::Checker)->levels[0];
    const int square = image.size.x / 8;
    for (int column = 0; column < 8; ++column)
        EXPECT_EQ(image.at(column * square, 0).b > 200, column % 2 == 0);
    EXPECT_GT(image.at(0, square).g, image.at(0, 7 * square).g);
}

TEST(BuiltinTextures, TheEarthHasTheSaharaEastOfTheAtlanticOrIsTheMap) {
    if (!hasEarthPicture()) {
        EXPECT_EQ(builtinTexture(TextureKind::Earth), builtinTexture(TextureKind::Map));
        return;
    }
    const Image& earth = builtinTexture(TextureKind::Earth)->levels[0];
    const auto at = [&](int longitude, int latitude) {
        return earth.at((longitude + 180) * earth.size.x / 360, (90 - latitude) * earth.size.y / 180);
    };
    EXPECT_GT(at(12, 22).r, at(12, 22).b);
    EXPECT_LT(at(-40, 22).r, at(-40, 22).b);
}

} // namespace pipelens
