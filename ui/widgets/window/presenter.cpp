#include "ui/widgets/window/presenter.h"

#include "core/io/translate.h"
#include "ui/document/document.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScreen>
#include <QWidget>

namespace pipelens {
namespace {

/// On a screen of few points, type is large already, and the pictures have no room to give.
double presenterScale(const QScreen& screen) {
    return std::clamp(screen.size().height() / 500.0, 1.0, 1.4);
}

/// Dims the window but for a circle round the pointer. Clicks go through it.
class Spotlight : public QWidget {
public:
    explicit Spotlight(QWidget& window) : QWidget(&window) {
        setObjectName("spotlight");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        setGeometry(parentWidget()->rect());
        raise();
        centre_ = mapFromGlobal(QCursor::pos());
        qApp->installEventFilter(this);
    }
    void hideEvent(QHideEvent* /*event*/) override { qApp->removeEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::MouseMove) {
            update(circle());
            centre_ = mapFromGlobal(static_cast<QMouseEvent*>(event)->globalPosition().toPoint());
            update(circle());
        } else if (event->type() == QEvent::Resize && watched == parent()) {
            setGeometry(parentWidget()->rect());
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const QRect lit = circle().adjusted(3, 3, -3, -3);
        QPainterPath shade;
        shade.addRect(rect());
        shade.addEllipse(lit);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(shade, QColor(0, 0, 0, 120));
        painter.setPen(QPen(QColor(0xffd21a), 3));
        painter.drawEllipse(lit);
    }

private:
    [[nodiscard]] QRect circle() const {
        const QPoint reach(height() / 7, height() / 7);
        return {centre_ - reach, centre_ + reach};
    }

    QPoint centre_;
};

} // namespace

Presenter::Presenter(Document& document, QWidget& window)
    : present_(Tr::tr("Presenter mode")), spotlight_(Tr::tr("Spotlight")) {
    present_.setObjectName("presenter");
    present_.setCheckable(true);
    present_.setShortcuts({Qt::Key_F5, Qt::Key_F11, Qt::SHIFT | Qt::Key_F5});
    connect(&present_, &QAction::toggled, this, [&document, &window, maximised = false](bool on) mutable {
        // Some window managers take the mark off a maximised window while it fills the screen.
        if (on)
            maximised = window.isMaximized();
        window.setWindowState((maximised ? Qt::WindowMaximized : Qt::WindowNoState) |
                              (on ? Qt::WindowFullScreen : Qt::WindowNoState));
        document.setTheme(Theme::of(document.theme().kind, on ? presenterScale(*window.screen()) : 1));
    });

    spotlight_.setObjectName("showSpotlight");
    spotlight_.setCheckable(true);
    spotlight_.setShortcut(Qt::Key_F6);
    connect(&spotlight_, &QAction::toggled, new Spotlight(window), &QWidget::setVisible);

    leave_.setShortcut(Qt::Key_Escape);
    leave_.setEnabled(false);
    window.addAction(&leave_);
    connect(&leave_, &QAction::triggered, this,
            [this] { (spotlight_.isChecked() ? spotlight_ : present_).setChecked(false); });
    for (const QAction* action : actions())
        connect(action, &QAction::toggled, this,
                [this] { leave_.setEnabled(presenting() || spotlight_.isChecked()); });
}

} // namespace pipelens
