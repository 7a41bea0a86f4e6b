#include "engine/table/checks/drift.h"

#include "engine/table/name_words.h"

#include <algorithm>
#include <array>

namespace tabscope {
namespace {

/// A date of birth gives an age, not the time at which the row was recorded.
bool isDateOfOrigin(std::string_view name) {
    static constexpr auto words =
        std::to_array<std::string_view>({"birth", "birthday", "birthdate", "dateofbirth", "born", "dob", "built",
                                         "founded", "geburtsdatum", "naissance", "nacimiento"});
    return nameHasWord(name, words) || name.find("生年月日") != std::string_view::npos ||
           name.find("誕生") != std::string_view::npos;
}

/// Cuts the times into about `count` periods of equally many rows. Returns each row's period, or -1 for a gap.
std::vector<int> periodsOf(std::span<const int> times, std::span<const int> rowsAtTime, int count) {
    std::vector<int> periodOfTime;
    std::int64_t earlier = 0;
    for (const int rows : rowsAtTime) {
        periodOfTime.push_back(static_cast<int>(earlier * count / std::ssize(times)));
        earlier += rows;
    }
    std::vector<int> periods(times.size());
    std::ranges::transform(times, periods.begin(), [&](int time) { return time < 0 ? -1 : periodOfTime[time]; });
    return periods;
}

/// Whether the earlier half of the rows has anything to learn from.
bool variesEarly(const Outcomes& outcomes, std::span<const int> halves) {
    std::optional<double> first;
    for (int index = 0; index < outcomes.size(); ++index) {
        if (halves[index] <= 0) {
            if (first && *first != outcomes.values[index]) {
                return true;
            }
            first = outcomes.values[index];
        }
    }
    return false;
}

/// The share of the target's variance that time explains, or 0 if the column cannot order a split.
double driftWith(const Column& dates, const Outcomes& outcomes) {
    constexpr int fewestTimes = 5;
    constexpr double largestShareAtOneTime = 0.4;
    constexpr double largestShareOfGaps = 0.1;
    constexpr int fewestRowsInPeriod = 4;
    const std::vector<int> times = valueNumbers(dates, outcomes.rows);
    const std::vector<int> rowsAtTime = tallyOf(times);
    if (std::ssize(rowsAtTime) < fewestTimes ||
        std::ranges::max(rowsAtTime) > largestShareAtOneTime * outcomes.size() ||
        static_cast<double>(std::ranges::count(times, -1)) > largestShareOfGaps * outcomes.size() ||
        !variesEarly(outcomes, periodsOf(times, rowsAtTime, 2))) {
        return 0;
    }
    // Long periods show a trend, and short ones a series that wanders and returns.
    double most = 0;
    for (const int periods : {6, 30, 150, 750}) {
        if (periods * fewestRowsInPeriod <= outcomes.size()) {
            most = std::max(most, shareExplained(outcomes, periodsOf(times, rowsAtTime, periods)));
        }
    }
    return most;
}

} // namespace

std::optional<int> findDriftingDate(const Table& table, int target, const Outcomes& outcomes, double leastDrift) {
    std::optional<int> found;
    double most = leastDrift;
    for (int index = 0; index < table.columnCount(); ++index) {
        const Column& column = table.column(index);
        if (index == target || column.type() != ColumnType::Date || isDateOfOrigin(column.name())) {
            continue;
        }
        if (const double drift = driftWith(column, outcomes); drift > most) {
            found = index;
            most = drift;
        }
    }
    return found;
}

} // namespace tabscope
