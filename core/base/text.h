// Words for the user. Core does not know the user's language, so it hands on the English pattern and
// its arguments, and the interface translates them when it shows them.
#pragma once

#include <concepts>
#include <string>
#include <vector>

namespace pipelens {

class Text {
public:
    Text() = default;

    /// A translatable string literal, in which %1 to %9 stand for arguments. Qt Linguist finds calls by
    /// this name.
    static Text tr(const char* pattern);
    /// Shown as it is: a name, a path or anything else that a user wrote.
    static Text verbatim(std::string words);

    [[nodiscard]] Text arg(Text value) const;
    [[nodiscard]] Text arg(std::string value) const { return arg(verbatim(std::move(value))); }
    [[nodiscard]] Text arg(double value) const;
    [[nodiscard]] Text arg(std::integral auto value) const { return arg(std::to_string(value)); }

    [[nodiscard]] bool empty() const { return pattern_ == nullptr && words_.empty(); }
    /// The finished words, with `translate` applied to each pattern; English without it.
    [[nodiscard]] std::string str(std::string (*translate)(const char*) = nullptr) const;

private:
    const char* pattern_ = nullptr;
    std::string words_;
    std::vector<Text> arguments_;
};

/// Up to six significant digits, whatever the locale.
std::string shortNumber(double value);

/// Fixed decimals for reading: a true minus sign, never "−0.00", and an exponent when it is very large.
std::string fixedNumber(double value, int decimals);

} // namespace pipelens
