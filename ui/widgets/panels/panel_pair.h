#pragma once

#include <QWidget>

namespace pipelens {

class Document;
class GlRenderer;

/// The two titled panels, side by side. Their pictures are the widgets named "solidPanel" and "wirePanel".
class PanelPair : public QWidget {
    Q_OBJECT

public:
    explicit PanelPair(Document& document, QWidget* parent = nullptr);
    ~PanelPair() override;

    /// Whether both have painted the document as it is now.
    [[nodiscard]] bool upToDate() const;
    /// What drew the left panel; null without OpenGL.
    [[nodiscard]] const GlRenderer* renderer() const;

signals:
    void solidPainted();
    /// A click on either picture, in the scene's viewport coordinates. Only at the screen stage.
    void clicked(QPointF onScreen);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// The panels of the window that a tool belongs to, docked or floating; null outside one.
PanelPair* panelsBeside(const QWidget& tool);

} // namespace pipelens
