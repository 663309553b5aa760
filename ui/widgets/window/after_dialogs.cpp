#include "ui/widgets/window/after_dialogs.h"

#include <QApplication>
#include <QThread>

namespace pipelens {

AfterDialogs::AfterDialogs() {
    timer_.setSingleShot(true);
    timer_.callOnTimeout([this] {
        // A dialog's own event loop lasts a little longer than the dialog, and no signal tells of its end.
        if (QApplication::activeModalWidget() != nullptr || QThread::currentThread()->loopLevel() > 1)
            timer_.start(50);
        else
            std::exchange(work_, nullptr)();
    });
}

void AfterDialogs::run(std::function<void()> work) {
    work_ = std::move(work);
    timer_.start(0);
}

void AfterDialogs::cancel() {
    timer_.stop();
    work_ = nullptr;
}

} // namespace pipelens
