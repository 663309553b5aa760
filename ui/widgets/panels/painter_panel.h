#pragma once

#include "ui/widgets/panels/panel_feed.h"

#include <QWidget>

namespace pipelens {

/// A panel that needs no OpenGL: the QPainter panel, or the left one drawn by the CPU rasteriser.
class PainterPanel : public QWidget {
public:
    PainterPanel(Document& document, Panel panel);

    PanelFeed feed;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace pipelens
