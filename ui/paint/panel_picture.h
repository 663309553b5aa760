// All that one panel shows, ready to paint. The window, PNG, SVG and PDF all draw from it.
#pragma once

#include "core/pipeline/draw_call.h"
#include "ui/paint/theme.h"

#include <QImage>
#include <QRectF>

#include <functional>

class QPainter;

namespace pipelens {

enum class Panel {
    Gl,  ///< solids by OpenGL
    Cpu, ///< solids by the CPU rasteriser
    Wire ///< the QPainter panel
};

struct PanelRequest {
    ScenePtr scene;
    ViewState view;
    Panel panel = Panel::Wire;
    QSizeF size;            ///< in painter units; type and lines suit a panel about 450 to 700 of them wide
    double deviceScale = 1; ///< device pixels to a unit
    Theme theme;
    bool vectorOnly = false;  ///< for SVG and PDF: dense wireframes stay paths
    bool antialias = true;    ///< solids; a drag may go without
    bool interactive = false; ///< only the window has handles to drag, and hints to follow
};

struct PanelPicture {
    /// A pass for OpenGL to draw under the strokes.
    struct Solid {
        RenderPass pass;
        QRectF area;
    };

    /// A pass whose pixels the strokes enlarge. Unless a widget has drawn it, they draw it offscreen.
    struct ReadBack {
        RenderPass pass;
        QImage image;
    };

    PanelRequest request;
    Text title;
    Shot shot;   ///< for picking and dragging
    QRectF area; ///< where the shot's picture lies in the panel
    std::vector<Guides::Mark> handles;
    std::vector<Solid> solids; ///< only in Panel::Gl
    std::vector<std::function<void(QPainter&)>> strokes;
    std::shared_ptr<ReadBack> readBack; ///< only in Panel::Gl

    /// Paints the whole panel from the painter's origin. Panel::Gl and the difference view need the GUI
    /// thread.
    void paint(QPainter& painter) const;
    /// Only what goes over the solids, for a widget that has drawn those itself.
    void paintStrokes(QPainter& painter) const;
};

/// Does the heavy work, on any thread. It uses no OpenGL.
PanelPicture composePanel(const PanelRequest& request);

/// The largest rectangle of an aspect ratio in the middle of another, on whole device pixels.
QRectF letterbox(const QRectF& room, double aspect, double deviceScale);

/// Gl where it is available, else Cpu.
Panel solidPanel();

} // namespace pipelens
