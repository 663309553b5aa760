#include "core/teach/arithmetic/matrix_text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace pipelens {
namespace {

void replaceEvery(std::string& text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

/// What stands right of the last "=", without comments, in plain characters.
std::string bareMatrixText(std::string text) {
    for (const char* comment : {"//", "#", "% "}) {
        for (auto at = text.find(comment); at != std::string::npos; at = text.find(comment, at))
            text.erase(at, text.find('\n', at) - at);
    }
    text.erase(0, text.rfind('=') + 1);
    for (const auto& [from, to] : {std::pair{"−", "-"},
                                   {"\u00a0", " "},
                                   {"\ufeff", ""},
                                   {"，", ", "},
                                   {" \\times 10^{", "e"},
                                   {"np.", " "},
                                   {"numpy.", " "},
                                   {"THREE.", " "},
                                   {".set", " "},
                                   {"glm::", " "}})
        replaceEvery(text, from, to);
    return text;
}

bool isMatrixWord(std::string_view word) {
    constexpr std::array words{"array", "matrix", "Matrix4", "new",   "mat3", "mat4",    "dmat3",
                               "dmat4", "vec3",   "vec4",    "begin", "end",  "bmatrix", "pmatrix"};
    return std::ranges::find(words, word) != words.end();
}

Result<std::vector<double>> matrixNumbers(const std::string& text) {
    constexpr const char* separators = " \t\r\n,;&|()[]{}\\";
    std::vector<double> numbers;
    for (auto at = text.find_first_not_of(separators); at != std::string::npos;) {
        const auto after = std::min(text.find_first_of(separators, at), text.size());
        const std::string word = text.substr(at, after - at);
        at = text.find_first_not_of(separators, after);
        if (isMatrixWord(word))
            continue;
        const char* end = word.data() + word.size() - (word.ends_with('f') ? 1 : 0);
        double number = 0;
        const auto read = std::from_chars(
            word.data() + (word.starts_with('+') && !word.starts_with("+-") ? 1 : 0), end, number);
        if (read.ec != std::errc() || read.ptr != end || !(std::abs(number) <= 1e15))
            return Problem{
                Text::tr("“%1” is not a number that a matrix can hold.").arg(word.size() > 40 ? "…" : word)};
        numbers.push_back(number);
    }
    if (numbers.size() != 16 && numbers.size() != 12 && numbers.size() != 9)
        return Problem{
            Text::tr("A matrix needs 16, 12 or 9 numbers, and this text has %1.").arg(numbers.size())};
    return numbers;
}

std::string withDecimalPoints(std::string text) {
    const auto digitAt = [&](std::size_t at) { return text[at] >= '0' && text[at] <= '9'; };
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        if (text[at] == ',' && digitAt(at - 1) && digitAt(at + 1))
            text[at] = '.';
    }
    return text;
}

} // namespace

Result<Mat4> parseMatrix(std::string text) {
    if (text.size() > 10000)
        return Problem{Text::tr("This text is too long to be a matrix.")};
    text = bareMatrixText(std::move(text));
    auto numbers = matrixNumbers(text);
    const std::string pointed = withDecimalPoints(text);
    const bool commasMayBePoints = pointed != text && text.find('.') == std::string::npos;
    if (const auto other = matrixNumbers(pointed); other && commasMayBePoints) {
        if (numbers)
            return Problem{
                Text::tr("These commas could separate numbers or decimals. Write decimals with a point.")};
        numbers = other;
    }
    if (!numbers)
        return numbers.problem();

    const std::size_t width = numbers->size() == 9 ? 3 : 4;
    Mat4 matrix(1);
    for (std::size_t index = 0; index < numbers->size(); ++index)
        matrix[int(index % width)][int(index / width)] = (*numbers)[index];
    const bool byColumns = text.find("mat4") != std::string::npos || text.find("mat3") != std::string::npos;
    return byColumns ? glm::transpose(matrix) : matrix;
}

} // namespace pipelens
