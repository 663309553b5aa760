// The Lessons menu, and what ties the course to a window.
#pragma once

#include <QStringList>

class QMenu;

namespace pipelens {

class Course;
class Document;
class MainWindow;

void addLessonActions(QMenu& menu, Document& document, MainWindow& window);

/// What a step keeps of the docks, given the tools that it had.
QStringList toolsToCapture(const MainWindow& window, const QStringList& before);

void captureStep(Course& course, MainWindow& window);

/// Asks for a name if the lesson has no file yet. False if it was not saved.
bool saveOpenLesson(Course& course, MainWindow& window);

/// Offers to save a changed lesson. False if the user would rather keep working on it.
bool mayDiscardLesson(Course& course, MainWindow& window);

void closeLesson(Course& course, MainWindow& window);

} // namespace pipelens
