#pragma once

#include "ui/widgets/panels/panel_feed.h"

class QKeyEvent;
class QMouseEvent;

namespace pipelens {

/// The mouse and keys of one panel. Through the camera they move the object; otherwise the observer.
class PanelInput : public QObject {
    Q_OBJECT

public:
    PanelInput(Document& document, const PanelFeed& feed, QWidget& widget);

signals:
    void clicked(QPointF onScreen);

private:
    struct Drag {
        QPointF start;
        QPointF last;
        bool pans = false;
        bool moved = false;
        const char* handle = nullptr;
        Shot shot; ///< as it was at the start, so that reframing does not move a handle under the mouse
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    void press(const QMouseEvent& event);
    void move(QPointF at);
    void click(QPointF at);
    bool key(const QKeyEvent& event);
    void turn(QPointF degrees);
    void pan(QPointF pixels);
    void zoom(double factor, QPointF about);
    void movePixels(const std::function<void(Orbit&)>& change);
    [[nodiscard]] bool showsPixels() const;
    [[nodiscard]] Vec2 onPicture(QPointF at) const;
    [[nodiscard]] const char* handleAt(QPointF at) const;

    Document& document_;
    const PanelFeed& feed_;
    QWidget& widget_;
    std::optional<Drag> drag_;
    QTimer gestureEnd_;
};

} // namespace pipelens
