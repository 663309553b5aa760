#include "core/io/homework/csv_cells.h"

#include <charconv>

namespace pipelens {
namespace {

bool isCsvDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::string_view withoutPadding(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of(" \t");
    return first == cell.npos ? std::string_view()
                              : cell.substr(first, cell.find_last_not_of(" \t") - first + 1);
}

/// Lower case ASCII, without the spaces, apostrophes and brackets that group digits or vectors.
std::string plainSpelling(std::string_view cell) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 10> foreign{{{"−", "-"},
                                                                                            {"–", "-"},
                                                                                            {"—", "-"},
                                                                                            {"‐", "-"},
                                                                                            {"\u00A0", ""},
                                                                                            {"\u202F", ""},
                                                                                            {"\u2009", ""},
                                                                                            {"’", ""},
                                                                                            {"\u200B", ""},
                                                                                            {"∞", "inf"}}};
    std::string plain;
    while (!cell.empty()) {
        // An input method's full-width forms, U+FF01 to U+FF3F, run parallel to ASCII.
        if (cell.size() > 2 && cell.starts_with("\xEF\xBC")) {
            plain += char(std::uint8_t(cell[2]) - 0x60);
            cell.remove_prefix(3);
            continue;
        }
        const char letter = cell.front();
        const auto* known =
            std::uint8_t(letter) < 0x80
                ? foreign.data() + foreign.size()
                : std::find_if(foreign.data(), foreign.data() + foreign.size(),
                               [&](const auto& pair) { return cell.starts_with(pair.first); });
        if (known != foreign.data() + foreign.size()) {
            plain += known->second;
            cell.remove_prefix(known->first.size());
            continue;
        }
        if (letter != ' ' && letter != '\'' && letter != '[' && letter != ']' && letter != '=' &&
            letter != '"')
            plain += letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
        cell.remove_prefix(1);
    }
    return plain;
}

bool saysNoValue(std::string_view word) {
    if (word.starts_with('-') || word.starts_with('+'))
        word.remove_prefix(1);
    static constexpr std::array words{"nan",     "inf",    "infinity", "null",     "none",    "nil",
                                      "na",      "n/a",    "#n/a",     "#num!",    "#div/0!", "#value!",
                                      "clipped", "behind", "nan(ind)", "undefined"};
    return std::ranges::count(words, word) > 0 || word.starts_with("1.#");
}

/// Whether the only mark in a number such as 1,234 could be there to group thousands.
bool couldGroup(std::string_view number, std::size_t mark) {
    const std::size_t first = number.find_first_of("0123456789");
    return first < mark && mark - first <= 3 && number[first] != '0' && number.size() - mark == 4 &&
           std::ranges::all_of(number.substr(mark + 1), isCsvDigit);
}

/// Where the decimals begin, or npos.
std::size_t decimalMarkOf(std::string_view number, const DecimalMarks& marks) {
    const std::size_t last = number.find_last_of(".,");
    const std::size_t first = number.find_first_of(".,");
    if (first != last)
        return number[first] == number[last] ? number.npos : last;
    if (last == number.npos || !couldGroup(number, last))
        return last;
    const bool onlyTheOther = number[last] == ',' ? marks.point && !marks.comma : marks.comma && !marks.point;
    return onlyTheOther ? number.npos : last;
}

} // namespace

std::string_view CsvRows::cell() {
    const char* padding = separator_ == '\t' ? " " : " \t";
    rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(padding)));
    std::size_t close = 0;
    if (rest_.starts_with('"')) {
        close = rest_.find('"', 1);
        while (close != rest_.npos && rest_.substr(close).starts_with("\"\""))
            close = rest_.find('"', close + 2);
        close = close == rest_.npos ? 0 : close;
        nextLine_ += int(std::ranges::count(rest_.substr(0, close), '\n'));
    }
    std::size_t end = close;
    while (end < rest_.size() && rest_[end] != separator_ && rest_[end] != '\n' && rest_[end] != '\r' &&
           (separator_ != ' ' || rest_[end] != '\t'))
        ++end;
    const std::string_view whole = withoutPadding(rest_.substr(0, end));
    rest_.remove_prefix(end);
    return close > 0 && whole.size() == close + 1 ? withoutPadding(whole.substr(1, close - 1)) : whole;
}

bool CsvRows::next(std::vector<std::string_view>& cells) {
    cells.clear();
    if (rest_.empty())
        return false;
    line_ = nextLine_++;
    for (bool more = true; more;) {
        cells.push_back(cell());
        more = !rest_.empty() && rest_.front() != '\n' && rest_.front() != '\r';
        // Python's csv module ends rows with \r\r\n on Windows.
        const std::size_t ending = rest_.starts_with("\r\r\n") ? 3 : rest_.starts_with("\r\n") ? 2 : 1;
        rest_.remove_prefix(std::min(rest_.size(), ending));
    }
    return true;
}

void DecimalMarks::notice(std::string_view cell) {
    const std::size_t mark = decimalMarkOf(cell, {});
    if (mark != cell.npos && (mark != cell.find_first_of(".,") || !couldGroup(cell, mark)))
        (cell[mark] == '.' ? point : comma) = true;
}

std::optional<WrittenNumber> readWrittenNumber(std::string_view cell, const DecimalMarks& marks) {
    std::string word = plainSpelling(cell);
    if (word.empty() || word == "-")
        return WrittenNumber();
    if (word.starts_with("np.float") && word.ends_with(')')) // NumPy's repr
        word = word.substr(0, word.size() - 1).substr(word.find('(') + 1);
    if (!word.empty() && (!isCsvDigit(word.back()) || word.starts_with("1.#"))) {
        if (saysNoValue(word))
            return WrittenNumber{{.kind = Claim::Kind::NoValue}};
        if (word.starts_with('(') && word.ends_with(')')) // a spreadsheet's accounting format
            word = '-' + word.substr(1, word.size() - 2);
        else if (word.ends_with('-'))
            word = '-' + word.substr(0, word.size() - 1);
        else if (word.ends_with('f'))
            word.pop_back();
    }
    if (word.starts_with('+'))
        word.erase(0, 1);

    const std::size_t mark = decimalMarkOf(word, marks);
    const std::size_t exponentAt = std::min(word.size(), word.find_first_of("ed"));
    std::string plain;
    WrittenNumber number{{.kind = Claim::Kind::Number}};
    for (std::size_t at = 0; at < word.size(); ++at) {
        const bool groups = at != mark && (word[at] == '.' || word[at] == ',');
        if (groups && std::min(word.size(), word.find_first_not_of("0123456789", at + 1)) != at + 4)
            return std::nullopt;
        if (!groups)
            plain += at == mark ? '.' : at == exponentAt ? 'e' : word[at];
        number.digits += at < exponentAt && isCsvDigit(word[at]) && (number.digits > 0 || word[at] != '0');
    }
    const auto read = std::from_chars(plain.data(), plain.data() + plain.size(), number.claim.value);
    if (read.ec != std::errc() || read.ptr != plain.data() + plain.size() ||
        !std::isfinite(number.claim.value))
        return std::nullopt;
    int exponent = 0;
    if (exponentAt < word.size())
        std::from_chars(&word[exponentAt + (word[exponentAt + 1] == '+' ? 2 : 1)], word.data() + word.size(),
                        exponent);
    const double decimals = mark < exponentAt ? double(exponentAt - mark - 1) : 0;
    number.claim.unit = float(std::pow(10.0, std::clamp(exponent - decimals, -30.0, 30.0)));
    return number;
}

} // namespace pipelens
