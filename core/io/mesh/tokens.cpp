#include "core/io/mesh/tokens.h"

#include <array>

namespace pipelens {
namespace {

/// Stands for the end of a continued line: a blank to the parser, but still a line to whoever counts them.
constexpr char joinedLineEnd = '\v';

template <class Visit>
void forEachOccurrence(QByteArray& text, std::string_view wanted, Visit visit) {
    const auto find = [&](std::size_t from) { return viewOf(text).find(wanted, from); };
    for (std::size_t at = find(0); at != std::string_view::npos; at = find(at + 1))
        visit(qsizetype(at));
}

} // namespace

void tidyText(QByteArray& text) {
    forEachOccurrence(text, "\r", [&](qsizetype at) {
        if (at + 1 == text.size() || text.at(at + 1) != '\n')
            text[at] = '\n';
    });
    // A no-break space comes from a web page or a slide, a late byte-order mark from joining two files.
    for (const std::string_view blank : {"\xC2\xA0", "\xEF\xBB\xBF"})
        forEachOccurrence(text, blank,
                          [&](qsizetype at) { std::fill_n(text.data() + at, blank.size(), ' '); });
}

void joinContinuedLines(QByteArray& text) {
    forEachOccurrence(text, "\\", [&](qsizetype at) {
        const std::size_t lineEnd = viewOf(text).find_first_not_of(" \t\r", at + 1);
        if (lineEnd == std::string_view::npos || viewOf(text)[lineEnd] != '\n')
            return;
        // A comment, a group or an object may well end in the name of a Windows folder.
        const std::string_view before = viewOf(text).substr(0, at);
        const std::size_t stop = before.find_last_of("#\n\v");
        if (stop != std::string_view::npos && before[stop] == '#')
            return;
        const std::string_view line = before.substr(stop + 1);
        if ((line.starts_with("g ") || line.starts_with("o ")) && !line.ends_with(' '))
            return;
        text[at] = ' ';
        text[qsizetype(lineEnd)] = joinedLineEnd;
    });
}

std::optional<double> spelledNumber(std::string_view word) {
    // Microsoft's C library printed 1.#INF, -1.#IND and 1.#QNAN.
    for (const std::string_view mark : {"1.#IN", "1.#QNAN", "1,#IN", "1,#QNAN"}) {
        if (word.find(mark) <= 1)
            return std::numeric_limits<double>::quiet_NaN();
    }
    word = word.substr(0, word.find('#'));
    if (word.ends_with(','))
        word.remove_suffix(1);

    std::array<char, 512> plain{};
    char* end = plain.data();
    if (constexpr std::string_view minusSign = "−"; word.starts_with(minusSign)) {
        word.remove_prefix(minusSign.size());
        *end++ = '-';
    } else if (word.starts_with('+') && !word.starts_with("+-")) {
        word.remove_prefix(1);
    }
    if (word.size() >= plain.size())
        return std::nullopt;
    const bool isNan = word.ends_with(')');
    for (const char letter : word)
        *end++ = letter == ','                                                 ? '.'
                 : (letter == 'D' || letter == 'd' || letter == 'E') && !isNan ? 'e'
                                                                               : letter;

    double value = 0;
    const auto [after, error] = std::from_chars(plain.data(), end, value);
    if (error == std::errc::invalid_argument || after != end)
        return std::nullopt;
    if (error == std::errc::result_out_of_range) {
        const bool tiny = std::string_view(plain.data(), end).find("e-") != std::string_view::npos;
        return tiny ? 0 : std::numeric_limits<double>::infinity();
    }
    return value;
}

Text Tokens::place() const {
    // The end of the file belongs to its last line.
    const char* last = at_ == end_ && at_ != text_ ? at_ - 1 : at_;
    const auto endsLine = [](char letter) { return letter == '\n' || letter == joinedLineEnd; };
    return Text::tr("line %1").arg(1 + std::count_if(text_, last, endsLine));
}

void Tokens::fail(const Text& cause) const {
    refuse(cause, place());
}

std::string_view Tokens::restOfLine() {
    moreOnLine();
    const char* first = at_;
    skipLine();
    const char* last = at_;
    while (last != first && isBlank(last[-1]))
        --last;
    return {first, last};
}

double Tokens::valueOf(std::string_view spelling) const {
    if (spelling.empty())
        fail(at_ == end_ ? causes::endsEarly() : Text::tr("a number is missing"));
    const std::optional<double> value = spelledNumber(spelling);
    if (!value)
        fail(Text::tr("“%1” is not a number").arg(excerpt(spelling)));
    return *value;
}

void Tokens::failAtCount(std::int64_t value) const {
    fail(value < 0 ? causes::unexpected(std::to_string(value)) : causes::countPastFileSize(value));
}

double Tokens::oddNumber() {
    return valueOf(word());
}

std::int64_t Tokens::oddInteger() {
    const char* first = at_;
    while (!atWordEnd() && *at_ != '/' && *at_ != '#')
        ++at_;
    const std::string_view spelling(first, at_);
    const double value = valueOf(spelling);
    if (value != std::trunc(value) || std::abs(value) > 1e18)
        fail(Text::tr("“%1” is not a usable whole number").arg(excerpt(spelling)));
    return std::int64_t(value);
}

} // namespace pipelens
