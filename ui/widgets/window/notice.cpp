#include "ui/widgets/window/notice.h"

#include <QEvent>

namespace pipelens {

Notice::Notice(QWidget& over) : QLabel(over.parentWidget()), over_(over) {
    setObjectName("notice");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMargin(8);
    setFrameShape(QFrame::Box);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    hide();
    over.installEventFilter(this);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Notice::post(const QString& message) {
    setText(message);
    place();
    setVisible(!message.isEmpty());
    raise();
    timer_.start(3000 + 70 * int(message.size()));
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!isHidden() && (event->type() == QEvent::Resize || event->type() == QEvent::Move))
        place();
    return false;
}

void Notice::place() {
    const int across = std::min(fontMetrics().size(0, text()).width() + 32, over_.width() - 32);
    const int down = heightForWidth(across);
    setGeometry(over_.x() + (over_.width() - across) / 2, over_.geometry().bottom() - down - 12, across,
                down);
}

void Notice::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

} // namespace pipelens
