// The widgets for one row of the parameter table.
#pragma once

#include "core/scene/parameters.h"

class QWidget;

namespace pipelens {

class Document;

struct ParameterControl {
    QWidget* field = nullptr;  ///< takes the focus, and is named by the key
    QWidget* slider = nullptr; ///< named "KEY.slider"; only where the row has a useful range
    std::function<void(const Value&)> display;
};

/// A number is a NumberField, a vector three of them ("KEY.x" …), a choice a QComboBox, a switch a QCheckBox.
ParameterControl makeParameterControl(Document& document, const Parameter& row, QWidget& parent);

} // namespace pipelens
