#include "core/teach/exercises.h"

#include "core/pipeline/clip_planes.h"
#include "core/pipeline/facing.h"
#include "core/teach/figures.h"
#include "core/teach/mistakes.h"
#include "core/teach/quiz.h"

#include <random>

namespace pipelens {
namespace {

/// The standard fixes the engine's numbers but not its distributions', so none is used. Nor does it fix the
/// order of a call's arguments, so each throw has its own statement or stands in braces.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    double between(int least, int most) {
        return least + double(engine_() % std::uint64_t(most - least + 1));
    }
    template <class Option = double>
    Option among(std::initializer_list<Option> options) {
        return options.begin()[engine_() % options.size()];
    }
    /// Never 0, which would hide mistakes.
    double signedUpTo(int most) {
        const double size = between(1, most);
        return size * among({-1.0, 1.0});
    }
    Vec3 axis() { return Mat3(1)[int(between(0, 2))]; }

private:
    std::mt19937_64 engine_;
};

std::string pointText(const Vec3& position) {
    return plainTuple(point(position), 3);
}

VertexTrace traceOf(const Scene& scene, std::size_t vertex, const Steps& steps = correctSteps()) {
    return traceVertex(makeChain(scene, steps), 0, scene.objects[0].mesh->data().positions[vertex]);
}

Exercise aboutShape(const Text& title, const Shape& shape, Stage stage) {
    Exercise exercise{.title = title, .scene = shapeScene(shape)};
    exercise.scene.show.frustum = false;
    exercise.scene.show.inset = false;
    exercise.view.position = double(stage);
    return exercise;
}

/// A triangle in front of a camera at the origin that sees 90°, so that cot(FOV / 2) is 1.
Exercise aboutTriangle(const Text& title, std::vector<Vec3> corners, double nearPlane, double farPlane) {
    Exercise exercise = aboutShape(title, {}, Stage::View);
    Scene& scene = exercise.scene;
    MeshData triangle{.positions = std::move(corners)};
    triangle.addFace({0, 1, 2});
    scene.objects[0] = {.name = "triangle"};
    setMesh(scene.objects[0], InlineMesh(), makeMesh(std::move(triangle)));
    scene.camera = {
        .eye = Vec3(0), .target = {0, 0, -1}, .fov = 90, .nearPlane = nearPlane, .farPlane = farPlane};
    scene.viewport = {600, 600};
    scene.cull = Cull::None;
    scene.show.frustum = true;
    scene.show.vertexNumbers = true;
    scene.show.diagram = Diagram::Side;
    return exercise;
}

Text cameraText(const Scene& scene) {
    return Text::tr(
               "A perspective camera has a vertical FOV of 90°, near %1 and far %2. The viewport is %3 × %4.")
        .arg(scene.camera.nearPlane)
        .arg(scene.camera.farPlane)
        .arg(scene.viewport.x)
        .arg(scene.viewport.y);
}

Text equation(const char* name, const std::string& value = {}) {
    return Text::verbatim(std::string(name) + " = " + value);
}

Text placeAt(Stage stage, const std::string& coordinates) {
    return Text::tr("%1: %2").arg(stageTitle(stage)).arg(coordinates);
}

Exercise modelMatrixExercise(Dice& dice) {
    Exercise exercise = aboutShape(Text::tr("The model matrix"), {}, Stage::Model);
    const Vec3 factors =
        dice.among<Vec3>({{2, 1, 3}, {1, 3, 2}, {3, 2, 1}, {2, 3, 1}, {0.5, 2, 1}, {1, 0.5, 2}});
    const double angle = dice.among({90.0, -90.0});
    const std::vector steps{
        Transform::scale(factors), Transform::rotate(angle, dice.axis()),
        Transform::translate(Vec3{dice.signedUpTo(4), dice.signedUpTo(4), dice.signedUpTo(4)})};
    exercise.scene.objects[0].transforms = steps;
    const auto vertex = Index(dice.between(0, 7));
    exercise.view.selection.vertex = vertex;
    const VertexTrace trace = traceOf(exercise.scene, vertex);
    exercise.task = {
        {Text::tr("Transform the cube: %1.").arg(transformsText(steps))},
        {Text::tr("Write down M. Where in the world is the vertex %1?").arg(pointText(trace.model))}};
    exercise.answer = {{equation("M = T·R·S"), makeChain(exercise.scene).models[0]},
                       {placeAt(Stage::World, pointText(trace.world))}};
    return exercise;
}

Exercise orderExercise(Dice& dice) {
    Exercise exercise = aboutShape(Text::tr("Order matters"), {}, Stage::World);
    const Transform turn = Transform::rotate(dice.among({90.0, -90.0}), {0, 0, 1});
    const Transform move = Transform::translate(Vec3{dice.among({3.0, 4.0, -3.0, -4.0}), 0, 0});
    const bool turnFirst = dice.among({true, false});
    const std::vector<Transform> first{turn, move};
    const std::vector<Transform> second{move, turn};
    exercise.scene.objects[0].transforms = turnFirst ? first : second;
    const auto vertex = Index(dice.between(0, 7));
    const VertexTrace shown = traceOf(exercise.scene, vertex);
    const VertexTrace other = traceOf(exercise.scene, vertex, stepsWith(Mistake::Order));
    exercise.task = {{Text::tr("%1: %2").arg("A").arg(transformsText(first))},
                     {Text::tr("%1: %2").arg("B").arg(transformsText(second))},
                     {Text::tr("Where does each order take the vertex %1? Which one made the picture?")
                          .arg(pointText(shown.model))}};
    exercise.answer = {{Text::verbatim("A: " + pointText((turnFirst ? shown : other).world))},
                       {Text::verbatim("B: " + pointText((turnFirst ? other : shown).world))},
                       {Text::tr("The picture shows %1.").arg(turnFirst ? "A" : "B")}};
    return exercise;
}

Exercise cameraExercise(Dice& dice) {
    Exercise exercise = aboutShape(Text::tr("The view matrix"), {}, Stage::World);
    Scene& scene = exercise.scene;
    const Vec3 back = dice.among<Vec3>({{1, 0, 0}, {-1, 0, 0}, {0, 0, -1}});
    scene.objects[0].transforms.clear();
    scene.camera.target = Vec3{0, dice.signedUpTo(1), 0};
    scene.camera.eye = scene.camera.target + back * dice.between(4, 7);
    scene.show.frustum = true;
    const auto vertex = Index(dice.between(0, 7));
    exercise.view.selection.vertex = vertex;
    const VertexTrace trace = traceOf(scene, vertex);
    exercise.task = {
        {Text::tr("A camera at %1 looks at %2, with y up.")
             .arg(pointText(scene.camera.eye))
             .arg(pointText(scene.camera.target))},
        {Text::tr("Write down V. Where in view space is the world point %1?").arg(pointText(trace.world))}};
    exercise.answer = {{equation("V"), makeChain(scene).view}, {placeAt(Stage::View, pointText(trace.view))}};
    return exercise;
}

Exercise projectionExercise(Dice& dice) {
    // Near, far and a distance between them that divides evenly.
    const Vec3 depths = dice.among<Vec3>(
        {{1, 5, 2}, {1, 5, 4}, {2, 6, 4}, {2, 6, 5}, {1, 9, 5}, {2, 10, 4}, {2, 10, 8}, {3, 9, 5}});
    const Vec3 corner{dice.signedUpTo(3), dice.signedUpTo(int(depths.z) - 1), -depths.z};
    Exercise exercise =
        aboutTriangle(Text::tr("From view space to the screen"),
                      {corner, {corner.x - 1, 0, corner.z}, {corner.x + 1, 0, corner.z}}, depths.x, depths.y);
    exercise.scene.viewport = dice.among<Size>({{800, 400}, {400, 200}, {1200, 600}});
    exercise.view.selection.vertex = 0;
    exercise.scene.show.vertexNumbers = false;
    const VertexTrace trace = traceOf(exercise.scene, 0);
    exercise.task = {
        {cameraText(exercise.scene)},
        {Text::tr("Write down P. Take the view-space point %1 to clip space, NDC and the screen.")
             .arg(pointText(corner))}};
    exercise.answer = {{equation("P"), makeChain(exercise.scene).projection},
                       {placeAt(Stage::Clip, plainTuple(trace.clip, 4))},
                       {placeAt(Stage::Ndc, pointText(trace.ndc.value_or(Vec3(0))))},
                       {placeAt(Stage::Screen, pointText(trace.screen.value_or(Vec3(0))))}};
    return exercise;
}

Exercise facingExercise(Dice& dice) {
    // One edge runs straight up and the other along a 3-4-5 triangle, so the normal's length is whole.
    const Vec3 first{dice.among({-4.0, -3.0, 3.0, 4.0}), dice.between(-2, 0), -dice.between(5, 6)};
    const Vec3 slant{first.x < 0 ? 3 : -3, 0, dice.among({-4.0, 4.0})};
    const Vec3 upright{0, dice.between(2, 3), 0};
    const bool slantFirst = dice.among({true, false});
    const Vec3 start = first + Vec3(slant.z > 0 ? first.x : 0, 0, slant.z > 0 ? -4 : 0);
    const std::vector corners{start, start + (slantFirst ? slant : upright),
                              start + (slantFirst ? upright : slant)};
    Exercise exercise = aboutTriangle(Text::tr("Which way does it face?"), corners, 1, 11);
    exercise.scene.show.diagram = Diagram::Top;
    const Verdict verdict = FaceJudge(exercise.scene, makeChain(exercise.scene), 0)(0);
    const Vec3 normal = newellNormal(exercise.scene.objects[0].mesh->data(), 0);
    exercise.task = {{Text::tr("A triangle's corners 0, 1 and 2 are at %1, %2 and %3 in view space.")
                          .arg(pointText(corners[0]))
                          .arg(pointText(corners[1]))
                          .arg(pointText(corners[2]))},
                     {Text::tr("Find zz, the z of (p1 − p0) × (p2 − p0), and nz, the z of the unit normal. "
                               "Under perspective, is it a front face? Does the sign of nz say the same?")}};
    exercise.answer = {{equation("n = (p1 − p0) × (p2 − p0)", pointText(normal))},
                       {Text::verbatim("zz = " + plainNumber(verdict.zz) +
                                       ",  nz = " + plainNumber(verdict.nz.value_or(0)))},
                       {Text::tr("%1: %2")
                            .arg(equation("n · (−p0)", plainNumber(-glm::dot(normal, start))))
                            .arg(facingTitle(verdict.facing))},
                       {verdict.nzWrong() ? Text::tr("nz is wrong here.") : Text::tr("nz is right here.")}};
    return exercise;
}

Exercise clippingExercise(Dice& dice) {
    const Vec3 depths = dice.among<Vec3>({{1, 5, 4}, {1, 5, 2}, {2, 6, 5}, {2, 6, 3}, {1, 3, 2}, {2, 10, 5}});
    const Vec3 inside{dice.signedUpTo(1), 1, -depths.z};
    const Vec3 outside{inside.x, -1, -depths.z + (depths.z - depths.x) * dice.among({2.0, 4.0})};
    Exercise exercise =
        aboutTriangle(Text::tr("Clipping"), {inside, outside, {-inside.x, -1, inside.z}}, depths.x, depths.y);
    exercise.scene.show.frustum = false; // its angle's label would cover the edge
    const Vec4 from = traceOf(exercise.scene, 0).clip;
    const Vec4 to = traceOf(exercise.scene, 1).clip;
    constexpr int nearSide = 4;
    const double t =
        planeDistance(from, nearSide) / (planeDistance(from, nearSide) - planeDistance(to, nearSide));
    exercise.task = {{Text::tr("An edge runs from %1 to %2 in clip space.")
                          .arg(plainTuple(from, 4))
                          .arg(plainTuple(to, 4))},
                     {Text::tr("Cut it at the near plane, z = −w. Give t and the new vertex.")}};
    exercise.answer = {
        {equation("d = w + z",
                  plainTuple({planeDistance(from, nearSide), planeDistance(to, nearSide), 0, 0}, 2))},
        {equation("t = d0 / (d0 − d1)", plainNumber(t))},
        {placeAt(Stage::Clip, plainTuple(glm::mix(from, to, t), 4))}};
    return exercise;
}

Exercise sphereExercise(Dice& dice) {
    const Shape shape{.kind = ShapeKind::Sphere,
                      .widthSegments = int(dice.between(6, 14)),
                      .heightSegments = int(dice.between(4, 9))};
    Exercise exercise = aboutShape(Text::tr("Building a sphere"), shape, Stage::Screen);
    exercise.scene.show.backFaces = BackFaces::Hidden;
    const Mesh& mesh = *exercise.scene.objects[0].mesh;
    const FacingCounts counts = FaceJudge(exercise.scene, makeChain(exercise.scene), 0).counts();
    exercise.task = {{Text::tr("A sphere has W = %1 segments round its axis and H = %2 from pole to pole. "
                               "The seam and the poles repeat "
                               "their vertices, and every cell is two triangles.")
                          .arg(shape.widthSegments)
                          .arg(shape.heightSegments)},
                     {Text::tr("Count its vertices, its triangles, and the triangles of no area.")}};
    exercise.answer = {{Text::tr("Vertices: (W + 1)(H + 1) = %1").arg(mesh.vertexCount())},
                       {Text::tr("Triangles: 2·W·H = %1").arg(mesh.triangleCount())},
                       {Text::tr("Of no area: 2·W = %1").arg(counts.degenerate)}};
    return exercise;
}

Exercise interpolationExercise(Dice& dice) {
    const Vec2 w = dice.among<Vec2>({{2, 6}, {2, 8}, {3, 7}, {4, 6}, {1, 4}, {1, 3}, {3, 5}});
    Exercise exercise = aboutTriangle(Text::tr("Perspective-correct interpolation"),
                                      {{0, -1, -w.x}, {0, 2, -w.y}, {1, -1, -w.x}}, 0.5, w.y + 1);
    const double end = dice.among({1.0, 2.0, 4.0, 10.0});
    const double overW = (1 / w.x + 1 / w.y) / 2;
    exercise.task = {
        {Text::tr("Along an edge, u runs from 0 at corner 0, where w = %1, to %2 at corner 1, where w = %3.")
             .arg(w.x)
             .arg(end)
             .arg(w.y)},
        {Text::tr("What is u half-way between them on the screen? What would affine interpolation give?")}};
    exercise.answer = {
        {equation("u = (½·u0/w0 + ½·u1/w1) / (½/w0 + ½/w1)", plainNumber(end / w.y / 2 / overW))},
        {Text::tr("%1: %2").arg(mistakeTitle(Mistake::Affine)).arg(plainNumber(end / 2))}};
    return exercise;
}

} // namespace

std::vector<Exercise> makeExercises(std::uint64_t seed) {
    Dice dice(seed);
    return {modelMatrixExercise(dice), orderExercise(dice),        cameraExercise(dice),
            projectionExercise(dice),  facingExercise(dice),       clippingExercise(dice),
            sphereExercise(dice),      interpolationExercise(dice)};
}

} // namespace pipelens
