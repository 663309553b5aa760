#pragma once

class QWidget;

namespace pipelens {

class Course;
class MainWindow;

/// The lesson's title, the step's words, and the buttons that capture, reorder, delete and save.
QWidget* makeLessonEditor(Course& course, MainWindow& window);

} // namespace pipelens
