#pragma once

class QWidget;

namespace pipelens {

class Document;

/// A switch for each mistake, with its reason.
QWidget* makeMistakesTool(Document& document);

/// Hides a result, takes the class's prediction and judges it.
QWidget* makeQuizTool(Document& document);

/// A button that floats over `panels` while the camera's picture is empty, and mends it.
void addRemedyButton(Document& document, QWidget& panels);

} // namespace pipelens
