// Lessons as files (.pipelesson), and those that are built in.
#pragma once

#include "core/io/lesson/lesson.h"

namespace pipelens {

constexpr int lessonFileVersion = 1;
constexpr int mostLessonSteps = 200;
constexpr int longestStepText = 20'000;

Text lessonStepsLimit();
Text stepTextLimit();

bool isLessonFile(const QString& path);

/// Which steps get their scene. The others have only their words.
enum class LessonScenes { All, Cover, None };

/// A built-in lesson's id, or a path.
Result<Lesson> openLesson(const QString& idOrPath, Loading& loading, LessonScenes scenes = LessonScenes::All);

/// In the order of the course.
QStringList builtinLessonIds();

/// One file, with the meshes and textures inside. On failure the old file is whole.
std::optional<Problem> saveLesson(const Lesson& lesson, const QString& path);

/// In the order of Hidden, from Hidden::Vertex.
QStringList questionKeys();

} // namespace pipelens
