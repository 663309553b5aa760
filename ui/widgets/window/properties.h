#pragma once

#include "core/base/result.h"

#include <QString>

class QWidget;

namespace pipelens {

class Document;

/// The scene's settings over the table of faces.
QWidget* makeProperties(Document& document);

/// Why the picture does not follow the controls.
QString problemSentence(const Problem& problem);

} // namespace pipelens
