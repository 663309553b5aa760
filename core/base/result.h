// Bad input is a returned value that says where and why.
#pragma once

#include "core/base/text.h"

#include <variant>

namespace pipelens {

struct Problem {
    Text cause;
    Text place;       ///< a line, a byte or a key; may be empty
    std::string file; ///< may be empty

    /// "file: place: cause", without the parts that are empty.
    [[nodiscard]] Text text() const {
        const auto after = [](const Text& first, const Text& rest) {
            return first.empty() ? rest : Text::tr("%1: %2").arg(first).arg(rest);
        };
        return after(Text::verbatim(file), after(place, cause));
    }
};

template <class Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : outcome_(std::move(value)) {}
    Result(Problem problem) : outcome_(std::move(problem)) {}

    explicit operator bool() const { return outcome_.index() == 0; }
    Value& operator*() { return std::get<0>(outcome_); }
    const Value& operator*() const { return std::get<0>(outcome_); }
    Value* operator->() { return &std::get<0>(outcome_); }
    const Value* operator->() const { return &std::get<0>(outcome_); }
    [[nodiscard]] const Problem& problem() const { return std::get<1>(outcome_); }

private:
    std::variant<Value, Problem> outcome_;
};

} // namespace pipelens
