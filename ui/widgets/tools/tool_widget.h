#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace pipelens {

/// A widget that follows the document while it can be seen, and costs nothing while it cannot.
class ToolWidget : public QWidget {
public:
    explicit ToolWidget(Document& shown, QWidget* parent = nullptr) : QWidget(parent), document(shown) {
        connect(&document, &Document::changed, this, [this] {
            if (isVisible())
                refresh();
        });
    }

protected:
    /// Brings the widget up to date with the document.
    virtual void refresh() = 0;
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    Document& document;
};

} // namespace pipelens
