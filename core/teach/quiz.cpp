#include "core/teach/quiz.h"

#include "core/pipeline/facing.h"
#include "core/teach/figures.h"
#include "core/teach/stage_values.h"

namespace pipelens {
namespace {

Text transformText(const Transform& step) {
    const std::string vector = plainTuple(point(step.vector), 3);
    switch (step.kind) {
    case Transform::Kind::Translate: return Text::tr("translate %1").arg(vector);
    case Transform::Kind::Scale: return Text::tr("scale %1").arg(vector);
    case Transform::Kind::Euler: return Text::tr("Euler angles %1").arg(vector);
    case Transform::Kind::Matrix: return Text::tr("the typed matrix");
    case Transform::Kind::Rotate: break;
    }
    std::string axis = vector;
    for (int named = 0; named < 3; ++named) {
        if (unitOrZero(step.vector)[named] == 1)
            axis = std::string(1, char('x' + named));
    }
    return Text::tr("rotate %1° about %2").arg(plainNumber(step.angle)).arg(axis);
}

std::vector<Transform> enabledTransformsOf(const Object& object) {
    std::vector<Transform> acting;
    std::ranges::copy_if(object.transforms, std::back_inserter(acting), &Transform::enabled);
    return acting;
}

bool nearlyEqual(const Mat4& first, const Mat4& second) {
    for (int column = 0; column < 4; ++column) {
        if (glm::distance(first[column], second[column]) > 1e-6 * glm::length(first[column]))
            return false;
    }
    return true;
}

std::set<Index> facesWhere(const Scene& scene, const Chain& chain, std::size_t object,
                           bool (*test)(const Verdict&)) {
    const FaceJudge judge(scene, chain, object);
    std::set<Index> faces;
    for (Index face = 0; face < scene.objects[object].mesh->faceCount(); ++face) {
        if (test(judge(face)))
            faces.insert(face);
    }
    return faces;
}

bool facesFront(const Verdict& verdict) {
    return verdict.facing == Facing::Front;
}

std::set<Index> frontFaces(const Scene& scene, std::size_t object) {
    return facesWhere(scene, makeChain(scene), object, facesFront);
}

} // namespace

std::optional<Text> whyNotAskable(Hidden asks, const Scene& scene, const Selection& selection) {
    constexpr std::size_t mostFaces = 24;
    const Object& object = scene.objects[selection.object];
    if (asks == Hidden::Facing && (object.mesh->faceCount() == 0 || object.mesh->faceCount() > mostFaces))
        return Text::tr("This question needs a mesh of 1 to %1 faces.").arg(mostFaces);
    if (asks == Hidden::Order && orderChoices(object).size() < 2)
        return mistakeNeeds(Mistake::Order);
    return std::nullopt;
}

Text questionText(const Question& question, const Scene& scene, const Selection& selection) {
    if (question.asks == Hidden::Facing)
        return Text::tr("Which faces show?");
    if (question.asks == Hidden::Order)
        return Text::tr("Which order made this picture?");
    const Index vertex = selection.vertex.value_or(0);
    return Text::tr("Vertex %1 is at %2 in the model. Where is it at the stage “%3”?")
        .arg(vertex)
        .arg(plainTuple(point(scene.objects[selection.object].mesh->data().positions[vertex]), 3))
        .arg(stageTitle(question.stage));
}

Text answerText(const Question& question, const Scene& scene, const Selection& selection) {
    const Object& object = scene.objects[selection.object];
    if (question.asks == Hidden::Order)
        return transformsText(enabledTransformsOf(object));
    if (question.asks == Hidden::Facing) {
        std::string numbers;
        for (const Index face : frontFaces(scene, selection.object))
            numbers += (numbers.empty() ? "" : ", ") + std::to_string(face);
        return Text::tr("Front faces: %1").arg(numbers.empty() ? "—" : numbers);
    }
    const Vec3& position = object.mesh->data().positions[selection.vertex.value_or(0)];
    const auto value = valueAt(traceVertex(makeChain(scene), selection.object, position), question.stage);
    return value ? Text::verbatim(plainTuple(*value, coordinateCount(question.stage)))
                 : Text::tr("Nowhere: w ≤ 0.");
}

Judgement judgeVertex(const Scene& scene, const Selection& selection, Stage stage,
                      const std::vector<Claim>& coordinates) {
    Homework answer{.rows = {{selection.object, selection.vertex.value_or(0)}}, .claims = coordinates};
    for (int axis = 0; axis < int(coordinates.size()); ++axis)
        answer.columns.push_back({Quantity::Kind::Coordinate, stage, axis});
    const Marking marking = mark(scene, answer);
    Judgement judgement{!marking.first};
    for (const auto* suspects : {&marking.causes, &marking.alike}) {
        for (const Suspect& suspect : *suspects)
            judgement.causes.push_back(suspect.describe());
    }
    return judgement;
}

Judgement judgeClick(const Scene& scene, const Selection& selection, Vec2 onScreen) {
    const float reach = 0.035F * float(scene.viewport.y);
    const auto judgeAt = [&](const Steps& steps) {
        const Vec3& position =
            scene.objects[selection.object].mesh->data().positions[selection.vertex.value_or(0)];
        const auto screen = traceVertex(makeChain(scene, steps), selection.object, position).screen;
        return screen && glm::distance(Vec2(*screen), onScreen) <= reach;
    };
    // So rough an answer would fit some variant by chance, so only the plain mistakes are tried.
    Judgement judgement{judgeAt(correctSteps())};
    for (int mistake = 1; mistake <= mistakeCount && !judgement.right; ++mistake) {
        if (judgeAt(stepsWith(Mistake(mistake))))
            judgement.causes.push_back(Suspect{Mistake(mistake)}.describe());
    }
    return judgement;
}

Judgement judgeFaces(const Scene& scene, std::size_t object, const std::set<Index>& chosen) {
    Judgement judgement{chosen == frontFaces(scene, object)};
    if (judgement.right || chosen.empty())
        return judgement;
    const Chain chain = makeChain(scene);
    if (chosen == facesWhere(scene, chain, object, [](const Verdict& face) { return face.nz > 0.0; }))
        judgement.causes.push_back(Suspect{Mistake::NzFacing}.describe());
    else if (chosen == facesWhere(scene, chain, object,
                                  [](const Verdict& face) { return face.facing == Facing::Back; }))
        judgement.causes.push_back(Text::tr("Those are the back faces. Front faces run counter-clockwise."));
    for (const Mistake mistake :
         {Mistake::RotationSense, Mistake::Order, Mistake::Degrees, Mistake::CameraPose}) {
        if (judgement.causes.empty() &&
            chosen == facesWhere(scene, makeChain(scene, stepsWith(mistake)), object, facesFront))
            judgement.causes.push_back(Suspect{mistake}.describe());
    }
    return judgement;
}

std::vector<OrderChoice> orderChoices(const Object& object) {
    const std::vector<Transform> acting = enabledTransformsOf(object);
    auto orders = ordersOf(acting.size());
    if (orders.size() > 2)
        std::swap(orders[1], orders.back()); // the reverse is the classic mistake, so it is always offered
    std::vector<OrderChoice> choices;
    std::vector<Mat4> products;
    for (std::size_t number = 0; number < orders.size() && choices.size() < 4; ++number) {
        OrderChoice choice{.judgement = {number == 0}};
        std::vector<Mat4> matrices;
        for (const std::size_t step : orders[number]) {
            choice.transforms.push_back(acting[step]);
            matrices.push_back(matrixOf(acting[step]));
        }
        const Mat4 product = correctSteps().modelMatrix(matrices);
        if (std::ranges::any_of(products, [&](const Mat4& other) { return nearlyEqual(other, product); }))
            continue;
        if (number == 1)
            choice.judgement.causes.push_back(Suspect{Mistake::Order}.describe());
        products.push_back(product);
        choices.push_back(std::move(choice));
    }
    std::ranges::stable_sort(
        choices, {}, [](const OrderChoice& choice) { return transformsText(choice.transforms).str(); });
    return choices;
}

Text transformsText(const std::vector<Transform>& inOrderOfActing) {
    Text words;
    for (const Transform& step : inOrderOfActing)
        words =
            words.empty() ? transformText(step) : Text::tr("%1, then %2").arg(words).arg(transformText(step));
    return words;
}

} // namespace pipelens
