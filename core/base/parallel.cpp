#include "core/base/parallel.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace pipelens {
namespace {

struct Loop {
    std::size_t count;
    const std::function<void(std::size_t)>& task;
    std::atomic<std::size_t> next = 0;

    void work() {
        for (std::size_t index = next++; index < count; index = next++)
            task(index);
    }
};

/// A frame is several loops in a row, and waking a thread takes a good part of one. So a thread looks out for
/// a moment before it sleeps.
void lingerUntil(const auto& done) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
    while (!done() && std::chrono::steady_clock::now() < end)
        std::this_thread::yield();
}

/// Threads that sleep between loops, so that an idle program uses no CPU.
class HelperThreads {
public:
    HelperThreads() {
        for (std::size_t helper = 1; helper < threadCount(); ++helper)
            threads_.emplace_back([this] { serve(); });
    }

    ~HelperThreads() {
        change([this] { closing_ = true; });
        for (std::thread& thread : threads_)
            thread.join();
    }

    void run(Loop& loop) {
        if (taken_.exchange(true)) {
            loop.work();
            return;
        }
        change([&] {
            loop_ = &loop;
            ++loopsBegun_;
        });
        loop.work();
        lingerUntil([this] { return working_ == 0; });
        std::unique_lock lock(mutex_);
        loop_ = nullptr;
        finished_.wait(lock, [this] { return working_ == 0; });
        taken_ = false;
    }

private:
    void change(const std::function<void()>& state) {
        {
            const std::scoped_lock lock(mutex_);
            state();
        }
        wake_.notify_all();
    }

    void serve() {
        std::unique_lock lock(mutex_);
        while (true) {
            wake_.wait(lock, [this] { return closing_ || (loop_ != nullptr && loop_->next < loop_->count); });
            if (closing_)
                return;
            Loop& loop = *loop_;
            ++working_;
            const std::size_t begun = loopsBegun_;
            lock.unlock();
            loop.work();
            lock.lock();
            --working_;
            finished_.notify_one();
            lock.unlock();
            lingerUntil([&] { return loopsBegun_ != begun; });
            lock.lock();
        }
    }

    std::mutex mutex_;
    std::condition_variable wake_;
    std::condition_variable finished_;
    std::atomic<bool> taken_ = false;
    Loop* loop_ = nullptr;
    std::atomic<int> working_ = 0;
    std::atomic<std::size_t> loopsBegun_ = 0;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};

} // namespace

std::size_t threadCount() {
    static const std::size_t count = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    return count;
}

void parallelTasks(std::size_t count, const std::function<void(std::size_t)>& task) {
    Loop loop{count, task};
    if (count <= 1) {
        loop.work();
        return;
    }
    static HelperThreads helpers;
    helpers.run(loop);
}

} // namespace pipelens
