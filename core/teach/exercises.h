// Exercises whose numbers can be worked by hand. The pipeline itself works out the answers.
#pragma once

#include "core/scene/view_state.h"

namespace pipelens {

struct Exercise {
    struct Line {
        Text words;
        std::optional<Mat4> matrix; ///< follows the words
    };

    Text title;
    std::vector<Line> task;
    std::vector<Line> answer;
    Scene scene; ///< what the task describes, and its figure shows
    ViewState view;
};

/// One of each kind. The same seed gives the same exercises on every platform.
std::vector<Exercise> makeExercises(std::uint64_t seed);

} // namespace pipelens
