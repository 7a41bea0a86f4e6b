#include "engine/table/inference/date_rules.h"

#include "engine/table/cells.h"
#include "engine/table/inference/lookalikes.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/spellings.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

namespace tabscope {
namespace {

constexpr int farFuture = 2900; // Systems write 2999, 4712 or 9999 for "no end".

using CellsByYear = std::map<int, Sighting>;

int currentYear() {
    const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
    return static_cast<int>(std::chrono::year_month_day(today).year());
}

std::string zoneName(int offset) {
    const auto padded = [](int number) { return (number < 10 ? "0" : "") + std::to_string(number); };
    const int minutes = std::abs(offset);
    return offset == 0 ? "UTC" : (offset > 0 ? "UTC+" : "UTC-") + padded(minutes / 60) + ":" + padded(minutes % 60);
}

/// The shortest stretch that holds all the two-digit years. It may wrap around, as from 38 to 03.
struct YearRun {
    int first = 0, last = 0;
    int gap = 0; ///< From the last year round to the first.
};

YearRun shortestRun(const CellsByYear& years) {
    YearRun run;
    int previous = years.rbegin()->first - 100;
    for (const auto& [year, cells] : years) {
        if (year - previous > run.gap) {
            run = {year, (previous + 100) % 100, year - previous};
        }
        previous = year;
    }
    return run;
}

/// `years` runs from 0 to 99.
int lastShortYearFor(const CellsByYear& years, bool births) {
    constexpr int clearGap = 10;
    const YearRun run = shortestRun(years);
    const bool wraps = run.first > run.last;
    const int now = currentYear();
    if (births) {
        const bool beganLastCentury = run.gap >= clearGap && (wraps || 2000 + run.last > now);
        return beganLastCentury && run.first > 0 ? std::min(now, 1999 + run.first) : now;
    }
    // Otherwise the usual years, 1950 to 2049, stand unless they would cut the run in two.
    const auto above = years.lower_bound(50);
    const bool cut =
        above != years.begin() && above != years.end() && above->first - std::prev(above)->first < clearGap;
    if (!cut || run.gap <= clearGap) {
        return CellRules().lastShortYear;
    }
    const bool fromNowOn = !wraps && 2000 + run.first <= now + 5 && run.last - run.first <= 45;
    return (fromNowOn ? 2000 : 1900) + run.first + 99 - run.gap / 2;
}

class DateRuleChooser {
public:
    DateRuleChooser(const ColumnFacts& column, const Evidence& evidence, DateOrder order)
        : column_(column), evidence_(evidence), order_(order) {}

    DateReading read() {
        if (column_.settings.rules) {
            reading_.rules = *column_.settings.rules;
            tally();
            return std::move(reading_);
        }
        reading_.rules.months = column_.allows(Correction::Months);
        chooseZone();
        chooseDayCounts();
        const DateEvidence& dates = evidence_.dates;
        reading_.values = dates.certain + dates.orderedAs(order_);
        if (reading_.values.count < evidence_.filled() ||
            dates.zones.size() > 1) { // The evidence is not the whole story.
            tally();
        }
        const std::size_t checks = reading_.checks.size();
        if (reading_.values.count > 0 && column_.allows(Correction::Centuries)) {
            chooseCentury();
        }
        if (reading_.values.count > 0 && column_.allows(Correction::PlaceholderDates)) {
            choosePlaceholders();
        }
        if (reading_.checks.size() > checks) {
            tally();
        }
        return std::move(reading_);
    }

private:
    void tally() {
        reading_.values = {};
        reading_.unreadable = {};
        for (int row = 0; row < column_.cells.size(); ++row) {
            const std::string_view text = column_.cells[row];
            if (const std::optional<double> seconds = parseDate(text, order_, reading_.rules)) {
                reading_.values.add(*seconds, 1);
            } else if (gapSpelling(text) == GapSpelling::None && !isPlaceholderDate(text, order_, reading_.rules)) {
                reading_.unreadable.add(text, row, 1);
            }
        }
    }

    /// Calls `visit` with each date's reading, seconds and row.
    template <class Visit>
    void forEachDate(const Visit& visit) const {
        for (int row = 0; row < column_.cells.size(); ++row) {
            const std::optional<DateReadings> date = scanDate(column_.cells[row], reading_.rules);
            if (date && !std::isnan(date->in(order_))) {
                visit(*date, date->in(order_), row);
            }
        }
    }

    /// The most frequent zone, so that hours and weekdays stay local, and an instant has one value in any zone.
    void chooseZone() {
        const std::map<int, Sighting>& zones = evidence_.dates.zones;
        if (zones.empty() || !column_.allows(Correction::TimeZones)) {
            return;
        }
        const auto usual = std::ranges::max_element(zones, {}, [](const auto& zone) { return zone.second.count; });
        reading_.rules.utcOffset = usual->first;
        if (zones.size() > 1) {
            const Sighting& other = (usual == zones.begin() ? std::next(usual) : zones.begin())->second;
            reading_.checks.push_back(column_.check(
                Correction::TimeZones, Message::tr("“%1” has times in several zones, such as “%2” (row %3)."), other,
                Message::tr("All times were converted to %1.").with(zoneName(usual->first))));
        }
    }

    /// A date whose cell has lost its format shows as the number that the spreadsheet stores.
    void chooseDayCounts() {
        reading_.rules.dayCounts = couldBeDayCounts(evidence_.numbers) && column_.allows(Correction::DayCounts);
        for (int row = 0; reading_.rules.dayCounts && row < column_.cells.size(); ++row) {
            const std::string_view text = column_.cells[row];
            if (const std::optional<double> seconds = parseDate(text, order_, reading_.rules);
                seconds && !scanDate(text)) {
                reading_.checks.push_back(column_.check(
                    Correction::DayCounts, Message::tr("“%1” holds a spreadsheet's day counts, such as “%2” (row %3)."),
                    {1, row, text},
                    Message::tr("They were read as dates, so that cell is %1.").with(formatDate(*seconds))));
                return;
            }
        }
    }

    void chooseCentury() {
        static constexpr auto birthWords = std::to_array<std::string_view>(
            {"birth", " born ", " dob ", " d o b ", " bday ", "geburt", "geboren", "geboorte", "naissance",
             "nacimiento", "nascita", "nascimento", "рожд", "生年", "誕生", "出生", "생년"});
        const bool births = column_.isNamedWith(birthWords);
        if (!births && (yearOf(reading_.values.max) < 2040 || yearOf(reading_.values.min) >= 1960)) {
            return;
        }
        CellsByYear years;
        forEachDate([&](const DateReadings& date, double seconds, int row) {
            if (date.shortYear) {
                years[yearOf(seconds) % 100].add(column_.cells[row], row, 1);
            }
        });
        const int usual = reading_.rules.lastShortYear;
        const int chosen = years.empty() ? (births ? currentYear() : usual) : lastShortYearFor(years, births);
        reading_.rules.lastShortYear = chosen;
        const auto moved = std::ranges::find_if(years, [&](const auto& entry) {
            return usual - (usual - entry.first) % 100 != chosen - (chosen - entry.first) % 100;
        });
        if (moved != years.end()) {
            reading_.checks.push_back(column_.check(
                Correction::Centuries, Message::tr("“%1” has two-digit years, such as “%2” (row %3)."), moved->second,
                Message::tr("They were read as years from %1 to %2.")
                    .with(std::to_string(chosen - 99), std::to_string(chosen))));
        }
    }

    /// 1900-01-01 and 2099-12-31 are placeholders too, unless other dates come near them.
    void choosePlaceholders() {
        static constexpr auto usualPlaceholders =
            std::to_array<std::string_view>({"1753-01-01", "1800-01-01", "1899-12-30", "1899-12-31", "1900-01-01",
                                             "2099-01-01", "2099-12-31", "2100-01-01", "2100-12-31", "2199-12-31"});
        CellRules& rules = reading_.rules;
        if (yearOf(reading_.values.min) > 1900 && yearOf(reading_.values.max) < 2099) {
            rules.missingFromYear = farFuture;
            return;
        }
        Tally real;
        CellsByYear suspects;
        forEachDate([&](const DateReadings&, double seconds, int row) {
            const int year = yearOf(seconds);
            const bool remote = year <= 1900 || year >= 2099;
            if (year >= farFuture ||
                (remote && std::ranges::count(usualPlaceholders, formatDate(seconds).substr(0, 10)) > 0)) {
                suspects[year].add(column_.cells[row], row, 1);
            } else {
                real.add(year, 1);
            }
        });
        rules.missingUntilYear = real.min > 1905 && !suspects.empty() && suspects.begin()->first <= 1900 ? 1900 : 0;
        const auto late = suspects.lower_bound(2099);
        rules.missingFromYear = real.max < 2080 && late != suspects.end() && late->first < farFuture ? 2099 : farFuture;
        const auto first = rules.missingUntilYear > 0 ? suspects.begin() : suspects.lower_bound(rules.missingFromYear);
        if (first != suspects.end()) {
            reading_.checks.push_back(column_.check(Correction::PlaceholderDates,
                                                    Message::tr("In “%1”, “%2” (row %3) stands for “no date”."),
                                                    first->second, Message::tr("Such cells count as missing.")));
        }
    }

    const ColumnFacts& column_;
    const Evidence& evidence_;
    DateOrder order_;
    DateReading reading_;
};

} // namespace

DateReading readDates(const ColumnFacts& column, const Evidence& evidence, DateOrder order) {
    return DateRuleChooser(column, evidence, order).read();
}

} // namespace tabscope
