#pragma once

#include "core/base/text.h"

class QString;
class QTextDocument;

namespace pipelens {

/// Keeps "(1, 1, −2)", "z = 4" or "W + 1" on one line.
QString unbroken(const Text& text);

/// Sets Markdown that can neither run nor fetch anything: HTML stays as typed, images are left out and links
/// are plain words. It takes its size from the document's default font, which must be set in pixels.
void setLessonText(QTextDocument& document, const QString& markdown);

} // namespace pipelens
