// The words and numbers of a text mesh file, line by line. Nothing here allocates, or depends on the locale.
#pragma once

#include "core/io/mesh/refusal.h"

#include <QByteArray>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <optional>

namespace pipelens {

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), std::size_t(bytes.size())};
}

/// Makes every line of UTF-8 text end in '\n', and blanks no-break spaces. Each byte keeps its place.
void tidyText(QByteArray& text);

/// Joins each line that ends in a backslash to the next, in tidy text.
void joinContinuedLines(QByteArray& text);

/// Compares without regard to letter case. `keyword` is in lower case.
inline bool isKeyword(std::string_view word, std::string_view keyword) {
    return std::equal(word.begin(), word.end(), keyword.begin(), keyword.end(), [](char letter, char lower) {
        return (letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter) == lower;
    });
}

/// A number as any program or person spells it: +1, 1., 1D3, 1,5, −1, 1.#QNAN.
std::optional<double> spelledNumber(std::string_view word);

class Tokens {
public:
    /// Reads `text` from `begin` up to `end`. The text is tidy, and outlives this.
    Tokens(const QByteArray& text, std::size_t begin, std::size_t end)
        : text_(text.constData()), at_(text_ + begin), end_(text_ + end) {}
    explicit Tokens(const QByteArray& text) : Tokens(text, 0, text.size()) {}

    [[nodiscard]] std::size_t offset() const { return at_ - text_; }
    [[nodiscard]] std::size_t bytesLeft() const { return end_ - at_; }
    [[nodiscard]] Text place() const;
    [[noreturn]] void fail(const Text& cause) const;

    /// Skips blanks, and tells whether the line has more than a comment left.
    bool moreOnLine() {
        while (at_ != end_ && isBlank(*at_) && *at_ != '\n')
            ++at_;
        return at_ != end_ && *at_ != '\n' && *at_ != '#';
    }

    /// Moves to the end of the line.
    void skipLine() {
        if (at_ == end_ || *at_ == '\n')
            return;
        const auto* lineEnd = static_cast<const char*>(std::memchr(at_, '\n', bytesLeft()));
        at_ = lineEnd != nullptr ? lineEnd : end_;
    }

    /// Moves to the next word on this line or a later one, and tells whether there is one.
    bool more() {
        while (!moreOnLine()) {
            skipLine();
            if (at_ == end_)
                return false;
            ++at_;
        }
        return true;
    }

    /// Moves to the next word, which has to exist.
    Tokens& onward() {
        if (!more())
            fail(causes::endsEarly());
        return *this;
    }

    Vec3 wrappedTriple() { return {onward().number(), onward().number(), onward().number()}; }

    // These stay on the current line.

    /// Empty at the end of the line.
    std::string_view word() {
        const bool exists = moreOnLine();
        const char* first = at_;
        while (exists && !atWordEnd())
            ++at_;
        return {first, at_};
    }

    /// Without the blanks around it, and with its comment, since names may hold a '#'.
    std::string_view restOfLine();

    double number() {
        moreOnLine();
        double value = 0;
        const auto [after, error] = std::from_chars(at_, end_, value);
        if (error != std::errc() || (after != end_ && !isBlank(*after)))
            return oddNumber();
        at_ = after;
        return value;
    }

    Vec3 triple() { return {number(), number(), number()}; }

    /// Ends at a '/' too, as OBJ's corners do.
    std::int64_t integer() {
        moreOnLine();
        std::uint32_t value = 0;
        const bool negative = at_ != end_ && *at_ == '-';
        const auto [after, error] = std::from_chars(at_ + int(negative), end_, value);
        if (error != std::errc() || (after != end_ && !isBlank(*after) && *after != '/'))
            return oddInteger();
        at_ = after;
        return negative ? -std::int64_t(value) : value;
    }

    /// A number of things to come, which the rest of the text must have room for.
    std::size_t count(std::size_t fewestBytesEach) {
        const std::int64_t value = integer();
        if (value < 0 || std::uint64_t(value) * fewestBytesEach > bytesLeft())
            failAtCount(value);
        return std::size_t(value);
    }

    /// Steps over the very next character, if it is `wanted`.
    bool skip(char wanted) {
        const bool found = at_ != end_ && *at_ == wanted;
        at_ += int(found);
        return found;
    }

    [[nodiscard]] bool atWordEnd() const { return at_ == end_ || isBlank(*at_); }

private:
    static bool isBlank(char letter) { return static_cast<unsigned char>(letter) <= ' '; }

    [[noreturn]] void failAtCount(std::int64_t value) const;
    double oddNumber();
    std::int64_t oddInteger();
    [[nodiscard]] double valueOf(std::string_view spelling) const;

    const char* text_;
    const char* at_;
    const char* end_;
};

} // namespace pipelens
