// Small parts that the vertex, stack, clipping and Euler tools share.
#pragma once

#include "ui/document/document.h"
#include "ui/widgets/controls/small_parts.h"

#include <QSpinBox>

class QBoxLayout;
class QLabel;
class QMenu;
class QPushButton;

namespace pipelens {

/// With an empty menu.
QPushButton* menuButton(const QString& text, const QString& name);

/// Adds a line with a label and the control that it names.
QBoxLayout* addLabelledLine(QBoxLayout& column, const QString& label, QWidget* control);

/// Picks the selected object's vertex or face by number.
class NumberPicker : public QSpinBox {
public:
    enum class Kind { Vertex, Face };

    NumberPicker(Document& document, Kind kind);
    void refresh();

private:
    Document& document_;
    Kind kind_;
};

/// Adds one entry for each notation, which copies the matrix that leads to `stage()`, or with no stage the
/// whole chain.
void addCopyAsCode(QMenu& menu, Document& document, const std::function<std::optional<Stage>()>& stage);

} // namespace pipelens
