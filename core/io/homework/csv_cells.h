// Rows, cells and numbers as programs and spreadsheets write them.
#pragma once

#include "core/teach/homework.h"

#include <string_view>

namespace pipelens {

/// Splits UTF-8 text into rows of trimmed cells. A space as the separator means any run of spaces and tabs.
class CsvRows {
public:
    CsvRows(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// False at the end. A quoted cell comes without its outer quotes; those inside stay doubled.
    bool next(std::vector<std::string_view>& cells);
    /// On which the last row began, from 1.
    [[nodiscard]] int line() const { return line_; }

private:
    std::string_view cell();

    std::string_view rest_;
    char separator_;
    int line_ = 0;
    int nextLine_ = 1;
};

/// Which marks a file uses for decimals beyond doubt. It settles cells such as 1,234.
struct DecimalMarks {
    bool point = false;
    bool comma = false;

    void notice(std::string_view cell);
};

struct WrittenNumber {
    Claim claim;    ///< with the unit of its own last digit
    int digits = 0; ///< significant ones, as written
};

/// Unset for words that are neither a number nor a way of saying that there is none.
std::optional<WrittenNumber> readWrittenNumber(std::string_view cell, const DecimalMarks& marks = {});

} // namespace pipelens
