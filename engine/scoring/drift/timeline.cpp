#include "engine/scoring/drift/timeline.h"

#include "engine/table/table.h"
#include "engine/table/values/dates.h"

#include <array>
#include <cmath>
#include <map>

namespace tabscope {
namespace {

constexpr std::size_t mostPeriods = 24;
constexpr std::size_t wantedRowsInPeriod = 50;
constexpr double secondsInDay = 86'400;

/// One way to divide dates into numbered periods.
struct CalendarUnit {
    Message axisTitle;
    int (*numberOf)(double seconds);
    std::string (*nameOf)(double seconds);
};

int dayNumber(double seconds) {
    return static_cast<int>(std::floor(seconds / secondsInDay));
}

int mondayNumber(double seconds) {
    return dayNumber(seconds) - calendarValue(seconds, CalendarPart::Weekday);
}

int monthNumber(double seconds) {
    return 12 * yearOf(seconds) + calendarValue(seconds, CalendarPart::Month);
}

std::string dayName(int day) {
    return formatDate(day * secondsInDay);
}

std::string monthName(double seconds) {
    const std::string day = dayName(dayNumber(seconds));
    return day.substr(0, day.rfind('-'));
}

std::string quarterName(double seconds) {
    return std::to_string(yearOf(seconds)) + "-Q" + std::to_string(monthNumber(seconds) % 12 / 3 + 1);
}

std::array<CalendarUnit, 5> calendarUnits() {
    return {{{Message::tr("Days after %1"), dayNumber, [](double seconds) { return dayName(dayNumber(seconds)); }},
             // Day 4 was a Monday.
             {Message::tr("Weeks after %1"), [](double seconds) { return (mondayNumber(seconds) - 4) / 7; },
              [](double seconds) { return dayName(mondayNumber(seconds)); }},
             {Message::tr("Months after %1"), monthNumber, monthName},
             {Message::tr("Quarters after %1"), [](double seconds) { return monthNumber(seconds) / 3; }, quarterName},
             {Message::tr("Years after %1"), yearOf, [](double seconds) { return std::to_string(yearOf(seconds)); }}}};
}

using RowsByTime = std::map<double, Rows>;

Timeline inCalendarUnit(const RowsByTime& times, const CalendarUnit& unit) {
    const double first = times.begin()->first;
    Timeline timeline{.axisTitle = unit.axisTitle.with(unit.nameOf(first))};
    for (const auto& [seconds, members] : times) {
        const int place = unit.numberOf(seconds) - unit.numberOf(first);
        if (timeline.periods.empty() || timeline.periods.back().place != place) {
            timeline.periods.push_back({unit.nameOf(seconds), place});
        }
        Rows& all = timeline.periods.back().members;
        all.insert(all.end(), members.begin(), members.end());
    }
    return timeline;
}

Timeline byCalendar(const RowsByTime& times, std::size_t rows) {
    Timeline chosen;
    for (const CalendarUnit& unit : calendarUnits()) {
        Timeline timeline = inCalendarUnit(times, unit);
        // Monthly figures would fit days as well, so of two units that divide the rows alike, the longer is taken.
        const std::size_t count = chosen.periods.size();
        const bool isSettled = count > 0 && count <= mostPeriods && count * wantedRowsInPeriod <= rows;
        if (isSettled && timeline.periods.size() < count) {
            break;
        }
        chosen = std::move(timeline);
    }
    return chosen;
}

Timeline byValues(const RowsByTime& times, const Column& column, RowSpan rows) {
    const std::size_t leastRows = times.size() <= mostPeriods ? 1 : std::max(wantedRowsInPeriod, rows.size() / 12);
    Timeline timeline;
    std::string firstName;
    for (const auto& [value, members] : times) {
        const std::string name(column.text(rows[members.front()]));
        if (timeline.periods.empty() || timeline.periods.back().members.size() >= leastRows) {
            timeline.periods.push_back({name, static_cast<int>(timeline.periods.size())});
            firstName = name;
        } else {
            timeline.periods.back().name.assign(firstName).append(" – ").append(name);
        }
        Rows& all = timeline.periods.back().members;
        all.insert(all.end(), members.begin(), members.end());
    }
    timeline.axisTitle = Message::tr("Periods after %1").with(timeline.periods.front().name);
    return timeline;
}

} // namespace

Timeline timelineOf(const Column& times, RowSpan rows) {
    const Column column = times.isNumeric() ? times : times.as(ColumnType::Category);
    RowsByTime byTime;
    std::size_t timedRows = 0;
    for (int place = 0; place < std::ssize(rows); ++place) {
        if (const int row = rows[place]; !column.isGap(row)) {
            byTime[column.isNumeric() ? column.number(row) : column.level(row)].push_back(place);
            ++timedRows;
        }
    }
    if (byTime.empty()) {
        return {};
    }
    return column.type() == ColumnType::Date ? byCalendar(byTime, timedRows) : byValues(byTime, column, rows);
}

} // namespace tabscope
