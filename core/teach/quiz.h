// Predict, then reveal: judges a class's answer, and recognises the mistake behind a wrong one.
#pragma once

#include "core/teach/homework.h"

#include <set>

namespace pipelens {

struct Question {
    Hidden asks = Hidden::Vertex;
    Stage stage = Stage::Screen; ///< at which the vertex is asked for

    bool operator==(const Question&) const = default;
};

/// Unset where the question can be put about this scene.
std::optional<Text> whyNotAskable(Hidden asks, const Scene& scene, const Selection& selection);

Text questionText(const Question& question, const Scene& scene, const Selection& selection);
Text answerText(const Question& question, const Scene& scene, const Selection& selection);

struct Judgement {
    bool right = false;
    std::vector<Text> causes; ///< the known mistakes that give this answer
};

/// `coordinates` are x, y and as many more as were given. They may be NoValue.
Judgement judgeVertex(const Scene& scene, const Selection& selection, Stage stage,
                      const std::vector<Claim>& coordinates);

/// A click, in the viewport's coordinates, only has to be close.
Judgement judgeClick(const Scene& scene, const Selection& selection, Vec2 onScreen);

Judgement judgeFaces(const Scene& scene, std::size_t object, const std::set<Index>& chosen);

struct OrderChoice {
    std::vector<Transform> transforms; ///< in order of acting
    Judgement judgement;
};

/// Up to four orders of an object's enabled transforms that each give another matrix. Their places do not
/// give the right one away. Fewer than two where the order makes no difference.
std::vector<OrderChoice> orderChoices(const Object& object);

/// "scale (2, 1, 1), then rotate 90° about (0, 0, 1)".
Text transformsText(const std::vector<Transform>& inOrderOfActing);

} // namespace pipelens
