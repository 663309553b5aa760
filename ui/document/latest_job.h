#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>

namespace pipelens {

/// Runs work off the GUI thread with one replaceable request waiting. The running job always finishes and is
/// delivered, so that a drag cannot starve the picture.
template <class Outcome>
class LatestJob {
public:
    /// `deliver` is called on the GUI thread.
    explicit LatestJob(std::function<void(Outcome)> deliver) : deliver_(std::move(deliver)) {
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this] {
            Outcome outcome = watcher_.future().takeResult();
            running_ = false;
            if (waiting_)
                request(std::exchange(waiting_, nullptr), true);
            deliver_(std::move(outcome));
        });
    }
    ~LatestJob() {
        // Waiting on a future whose result has been taken never ends.
        if (running_)
            watcher_.waitForFinished();
    }

    /// Light work is done at once, unless it has to wait its turn. `work` must own all that it reads.
    void request(std::function<Outcome()> work, bool heavy) {
        if (running_) {
            waiting_ = std::move(work);
        } else if (heavy) {
            running_ = true;
            watcher_.setFuture(QtConcurrent::run(std::move(work)));
        } else {
            deliver_(work());
        }
    }

    [[nodiscard]] bool busy() const { return running_; }

private:
    std::function<void(Outcome)> deliver_;
    std::function<Outcome()> waiting_;
    QFutureWatcher<Outcome> watcher_;
    bool running_ = false;
};

} // namespace pipelens
