#pragma once

class QRegularExpression;
class QString;
class QTextDocument;

namespace pipelens {

/// The spaces in "(1, 1, −2)", "z = 4" or "4 × 4", at which no line should break.
const QRegularExpression& spacesInFigures();

/// Sets Markdown that can neither run nor fetch anything: HTML stays as typed, images are left out and links
/// are plain words. It takes its size from the document's default font, which must be set in pixels.
void setLessonText(QTextDocument& document, const QString& markdown);

} // namespace pipelens
