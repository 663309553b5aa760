#pragma once

#include <QLabel>
#include <QTimer>

namespace pipelens {

/// A message that floats over the foot of a widget until it is clicked or has had time to be read.
class Notice : public QLabel {
public:
    explicit Notice(QWidget& over);

    void post(const QString& message);

protected:
    void mousePressEvent(QMouseEvent* event) override;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget& over_;
    QTimer timer_;
};

} // namespace pipelens
