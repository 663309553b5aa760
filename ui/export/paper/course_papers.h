// Handouts and worksheets, as PDFs in the current language. On failure, whatever was at `path` is whole.
#pragma once

#include "core/io/lesson/lesson.h"
#include "ui/export/figure.h"

namespace pipelens {

/// Every step with its figure; the answers to its questions come last.
std::optional<Problem> writeHandout(const Lesson& lesson, const QString& path, const Progress& progress = {});

std::optional<Problem> writeWorksheet(std::uint64_t seed, bool withAnswers, const QString& path);

} // namespace pipelens
