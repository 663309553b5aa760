#pragma once

#include <QWidget>

class QToolButton;

namespace pipelens {

/// A heading that folds and unfolds what is under it.
class Section : public QWidget {
public:
    Section(const QString& title, const std::vector<QWidget*>& contents, bool open);

    void setOpen(bool open);

private:
    QToolButton* heading_;
};

/// Unfolds the sections round a control, scrolls to it and gives it the focus.
void revealControl(QWidget& control);

} // namespace pipelens
