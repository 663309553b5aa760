#include "core/teach/arithmetic/arithmetic.h"
#include "core/teach/arithmetic/stage_sentence.h"
#include "tests/support/random_scene.h"

#include <gtest/gtest.h>

namespace pipelens {
namespace {

Scene textbookCube() {
    Scene scene = shapeScene({});
    scene.camera = {.eye = {0, 0, 0}, .target = {0, 0, -1}, .fov = 90, .nearPlane = 1, .farPlane = 9};
    scene.objects[0].transforms = {Transform::rotate(90, {0, 1, 0}), Transform::rotate(90, {1, 0, 0}),
                                   Transform::scale(Vec3(2)), Transform::translate({0, 0, -6})};
    return scene;
}

Arithmetic sumAt(const Scene& scene, Stage stage, Hidden hidden = Hidden::Nothing) {
    return arithmeticOf(scene, makeChain(scene), {.position = double(stage), .hidden = hidden});
}

/// Reads a formula as a student would: sums of products, where writing side by side multiplies.
class FormulaReader {
public:
    FormulaReader(std::string_view text, const std::map<std::string, double>& symbols)
        : rest_(text), symbols_(symbols) {}

    double sum() {
        double total = take("−") ? -product() : product();
        while (!rest_.empty() && !take(")"))
            total += take("−")   ? -product()
                     : take("+") ? product()
                                 : throw std::runtime_error(std::string(rest_));
        return total;
    }

private:
    bool take(std::string_view word) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        const bool found = rest_.starts_with(word);
        rest_.remove_prefix(found ? word.size() : 0);
        return found;
    }
    std::optional<double> factor() {
        if (take("("))
            return sum();
        for (auto symbol = symbols_.rbegin(); symbol != symbols_.rend(); ++symbol) { // longer names first
            if (take(symbol->first))
                return symbol->second;
        }
        return std::nullopt;
    }
    double product() {
        double value = 1;
        for (;;) {
            const bool divides = take("/");
            const auto next = factor();
            if (!next)
                return value;
            value = divides ? value / *next : value * *next;
        }
    }

    std::string_view rest_;
    const std::map<std::string, double>& symbols_;
};

void expectFormulasHold(Scene scene, Stage stage, std::map<std::string, double> symbols) {
    symbols.insert({{"0", 0}, {"1", 1}, {"2", 2}});
    scene.show.formulas = true;
    const Arithmetic sum = sumAt(scene, stage);
    for (const auto& row : sum.matrix.value().rows) {
        for (const Entry& entry : row)
            EXPECT_NEAR(FormulaReader(entry.text, symbols).sum(), entry.value, 1e-12) << entry.text;
    }
}

std::map<std::string, double> turnSymbols(const std::array<const char*, 3>& names, const Vec3& degrees) {
    std::map<std::string, double> symbols;
    for (int turn = 0; turn < 3; ++turn) {
        symbols[std::string("sin") + names[turn]] = std::sin(glm::radians(degrees[turn]));
        symbols[std::string("cos") + names[turn]] = std::cos(glm::radians(degrees[turn]));
    }
    return symbols;
}

TEST(Arithmetic, FollowsAVertexAsOneWouldByHand) {
    const Scene scene = textbookCube();
    ASSERT_EQ(scene.objects[0].mesh->data().positions[0], Vec3(-1, -1, 1));
    EXPECT_EQ(sumAt(scene, Stage::World).matrix.value().name.str(), "M = T·S·Rx·Ry");
    EXPECT_EQ(writtenSum(sumAt(scene, Stage::World), 2),
              "z = 0×(−1) +\u00a02×(−1) +\u00a00×1 +\u00a0(−6)×1 =\u00a0−8");
    EXPECT_EQ(writtenSum(sumAt(scene, Stage::Ndc), 1), "y = −2 ÷ 8 =\u00a0−0.250");
    EXPECT_EQ(sumAt(scene, Stage::Screen).result.value().entries[0].text, "475");
    EXPECT_EQ(sumAt(scene, Stage::Pixels).note.str(),
              "Following vertex 0 until you pick one. It falls in column 19, row 15.");
}

TEST(Arithmetic, EveryResultIsItsRowTimesTheVertex) {
    test::Dice random(3);
    for (int round = 0; round < 100; ++round) {
        const Scene scene = test::randomScene(random);
        for (const Stage stage : {Stage::World, Stage::View, Stage::Clip, Stage::Screen, Stage::Pixels}) {
            const Arithmetic sum = sumAt(scene, stage);
            for (int row = 0; row < 4; ++row) {
                double total = 0;
                for (int k = 0; k < 4; ++k)
                    total += sum.matrix.value().rows[row][k].value * sum.input.value().entries[k].value;
                EXPECT_NEAR(sum.result.value().entries[row].value, total, 1e-9 * (1 + std::abs(total)));
            }
        }
    }
}

TEST(Arithmetic, FormulasGiveTheNumbersForEveryProjectionAndApi) {
    Scene scene = shapeScene({});
    for (int variant = 0; variant < 9; ++variant) {
        scene.api = Api(variant % 3);
        scene.camera.projection = Projection(variant / 3);
        expectFormulasHold(
            scene, Stage::Clip,
            {{"n", 2}, {"f", 9}, {"a", 4.0 / 3}, {"h", 4.4}, {"c", 1 / std::tan(glm::radians(20.0))}});
        expectFormulasHold(scene, Stage::Screen, {{"W", 800}, {"H", 600}});
    }
    expectFormulasHold(scene, Stage::Pixels, {{"W", 800}, {"H", 600}, {"C", 32}, {"R", 24}});
}

TEST(Arithmetic, FormulasGiveTheNumbersForProductsAndEveryEulerOrder) {
    Scene scene = shapeScene({});
    const Vec3 degrees(20, 50, -70);
    for (const EulerOrder& order : EulerOrder::all()) {
        scene.objects[0].transforms = {Transform::euler(degrees, order)};
        expectFormulasHold(scene, Stage::World, turnSymbols(eulerSymbols, degrees));
    }
    scene.objects[0].transforms = {Transform::translate({3, 4, 5}), Transform::rotate(-70, {0, 0, 2}),
                                   Transform::scale({6, 7, 8})};
    auto symbols = turnSymbols({"α", "β", "γ"}, degrees);
    symbols.insert({{"tx", 3}, {"ty", 4}, {"tz", 5}, {"sx", 6}, {"sy", 7}, {"sz", 8}});
    expectFormulasHold(scene, Stage::World, symbols);
}

TEST(Arithmetic, AVertexBehindTheEyeIsNotDivided) {
    Scene scene = textbookCube();
    scene.objects[0].transforms.pop_back();
    scene.objects[0].transforms.push_back(Transform::translate({0, 0, 2})); // w is exactly 0
    for (const Stage stage : {Stage::Ndc, Stage::Screen, Stage::Pixels}) {
        EXPECT_EQ(sumAt(scene, stage).result.value().entries[0].text, "–");
        EXPECT_NE(sumAt(scene, stage).note.str().find("w ≤ 0"), std::string::npos);
    }
    EXPECT_EQ(sumAt(scene, Stage::Ndc, Hidden::Vertex).note.str().find("w ≤ 0"), std::string::npos);
}

TEST(Arithmetic, HidesWhatTheClassIsToPredict) {
    const Arithmetic vertex = sumAt(textbookCube(), Stage::World, Hidden::Vertex);
    EXPECT_EQ(vertex.result.value().entries[2].text, "?");
    EXPECT_EQ(vertex.matrix.value().rows[2][3].text, "−6");
    const Arithmetic order = sumAt(textbookCube(), Stage::World, Hidden::Order);
    EXPECT_EQ(order.matrix.value().name.str(), "M = ?");
    EXPECT_EQ(order.matrix.value().rows[2][3].text, "?");
    EXPECT_EQ(sumAt(textbookCube(), Stage::View, Hidden::Order).input.value().entries[2].text, "?");
}

TEST(Arithmetic, NamesTheFactorsForEitherKindOfVector) {
    Transform off = Transform::translate({1, 0, 0});
    off.enabled = false;
    const auto factors =
        factorsOf({Transform::translate({1, 0, 0}), off, Transform::euler({1, 2, 3}, {{0, 1, 2}, false}),
                   Transform::translate({0, 1, 0})});
    EXPECT_EQ(productText(factors, false), "T₂·Rz(ψ)·Ry(θ)·Rx(φ)·T₁");
    EXPECT_EQ(productText(factors, true), "T₁·Rx(φ)·Ry(θ)·Rz(ψ)·T₂");
    EXPECT_EQ(productText({}, false), "I");
}

TEST(Arithmetic, NumbersKeepWhatMatters) {
    EXPECT_EQ(boardNumber(-3e-17), "0");
    EXPECT_EQ(boardNumber(-0.00002), "−2.0e−5");
    EXPECT_EQ(boardNumber(0.99999), "1.000");
    EXPECT_EQ(boardNumber(123.456), "123.5");
}

TEST(Arithmetic, SentencesFollowTheProjectionAndApi) {
    Scene scene = shapeScene({});
    const auto says = [&](Stage stage, const char* words) {
        return stageSentence(scene, stage).str().find(words) != std::string::npos;
    };
    EXPECT_TRUE(says(Stage::Clip, "into w") && says(Stage::Screen, "turning y"));
    scene.api = Api::Vulkan;
    scene.camera.projection = Projection::Orthographic;
    EXPECT_TRUE(says(Stage::Clip, "without changing w") && says(Stage::Ndc, "y down, z from 0 to 1"));
    EXPECT_FALSE(says(Stage::Screen, "turning y"));
}

} // namespace
} // namespace pipelens
