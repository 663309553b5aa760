#pragma once

#include <QAction>

namespace pipelens {

class Document;

/// Full screen with large type and thick lines, and a spotlight that follows the pointer.
class Presenter : public QObject {
public:
    Presenter(Document& document, QWidget& window);

    [[nodiscard]] bool presenting() const { return present_.isChecked(); }
    void setPresenting(bool on) { present_.setChecked(on); }
    [[nodiscard]] QList<QAction*> actions() { return {&present_, &spotlight_}; }

private:
    QAction present_;
    QAction spotlight_;
    QAction leave_;
};

} // namespace pipelens
