#pragma once

#include <QTimer>

#include <functional>

namespace pipelens {

/// Holds back work that replaces the scene, the lesson or the window while a dialog is open: the code that
/// opened the dialog goes on with them once it is answered.
class AfterDialogs {
public:
    AfterDialogs();

    /// Never within this call. It takes the place of any work that is still waiting.
    void run(std::function<void()> work);
    void cancel();
    [[nodiscard]] bool waiting() const { return timer_.isActive(); }

private:
    std::function<void()> work_;
    QTimer timer_;
};

} // namespace pipelens
