#pragma once

#include "ui/widgets/panels/panel_feed.h"

#include <QOpenGLWidget>

namespace pipelens {

class GlRenderer;

/// The left panel. OpenGL draws the solids; labels go on a clear widget above, painted like those of an
/// export.
class GlPanel : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit GlPanel(Document& document);
    ~GlPanel() override;

    [[nodiscard]] const GlRenderer* renderer() const { return renderer_.get(); }

    PanelFeed feed;

signals:
    void painted();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void releaseRenderer();

    std::unique_ptr<GlRenderer> renderer_;
    const QEvent* passedOn_ = nullptr;
    QWidget* strokes_;
};

} // namespace pipelens
