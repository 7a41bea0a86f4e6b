#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace tabscope {

struct DatePart {
    int value = 0;
    int digits = 0;
};

/// The pieces of a written date, before anything says which number is the day.
struct DateParts {
    std::array<DatePart, 3> numbers;
    int count = 0;
    int month = 0;                ///< From 1, if the month is named.
    char separator = 0;           ///< After the first number.
    double time = 0;              ///< Seconds since midnight.
    std::optional<int> utcOffset; ///< In minutes, if a zone is stated.
};

/// Empty if the text holds anything that is no part of a date or a time of day.
std::optional<DateParts> splitDate(std::string_view text);

} // namespace tabscope
