#pragma once

#include "ui/document/document.h"

class QMenu;
class QWidget;

namespace pipelens {

/// The export dialog, copying the picture and saving a screenshot. Their keys work anywhere in `window`, and
/// they report through the document's messagePosted.
void addExportActions(QMenu& menu, Document& document, QWidget& window);

} // namespace pipelens
