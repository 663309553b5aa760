#include "core/teach/arithmetic/arithmetic.h"
#include "core/teach/arithmetic/code_export.h"
#include "core/teach/arithmetic/matrix_text.h"
#include "tests/support/numbers.h"

#include <QProcess>
#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace pipelens {
namespace {

/// Every kind of transform under a parent; the variant picks the projection, the API and the Euler order.
Scene sceneToExport(int variant) {
    Scene scene = shapeScene({});
    scene.api = Api(variant % 3);
    scene.camera.projection = Projection(variant / 3 % 3);
    scene.camera.eye = {1, 2, 7};
    scene.camera.useView = variant % 5 != 4;
    scene.objects.push_back(scene.objects[0]);
    Object& object = scene.objects[0];
    object.name = "a\n#error */ $1 \\";
    object.parent = scene.objects[1].name;
    Transform off = Transform::scale(Vec3(9));
    off.enabled = false;
    object.transforms = {
        Transform::scale({0.5, -1, 2}),
        off,
        Transform::rotate(33, {1, 2, 3}),
        Transform::euler({10, -120, 75}, EulerOrder::all()[variant]),
        Transform::raw(fromRows({1, 0.25, 0, 1e-7}, {0, 1, 0, 0}, {0, 0, 1, -0.5}, {0, 0, 0, 1})),
        Transform::translate({0.1, 0.2, -5})};
    return scene;
}

// GLM mirrors GLSL, so the compiler reads the GLSL text too.
TEST(CodeExport, GlmAndGlslCompileToTheSameNumbers) {
#ifdef _MSC_VER
    GTEST_SKIP() << "needs a compiler with GCC's options";
#endif
    std::string program =
        "#include <glm/glm.hpp>\n#include <glm/gtc/matrix_transform.hpp>\n#include <cstdio>\n"
        "void put(glm::vec4 v) { for (int i = 0; i < 4; ++i) std::printf(\"%.9g \", v[i]); }\n"
        "void put(glm::mat4 m) { for (int i = 0; i < 4; ++i) put(m[i]); }\nint main() {\n";
    std::vector<Vec4> expected;
    for (int variant = 0; variant < 24; ++variant) {
        const Scene scene = sceneToExport(variant);
        const Chain chain = makeChain(scene);
        const VertexTrace trace = traceVertex(chain, 0, scene.objects[0].mesh->data().positions[3]);
        for (const Notation notation : {Notation::Glm, Notation::Glsl}) {
            program += notation == Notation::Glsl ? "{ using glm::mat4; using glm::vec4;\n" : "{\n";
            program += chainAsCode(scene, {.vertex = 3}, notation);
            program += "put(M); put(V); put(P); put(viewport); put(clip); put(screen); }\n";
            for (const Mat4& matrix : {chain.models[0], chain.view, chain.projection, chain.viewport})
                expected.insert(expected.end(), {matrix[0], matrix[1], matrix[2], matrix[3]});
            expected.insert(expected.end(), {trace.clip, point(trace.screen.value())});
        }
    }
    const QTemporaryDir folder;
    std::ofstream(folder.filePath("chain.cpp").toStdString()) << program << "}\n";
    QStringList options{folder.filePath("chain.cpp"), "-std=c++17", "-o", folder.filePath("chain")};
    for (const QString& include : QString(PIPELENS_GLM_FOLDERS).split(u'|', Qt::SkipEmptyParts))
        options << "-I" + include;
    ASSERT_EQ(QProcess::execute(PIPELENS_COMPILER, options), 0);

    QProcess run;
    run.start(folder.filePath("chain"), QStringList());
    ASSERT_TRUE(run.waitForFinished());
    std::istringstream printed(run.readAllStandardOutput().toStdString());
    for (const Vec4& right : expected) {
        Vec4 got;
        ASSERT_TRUE(printed >> got.x >> got.y >> got.z >> got.w);
        EXPECT_LT(glm::distance(got, right), 1e-5 * (1 + glm::length(right)))
            << "vector " << &right - expected.data();
    }
}

TEST(CodeExport, CopiedMatricesPasteBack) {
    const Scene scene = sceneToExport(2);
    for (const Notation notation : {Notation::Glsl, Notation::NumPy, Notation::ThreeJs, Notation::Latex}) {
        for (const Stage stage : {Stage::World, Stage::View, Stage::Clip, Stage::Screen}) {
            const auto pasted = parseMatrix(matrixAsCode(scene, 0, stage, notation));
            ASSERT_TRUE(pasted) << pasted.problem().text().str();
            EXPECT_LT(test::matrixGap(*pasted, stageMatrix(scene, makeChain(scene), 0, stage).value()),
                      notation == Notation::Latex ? 5e-3 : 1e-7);
        }
    }
}

TEST(CodeExport, LatexFollowsRowVectors) {
    Scene scene = shapeScene({});
    scene.show.rowVectors = true;
    const std::string text = chainAsCode(scene, {}, Notation::Latex);
    EXPECT_NE(text.find("0 & 0 & -6 & 1"), std::string::npos);
    EXPECT_NE(text.find("v_\\mathrm{view} = v_\\mathrm{world} \\, V"), std::string::npos);
}

TEST(MatrixText, ReadsWhatPeoplePaste) {
    const Mat4 wanted = fromRows({1, 0.5, 0, -2}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1});
    for (const char* text : {"1\t0.5\t0\t-2\r\n0\t1\t0\t0\r\n0\t0\t1\t0\r\n0\t0\t0\t1\r\n",
                             "1;0,5;0;-2\n0;1;0;0\n0;0;1;0\n0;0;0;1", "1,.5,0,-2,0,1,0,0,0,0,1,0,0,0,0,1",
                             "A = [1 5e-1 0 −2; 0 +1 0 0; 0 0 1 0]",
                             "glm::mat4(1.f,0,0,0, 0.5f,1,0,0, 0,0,1,0, -2.0f,0,0,1); // 4 columns"}) {
        const auto read = parseMatrix(text);
        ASSERT_TRUE(read) << text;
        EXPECT_EQ(*read, wanted) << text;
    }
    EXPECT_EQ(*parseMatrix("[[1,2,3],[4,5,6],[7,8,9]]"),
              fromRows({1, 2, 3, 0}, {4, 5, 6, 0}, {7, 8, 9, 0}, {0, 0, 0, 1}));
}

TEST(MatrixText, RefusesWhatItWouldHaveToGuess) {
    for (const char* text :
         {"", "1 2 3", "cos(30) 0 0 0 1 0 0 0 1", "1/2 0 0 0 1 0 0 0 1", "nan 0 0 0 1 0 0 0 1",
          "1e999 0 0 0 1 0 0 0 1", "0,5 0 0\n0 0,5 0\n0 0 0,5", "+ f + f + f + f +", "+-1 0 0 0 1 0 0 0 1"})
        EXPECT_FALSE(parseMatrix(text)) << text;
}

} // namespace
} // namespace pipelens
