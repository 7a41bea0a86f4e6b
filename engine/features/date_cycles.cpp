#include "engine/features/date_cycles.h"

#include "engine/table/values/dates.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

namespace tabscope {

int lengthOf(Cycle cycle) {
    constexpr std::array lengths{12, 7, 24, 7 * 24, 31};
    return lengths.at(static_cast<std::size_t>(cycle));
}

int placeInCycle(double seconds, Cycle cycle) {
    switch (cycle) {
    case Cycle::Month:
        return calendarValue(seconds, CalendarPart::Month);
    case Cycle::Weekday:
        return calendarValue(seconds, CalendarPart::Weekday);
    case Cycle::Hour:
        return calendarValue(seconds, CalendarPart::Hour);
    case Cycle::HourOfWeek:
        return calendarValue(seconds, CalendarPart::Weekday) * 24 + calendarValue(seconds, CalendarPart::Hour);
    case Cycle::DayOfMonth:
        break;
    }
    const std::chrono::sys_days day(std::chrono::days(static_cast<int>(std::floor(seconds / dayInSeconds))));
    return static_cast<int>(static_cast<unsigned>(std::chrono::year_month_day(day).day())) - 1;
}

Symbol writePlaceInCycle(FeatureGraph& graph, Symbol seconds, Cycle cycle) {
    constexpr double daysInEra = 146'097; // 400 years, after which months and weekdays repeat.
    const auto modulo = [&](Symbol number, double divisor) {
        return graph.modulo(number, graph.scalar(divisor, Element::Integer));
    };
    // Whole eras are added, as division rounds towards 0.
    const Symbol hours =
        graph.convert(graph.clamp(seconds, -2.5e11, 2.5e11) + 25 * daysInEra * 86'400, Element::Integer) / 3600;
    if (cycle == Cycle::Hour) {
        return modulo(hours, 24);
    }
    if (cycle == Cycle::Weekday || cycle == Cycle::HourOfWeek) {
        const Symbol hourOfWeek = modulo(hours + 3 * 24, 7 * 24); // 1970 began on a Thursday.
        return cycle == Cycle::Weekday ? hourOfWeek / 24 : hourOfWeek;
    }
    // In years that start on 1 March, the leap day comes last.
    const Symbol day = modulo(hours / 24 + 719'468, daysInEra);
    const Symbol year = (day - day / 1460 + day / 36'524 - day / 146'096) / 365;
    const Symbol dayOfYear = day - (year * 365 + year / 4 - year / 100);
    const Symbol monthFromMarch = (dayOfYear * 5 + 2) / 153;
    return cycle == Cycle::Month ? modulo(monthFromMarch + 2, 12) : dayOfYear - (monthFromMarch * 153 + 2) / 5;
}

std::vector<Cycle> cyclesToLearn(std::span<const double> dates, bool forecasts) {
    const auto varies = [&](Cycle cycle) {
        return std::ranges::any_of(
            dates, [&](double other) { return placeInCycle(other, cycle) != placeInCycle(dates[0], cycle); });
    };
    std::vector<Cycle> cycles{Cycle::Month, Cycle::Weekday, Cycle::Hour};
    std::erase_if(cycles, std::not_fn(varies));
    if (dates.empty()) {
        return cycles;
    }
    // A long cycle must come round often, or it would only name the days on which something happened.
    constexpr int leastRowsEach = 20;
    constexpr double leastTurns = 24;
    const auto [first, last] = std::ranges::minmax(dates);
    if (constexpr double elevenMonths = 334 * dayInSeconds; forecasts && last - first < elevenMonths) {
        std::erase(cycles, Cycle::Month);
    }
    const auto canBeLearned = [&](Cycle cycle, double days) {
        return std::ssize(dates) / lengthOf(cycle) >= leastRowsEach && last - first >= leastTurns * days * dayInSeconds;
    };
    if (varies(Cycle::Hour) && varies(Cycle::Weekday) && canBeLearned(Cycle::HourOfWeek, 7)) {
        cycles.push_back(Cycle::HourOfWeek);
    }
    if (varies(Cycle::DayOfMonth) && canBeLearned(Cycle::DayOfMonth, 30)) {
        cycles.push_back(Cycle::DayOfMonth);
    }
    return cycles;
}

} // namespace tabscope
