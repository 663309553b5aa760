#pragma once

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QScreen>
#include <QTimer>

#include <functional>
#include <memory>

namespace pipelens {

/// Calls a function once for each frame of the display, with the milliseconds since the start. Motions go by
/// that time, so a slow machine drops frames instead of running late.
class Ticker {
public:
    using Tick = std::function<void(double milliseconds)>;

    Ticker() {
        timer_.setTimerType(Qt::PreciseTimer);
        QObject::connect(&timer_, &QTimer::timeout, &timer_, [this] {
            const auto held = tick_; // a tick may stop or restart its own ticker
            (*held)(double(clock_.nsecsElapsed()) / 1e6);
        });
    }

    void start(Tick tick) {
        tick_ = std::make_shared<Tick>(std::move(tick));
        clock_.start();
        timer_.start(int(1000 / std::max(30.0, QGuiApplication::primaryScreen()->refreshRate())));
    }
    void stop() {
        timer_.stop();
        tick_.reset();
    }
    [[nodiscard]] bool running() const { return timer_.isActive(); }

private:
    QTimer timer_;
    QElapsedTimer clock_;
    std::shared_ptr<Tick> tick_;
};

} // namespace pipelens
