#include "engine/formats/records/header_series.h"

#include "engine/table/values/dates.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

#include <cmath>
#include <set>

namespace tabscope {
namespace {

bool isYear(double number) {
    return number >= 1900 && number < 2100 && number == std::trunc(number);
}

} // namespace

Series seriesIn(Fields record) {
    std::vector<double> numbers;
    for (const std::string_view field : record) {
        if (const std::string_view text = trimmed(field); isValue(text)) {
            numbers.push_back(parseNumber(text, DecimalMark::Point));
        }
    }
    if (numbers.size() < 2 || numbers[0] != std::trunc(numbers[0])) {
        return numbers.size() == 1 && isYear(numbers[0]) && record.size() > 1 ? Series::Possible : Series::None;
    }
    const double step = numbers[1] - numbers[0];
    if (step == 0) {
        return Series::None;
    }
    const bool even =
        std::ranges::adjacent_find(numbers, [&](double a, double b) { return b - a != step; }) == numbers.end();
    if (std::ranges::all_of(numbers, isYear)) {
        const bool sorted = std::ranges::is_sorted(numbers) || std::ranges::is_sorted(numbers, std::greater());
        const bool regular = (even && (numbers.size() >= 3 || std::abs(step) == 1)) || (sorted && numbers.size() >= 5);
        return regular ? Series::Even : Series::Possible;
    }
    const bool counting = step == 1 && numbers[0] == 0 && std::ssize(numbers) == countFilled(record);
    return even && (counting || numbers.size() >= 5) ? Series::Possible : Series::None;
}

bool isPeriod(std::string_view text) {
    return isYear(parseNumber(text, DecimalMark::Point)) || scanDate(text).has_value();
}

std::vector<std::string> namesWithPeriods(Fields header, Fields periods) {
    std::vector<std::string> names;
    std::string_view group;
    std::set<std::string_view> groups;
    int joined = 0;
    for (std::size_t field = 0; field < std::max(header.size(), periods.size()); ++field) {
        const std::string_view name = field < header.size() ? trimmed(header[field]) : "";
        const std::string_view period = field < periods.size() ? trimmed(periods[field]) : "";
        if (period.empty() || period == name) { // A name that is merged over both lines appears on both.
            names.emplace_back(name);
            continue;
        }
        group = name.empty() ? group : name;
        if (group.empty() || !isPeriod(period)) {
            return {};
        }
        names.push_back(std::string(group) + " " + std::string(period));
        groups.insert(group);
        ++joined;
    }
    const bool distinct = std::set(names.begin(), names.end()).size() == names.size();
    return std::ssize(groups) < joined && distinct ? names : std::vector<std::string>();
}

} // namespace tabscope
