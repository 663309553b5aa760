#pragma once

#include "ui/paint/arithmetic_painter.h"
#include "ui/widgets/tools/tool_widget.h"

namespace pipelens {

/// Under the panels: a sentence on the stage, its matrix, and the vertex going in and coming out.
class ArithmeticStrip : public ToolWidget {
public:
    explicit ArithmeticStrip(Document& shown, QWidget* parent = nullptr);

    [[nodiscard]] const Arithmetic& arithmetic() const { return arithmetic_; }
    [[nodiscard]] const ArithmeticPainter& figure() const { return figure_; }
    [[nodiscard]] std::optional<int> lit() const { return lit_; }

    /// The height follows the window's and the theme's scale.
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, sizeHint().height()}; }

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void light(std::optional<int> coordinate);

    ScenePtr scene_;
    ScenePtr beforeEdit_; ///< null when the last change was more than an edit of the same mesh
    Arithmetic arithmetic_;
    ArithmeticPainter figure_;
    std::optional<int> lit_;
};

} // namespace pipelens
