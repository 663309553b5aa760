#pragma once

#include "ui/widgets/tools/tool_widget.h"

class QSlider;
class QToolButton;

namespace pipelens {

/// A button for each stage, the step that leads from one to the next, and a scrubber under them.
class StageBar : public ToolWidget {
public:
    explicit StageBar(Document& shown);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::array<QToolButton*, stageCount> buttons_{};
    QSlider* scrubber_;
};

} // namespace pipelens
