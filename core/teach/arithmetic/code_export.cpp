#include "core/teach/arithmetic/code_export.h"

#include "core/teach/arithmetic/arithmetic.h"

#include <algorithm>
#include <charconv>

namespace pipelens {
namespace {

std::string filled(const char* pattern, std::initializer_list<std::string> parts) {
    std::string text;
    for (const char* at = pattern; *at != 0; ++at) {
        if (*at == '$')
            text += parts.begin()[*++at - '1'];
        else
            text += *at;
    }
    return text;
}

/// As many digits as the notation's own numbers hold.
std::string literalOf(double value, Notation notation) {
    constexpr std::array precisions{9, 9, 15, 15, 4};
    std::array<char, 32> digits{};
    const std::string text(digits.data(),
                           std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0,
                                         std::chars_format::general, precisions[std::size_t(notation)])
                               .ptr);
    if (const auto e = text.find('e'); notation == Notation::Latex && e != std::string::npos)
        return filled("$1 \\times 10^{$2}",
                      {text.substr(0, e), std::to_string(std::stoi(text.substr(e + 1)))});
    const bool needsPoint = notation <= Notation::Glsl && text.find_first_of(".e") == std::string::npos;
    return text + (needsPoint ? ".0" : "") + (notation == Notation::Glm ? "f" : "");
}

template <class Vector>
std::string literalsOf(const Vector& vector, Notation notation, const char* separator = ", ") {
    std::string text;
    for (int index = 0; index < Vector::length(); ++index)
        text.append(index == 0 ? "" : separator).append(literalOf(vector[index], notation));
    return text;
}

std::string matrixLiteral(const Mat4& matrix, Notation notation) {
    constexpr std::array patterns{
        "glm::mat4( // column by column\n    $1,\n    $2,\n    $3,\n    $4)",
        "mat4( // column by column\n    $1,\n    $2,\n    $3,\n    $4)",
        "np.array([\n    [$1],\n    [$2],\n    [$3],\n    [$4]])",
        "new THREE.Matrix4().set( // row by row\n    $1,\n    $2,\n    $3,\n    $4)",
        "\\begin{bmatrix}\n    $1 \\\\\n    $2 \\\\\n    $3 \\\\\n    $4\n\\end{bmatrix}"};
    const auto line = [&](int index) {
        return literalsOf(notation <= Notation::Glsl ? matrix[index] : rowOf(matrix, index), notation,
                          notation == Notation::Latex ? " & " : ", ");
    };
    return filled(patterns[std::size_t(notation)], {line(0), line(1), line(2), line(3)});
}

std::string glmNumber(double value) {
    return literalOf(value, Notation::Glm);
}

std::string glmVector(const Vec3& vector) {
    return filled("glm::vec3($1)", {literalsOf(vector, Notation::Glm)});
}

std::string glmTurn(double degrees, const Vec3& axis) {
    return filled("M = glm::rotate(M, glm::radians($1), $2);\n", {glmNumber(degrees), glmVector(axis)});
}

std::string glmStep(const Transform& step) {
    switch (step.kind) {
    case Transform::Kind::Translate: return filled("M = glm::translate(M, $1);\n", {glmVector(step.vector)});
    case Transform::Kind::Scale: return filled("M = glm::scale(M, $1);\n", {glmVector(step.vector)});
    case Transform::Kind::Rotate: return glmTurn(step.angle, step.vector);
    case Transform::Kind::Matrix: return filled("M = M * $1;\n", {matrixLiteral(step.matrix, Notation::Glm)});
    case Transform::Kind::Euler: break;
    }
    std::string turns;
    for (const int turn : step.order.intrinsic ? std::array{0, 1, 2} : std::array{2, 1, 0})
        turns += glmTurn(step.vector[turn], Mat3(1)[step.order.axes[turn]]);
    return turns;
}

std::string glmModel(const std::vector<Transform>& steps) {
    std::string code = "glm::mat4 M(1.0f); // each call multiplies on the right, so the last acts first\n";
    for (auto step = steps.rbegin(); step != steps.rend(); ++step)
        code += glmStep(*step);
    return code;
}

std::string glmProjection(const Scene& scene) {
    const Camera& camera = scene.camera;
    const std::string depth = scene.api == Api::OpenGl ? "RH_NO" : "RH_ZO";
    const std::string planes = literalsOf(Vec2(camera.nearPlane, camera.farPlane), Notation::Glm);
    const Vec4 sides = Vec4(-scene.aspect(), scene.aspect(), -1, 1) * (camera.height / 2);
    const std::string call =
        camera.projection == Projection::Perspective
            ? filled("perspective$1(glm::radians($2), $3 / $4, $5)",
                     {depth, glmNumber(camera.fov), glmNumber(scene.viewport.x), glmNumber(scene.viewport.y),
                      planes})
            : filled("ortho$1($2, $3)", {depth, literalsOf(sides, Notation::Glm), planes});
    return filled("glm::mat4 P = glm::$1;\n$2",
                  {call, scene.api == Api::Vulkan ? "P[1][1] *= -1.0f; // Vulkan's y points down\n" : ""});
}

std::string definitionOf(const Scene& scene, const Chain& chain, std::size_t object, Stage stage,
                         Notation notation) {
    const Camera& camera = scene.camera;
    if (notation == Notation::Glm && stage == Stage::World)
        return glmModel(scene.transformsOf(object));
    if (notation == Notation::Glm && stage == Stage::View && camera.useView) {
        return filled("glm::mat4 V = glm::lookAtRH($1, $2, $3);\n",
                      {glmVector(camera.eye), glmVector(camera.target), glmVector(camera.up)});
    }
    if (notation == Notation::Glm && stage == Stage::Clip && camera.projection != Projection::None)
        return glmProjection(scene);

    constexpr std::array names{"", "M", "V", "P", "", "viewport", "grid"};
    constexpr std::array patterns{"glm::mat4 $1 = $2;\n", "mat4 $1 = $2;\n", "$1 = $2\n", "const $1 = $2;\n",
                                  "\\[ \\mathit{$1} = $2 \\]\n"};
    Mat4 matrix = stageMatrix(scene, chain, object, stage).value_or(Mat4(1));
    if (notation == Notation::Latex && scene.show.rowVectors)
        matrix = glm::transpose(matrix);
    return filled(patterns[std::size_t(notation)],
                  {names[std::size_t(stage)], matrixLiteral(matrix, notation)});
}

/// The name stands in quotes on one comment line, so nothing in it can become code.
std::string headingOf(std::string name, Notation notation) {
    std::ranges::replace_if(
        name, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
    for (const char* lineBreak : {"\u2028", "\u2029", "\xC2\x85"}) {
        for (auto at = name.find(lineBreak); at != std::string::npos; at = name.find(lineBreak, at))
            name.replace(at, std::string_view(lineBreak).size(), 1, ' ');
    }
    constexpr std::array patterns{
        "// Object \"$1\". Needs <glm/glm.hpp> and <glm/gtc/matrix_transform.hpp>.\n", "// Object \"$1\".\n",
        "import numpy as np\n\n# Object \"$1\".\n",
        "// Object \"$1\". Needs import * as THREE from 'three'.\n", "% Object \"$1\". Needs amsmath.\n"};
    return filled(patterns[std::size_t(notation)], {std::move(name)});
}

std::string latexWay(const Scene& scene, const Chain& chain, std::size_t object, Index vertex) {
    const bool rows = scene.show.rowVectors;
    const auto coordinates = stageCoordinates(scene, chain, object, vertex);
    constexpr std::array names{"", "M", "V", "P", "", "\\mathit{viewport}"};
    std::string text;
    for (int stage = 0; stage <= int(Stage::Screen); ++stage) {
        const std::optional<Vec4>& at = coordinates[stage];
        if (!at)
            break;
        const auto symbol = [](int number) { return filled("v_\\mathrm{$1}", {stageKey(Stage(number))}); };
        const char* making = Stage(stage) == Stage::Ndc ? " = $2 / w"
                             : rows                     ? " = $2 \\, $1"
                                                        : " = $1 \\, $2";
        text += filled("\\[ $1$2 = \\begin{bmatrix} $3 \\end{bmatrix} \\]\n",
                       {symbol(stage), stage == 0 ? "" : filled(making, {names[stage], symbol(stage - 1)}),
                        literalsOf(*at, Notation::Latex, rows ? " & " : " \\\\ ")});
    }
    return text;
}

} // namespace

std::string matrixAsCode(const Scene& scene, std::size_t object, Stage stage, Notation notation) {
    return headingOf(scene.objects[object].name, notation) +
           definitionOf(scene, makeChain(scene), object, stage, notation);
}

std::string chainAsCode(const Scene& scene, const Selection& selection, Notation notation) {
    const Object& object = scene.objects[selection.object];
    const Chain chain = makeChain(scene);
    std::string code = headingOf(object.name, notation);
    for (const Stage stage : {Stage::World, Stage::View, Stage::Clip, Stage::Screen})
        code += definitionOf(scene, chain, selection.object, stage, notation);

    const Index vertex = selection.vertex.value_or(0);
    if (vertex >= object.mesh->vertexCount())
        return code;
    if (notation == Notation::Latex)
        return code + latexWay(scene, chain, selection.object, vertex);
    constexpr std::array ways{"\nglm::vec4 model($1); // vertex $2\n"
                              "glm::vec4 clip = P * V * M * model;\n"
                              "glm::vec4 ndc = clip / clip.w; // only where w > 0\n"
                              "glm::vec4 screen = viewport * ndc;\n",
                              "\nvec4 model = vec4($1); // vertex $2\n"
                              "vec4 clip = P * V * M * model; // this is gl_Position\n"
                              "vec4 ndc = clip / clip.w; // only where w > 0\n"
                              "vec4 screen = viewport * ndc;\n",
                              "\nmodel = np.array([$1])  # vertex $2\n"
                              "clip = P @ V @ M @ model\n"
                              "ndc = clip / clip[3]  # only where w > 0\n"
                              "screen = viewport @ ndc\n",
                              "\nconst model = new THREE.Vector4($1); // vertex $2\n"
                              "const clip = model.clone().applyMatrix4(M).applyMatrix4(V).applyMatrix4(P);\n"
                              "const ndc = clip.clone().divideScalar(clip.w); // only where w > 0\n"
                              "const screen = ndc.clone().applyMatrix4(viewport);\n"};
    return code + filled(ways[std::size_t(notation)],
                         {literalsOf(point(object.mesh->data().positions[vertex]), notation),
                          std::to_string(vertex)});
}

} // namespace pipelens
