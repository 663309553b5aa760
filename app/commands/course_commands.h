// The commands for teaching: lessons, handout, worksheet and check.
#pragma once

#include "app/commands/command.h"

namespace pipelens {

std::vector<Command> courseCommands();

/// What `render --step` draws: a step of a built-in lesson or a lesson file, counted from 1.
Result<SavedScene> openLessonStep(const QString& lesson, int step, Loading& loading);

} // namespace pipelens
