// A scene as a figure for a slide or a page: one panel or both, or a sheet of every stage. Its layout has a
// fixed size in painter units and is scaled as a whole, so lines and type grow with the picture.
#pragma once

#include "core/io/trace_output.h"
#include "ui/paint/panel_picture.h"

#include <QImage>

namespace pipelens {

enum class Background { Light, Dark, Transparent };

enum class PanelChoice { Both, Gl, Wire, Cpu };

/// Where there is no OpenGL, the CPU rasteriser stands in for it. For the GUI thread.
std::vector<Panel> panelsOf(PanelChoice choice);

struct Figure {
    ScenePtr scene;
    ViewState view;
    std::vector<Panel> panels{Panel::Wire}; ///< from left to right
    Background background = Background::Light;
    double lineScale = 1;    ///< of type and lines
    bool titles = true;      ///< over the panels
    bool arithmetic = false; ///< the stage's sentence and matrices, under the panels
    bool allStages = false;  ///< a sheet with captions, instead of the view's stage
    bool bare = false;       ///< the meshes alone as the camera sees them, in the first panel's manner
};

/// The layout's size in painter units; a figure of this shape has no empty margins.
QSizeF naturalSize(const Figure& figure);

/// In pixels, where none is asked for.
QSize defaultSize(const Figure& figure);

struct FigureDevice {
    double pixelsPerUnit = 1; ///< of the painter's units, for the parts that are images
    bool vector = false;      ///< SVG or PDF
};

/// Paints the figure, with its background, to fill `area`. Panel::Gl needs the GUI thread, or
/// prepareWorkerGl().
std::optional<Problem> paintFigure(QPainter& painter, const QRectF& area, const Figure& figure,
                                   const FigureDevice& device, const Progress& progress = {});

Result<QImage> figureImage(const Figure& figure, const QSize& size, const Progress& progress = {});

/// What an export returns when its progress function says stop.
Problem exportCancelled();

} // namespace pipelens
