// Every vertex at every stage, and every face's verdicts, as JSON or CSV. Numbers have the digits that read
// back exactly, and the text is written as it is made.
#pragma once

#include "core/scene/scene.h"

#include <QIODevice>

#include <functional>

namespace pipelens {

enum class TraceFormat { Json, VertexCsv, FaceCsv };

/// Takes the share that is done, and returns false to cancel. May be unset.
using Progress = std::function<bool(double)>;

/// False if it was cancelled or a write failed.
bool writeTrace(QIODevice& out, const Scene& scene, TraceFormat format, const Progress& progress = {});

/// Quoted where it must be. What a spreadsheet would run as a formula gets an apostrophe in front.
std::string csvText(const std::string& text);

} // namespace pipelens
