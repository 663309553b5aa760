#include "ui/widgets/panels/painter_panel.h"

#include <QPainter>

namespace pipelens {

PainterPanel::PainterPanel(Document& document, Panel panel) : feed(document, panel, *this) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&feed, &PanelFeed::pictureChanged, this, qOverload<>(&QWidget::update));
}

void PainterPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const PanelPicture* picture = feed.picture();
    if (picture == nullptr || picture->request.size != size())
        painter.fillRect(rect(), palette().window());
    if (picture != nullptr) {
        picture->paint(painter);
        feed.markPainted();
    }
}

} // namespace pipelens
