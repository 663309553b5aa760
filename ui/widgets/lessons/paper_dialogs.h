// handout, worksheet and check, from the menu.
#pragma once

class QWidget;

namespace pipelens {

class Course;
class Document;

/// Of the open lesson, or else of one that the user picks.
void offerHandout(Course& course, QWidget& window);
void offerWorksheet(Document& document, QWidget& window);
/// Against the scene that is shown.
void offerHomeworkCheck(Document& document, QWidget& window);

} // namespace pipelens
