#pragma once

#include <QObject>
#include <QScopeGuard>

#include <functional>
#include <future>

namespace pipelens {

/// Up to this many triangles or vertices, work on them takes less time than handing it to a worker.
constexpr std::size_t mostInLightWork = 40'000;

/// Runs work off the GUI thread with one replaceable request waiting. The running job always finishes and is
/// delivered, so that a drag cannot starve the picture.
template <class Outcome>
class LatestJob {
public:
    /// `deliver` is called on the GUI thread.
    explicit LatestJob(std::function<void(Outcome)> deliver) : deliver_(std::move(deliver)) {}

    /// Light work is done at once, unless it has to wait its turn. `work` must own all that it reads.
    void request(std::function<Outcome()> work, bool heavy) {
        if (busy())
            waiting_ = std::move(work);
        else if (heavy)
            start(std::move(work));
        else
            deliver_(work());
    }

    /// Holds the GUI thread for at most this long, to deliver the running job before the next repaint.
    void deliverWithin(std::chrono::milliseconds patience) {
        if (busy() && running_.wait_for(patience) == std::future_status::ready)
            finish();
    }

    [[nodiscard]] bool busy() const { return running_.valid(); }

private:
    void start(std::function<Outcome()> work) {
        running_ = std::async(std::launch::async, [this, number = ++started_, work = std::move(work)] {
            const auto finishUnlessDelivered = [this, number] {
                if (busy() && number == started_)
                    finish();
            };
            const QScopeGuard tell(
                [&] { QMetaObject::invokeMethod(&guiThread_, finishUnlessDelivered, Qt::QueuedConnection); });
            return work();
        });
    }

    void finish() {
        Outcome outcome = running_.get();
        if (waiting_)
            start(std::exchange(waiting_, nullptr));
        deliver_(std::move(outcome));
    }

    std::function<void(Outcome)> deliver_;
    std::function<Outcome()> waiting_;
    std::size_t started_ = 0;
    QObject guiThread_;
    std::future<Outcome> running_; ///< last, so that it waits for the worker before the rest is destroyed
};

} // namespace pipelens
