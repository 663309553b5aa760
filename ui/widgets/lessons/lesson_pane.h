#pragma once

class QWidget;

namespace pipelens {

class Document;
class MainWindow;

/// The open lesson's step, or its editor. It lies over the panels, so that it shows together with any tool,
/// and is hidden while no lesson is open.
QWidget* makeLessonPane(Document& document, MainWindow& window);

} // namespace pipelens
