#include "ui/widgets/window/notice.h"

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
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Notice::post(const QString& message) {
    setText(message);
    const int across = std::min(fontMetrics().size(0, message).width() + 32, over_.width() - 32);
    const int down = heightForWidth(across);
    setGeometry(over_.x() + (over_.width() - across) / 2, over_.geometry().bottom() - down - 12, across,
                down);
    setVisible(!message.isEmpty());
    raise();
    timer_.start(3000 + 70 * int(message.size()));
}

void Notice::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

} // namespace pipelens
