#pragma once

#include <mutex>

namespace pipelens {

/// A value made on first use, once, by whichever thread asks first.
template <class Value>
class Lazy {
public:
    template <class Make>
    const Value& get(Make make) const {
        const std::scoped_lock lock(mutex_);
        if (!made_) {
            value_ = make();
            made_ = true;
        }
        return value_;
    }

private:
    mutable std::mutex mutex_;
    mutable bool made_ = false;
    mutable Value value_{};
};

} // namespace pipelens
