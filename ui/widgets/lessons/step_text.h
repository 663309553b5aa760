#pragma once

#include "ui/paint/theme.h"

#include <QTextEdit>

namespace pipelens {

/// A step's words, as large as fits. Longer words take height from the pictures before they shrink too far
/// for a room, and only the longest scroll.
class StepText : public QTextEdit {
public:
    StepText();

    struct Content {
        QString markdown;
        Theme theme;
        int windowHeight = 0;
        bool tight = false; ///< it keeps no spare line, as the matrices need the height

        bool operator==(const Content&) const = default;
    };

    void display(const Content& content);
    /// Until this is called, new figures in the words keep the place that the reader has scrolled to.
    void startAfresh();
    /// Scrolls a page on or back. False if there is no more that way.
    bool turnPage(int direction);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    Content content_;
    int fittedWidth_ = 0;
};

} // namespace pipelens
