#include "core/base/text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace pipelens {
namespace {

std::string formatted(double value, std::chars_format format, int precision) {
    std::array<char, 64> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), value, format, precision).ptr};
}

} // namespace

Text Text::tr(const char* pattern) {
    Text text;
    text.pattern_ = pattern;
    return text;
}

Text Text::verbatim(std::string words) {
    Text text;
    text.words_ = std::move(words);
    return text;
}

Text Text::arg(Text value) const {
    Text text = *this;
    text.arguments_.push_back(std::move(value));
    return text;
}

Text Text::arg(double value) const {
    return arg(shortNumber(value));
}

std::string Text::str(std::string (*translate)(const char*)) const {
    if (pattern_ == nullptr)
        return words_;
    const std::string pattern = translate != nullptr ? translate(pattern_) : pattern_;
    std::string words;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto argument = std::size_t(pattern[at + 1] - '1');
        if (pattern[at] == '%' && argument < arguments_.size()) {
            words += arguments_[argument].str(translate);
            ++at;
        } else {
            words += pattern[at];
        }
    }
    return words;
}

std::string shortNumber(double value) {
    return formatted(value == 0 ? 0 : value, std::chars_format::general, 6);
}

std::string fixedNumber(double value, int decimals) {
    const double size = std::abs(value);
    const std::string digits = size < 1e9 ? formatted(size, std::chars_format::fixed, decimals)
                                          : formatted(size, std::chars_format::scientific, 2);
    const bool showsZero = digits.find_first_not_of("0.") == std::string::npos;
    return value < 0 && !showsZero ? "−" + digits : digits;
}

} // namespace pipelens
