#pragma once

class QString;
class QTextDocument;

namespace pipelens {

/// Sets Markdown that can neither run nor fetch anything: HTML stays as typed, images are left out and links
/// are plain words. It takes its size from the document's default font, which must be set in pixels.
void setLessonText(QTextDocument& document, const QString& markdown);

} // namespace pipelens
