#include "engine/core/archive.h"
#include "engine/features/drift.h"
#include "engine/features/number_fitting.h"
#include "engine/features/number_graph.h"
#include "engine/table/inference/column_profile.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace tabscope {

const FeatureKind& dateFeatures();

namespace {

constexpr double dayInSeconds = 86'400;
constexpr Names<CalendarPart, 3> calendarKeys{{"month", "weekday", "hour"}};

int levelsOf(CalendarPart part) {
    constexpr std::array levels{12, 7, 24};
    return levels.at(static_cast<std::size_t>(part));
}

double shareAtMidnight(std::span<const double> dates) {
    const auto isMidnight = [](double seconds) { return std::fmod(seconds, dayInSeconds) == 0; };
    return static_cast<double>(std::ranges::count_if(dates, isMidnight)) /
           std::max(static_cast<double>(dates.size()), 1.0);
}

/// Encodes a date as a number of seconds, and adds the month, weekday and hour if they varied in training.
class DateStep : public NumberStep {
public:
    using NumberStep::NumberStep;

    const FeatureKind& kind() const override { return dateFeatures(); }

    std::vector<Field> fields(int place) const override {
        std::vector<Field> own = NumberStep::fields(place);
        for (const CalendarPart part : column().calendar) {
            own.push_back({place, FieldKind::Category, levelsOf(part) + 1});
        }
        return own;
    }

    Oddity apply(std::string_view text, const ValueFormat& format, std::span<Cell> out) const override {
        const double seconds = readValue(text, ColumnType::Date, format);
        std::size_t field = column().hasGaps ? 2 : 1;
        for (const CalendarPart part : column().calendar) {
            out[field++] = {std::isnan(seconds) ? 0.0F : static_cast<float>(calendarValue(seconds, part) + 1), 0};
        }
        return encode(seconds, text, format, out);
    }

    void save(io::ArchiveWriter& blocks, io::Json& json) const override {
        NumberStep::save(blocks, json);
        json["midnight_share"] = column().midnightShare;
        json["calendar"] = io::Json::array();
        for (const CalendarPart part : column().calendar) {
            json["calendar"].push_back(calendarKeys[part]);
        }
    }

    /// Reads a plain number as a spreadsheet's day count or as Unix time, if that gives a date near those of training.
    std::optional<Respelling> respell(std::string_view text, const ValueFormat& format) const override {
        const auto isOfNumber = [](char c) { return isDigit(c) || c == '.' || c == ','; };
        if (!std::ranges::all_of(text, isOfNumber) || std::ranges::count_if(text, std::not_fn(isDigit)) > 1 ||
            !std::isnan(readValue(text, ColumnType::Date, format))) {
            return std::nullopt;
        }
        constexpr double leastDayCount = 3000; // Below this, it is more likely a year.
        constexpr double dayCountOf1970 = 25'569;
        constexpr double leastUnixTime = 1e8;
        const bool hasComma = text.find(',') != std::string_view::npos;
        const double number = parseNumber(text, hasComma ? DecimalMark::Comma : DecimalMark::Point);
        if (const double seconds = std::round((number - dayCountOf1970) * dayInSeconds);
            number >= leastDayCount && isNearTraining(seconds)) {
            return Respelling{formatDate(seconds)};
        }
        for (const double seconds : {number, number / 1000}) {
            if (seconds >= leastUnixTime && isNearTraining(seconds)) {
                const std::string utc = formatDate(seconds);
                return Respelling{utc + (utc.find(':') == std::string::npos ? " 00:00:00Z" : "Z")};
            }
        }
        return std::nullopt;
    }

    /// New rows are usually later than the training rows, so a shift is not worth a warning.
    std::vector<Message> differences(std::span<const double> sample) const override {
        constexpr double hardlyEver = 0.01;
        const RowShare now{shareAtMidnight(sample), static_cast<double>(sample.size())};
        const RowShare trained{column().midnightShare, static_cast<double>(column().filledRows())};
        const bool readsHour = std::ranges::count(column().calendar, CalendarPart::Hour) > 0;
        const bool lacksTimes = (now.share == 1 && trained.share < hardlyEver) || clearlyExceeds(now, trained);
        if (!readsHour || !lacksTimes) {
            return {};
        }
        return {Message::tr("The column “%1” has no time of day in %2 of its dates, compared with %3 in training. The "
                            "model uses the hour, and scores these rows as midnight. Export the column with its times.")
                    .with(column().name, now.text(), trained.text())};
    }

    GraphInput graphInput() const override {
        return {Element::Double, "Seconds since 1970, in the local time of the training table; NaN for a gap."};
    }

    void describeInput(io::Json& json) const override {
        const std::array<io::Json, 4> orders{nullptr, "dmy", "mdy", "ymd"};
        json["date_order"] = orders.at(static_cast<std::size_t>(column().format.dateOrder));
        json["rules"] = describeRules(column().format.rules);
    }

private:
    bool isNearTraining(double seconds) const {
        constexpr double tenYears = 3653 * dayInSeconds;
        const std::vector<double>& points = column().numbers.points;
        return seconds >= points.front() - tenYears && seconds <= points.back() + tenYears;
    }
};

FittedStep fitDateStep(const Column& column, RowSpan rows, Scaling scaling) {
    FittedColumn saved;
    std::vector<double> dates = filledValues(column, rows, saved);
    saved.midnightShare = shareAtMidnight(dates);
    for (const CalendarPart part : {CalendarPart::Month, CalendarPart::Weekday, CalendarPart::Hour}) {
        const auto differs = [&](double other) { return calendarValue(other, part) != calendarValue(dates[0], part); };
        if (std::ranges::any_of(dates, differs)) {
            saved.calendar.push_back(part);
        }
    }
    FittedNumbers numbers = fitNumbers(std::move(dates), scaling, dayInSeconds);
    FittedColumn exact = saved;
    saved.numbers = std::move(numbers.summary);
    exact.numbers = std::move(numbers.exact);
    return {std::make_shared<DateStep>(saved, scaling), std::make_shared<DateStep>(exact, scaling)};
}

SharedStep loadDateStep(FittedColumn column, Scaling scaling, io::ArchiveReader& blocks, const io::Json& json) {
    requireSound(column.type == ColumnType::Date, column);
    loadNumbers(blocks, json, column);
    column.midnightShare = json.at("midnight_share");
    for (const io::Json& key : io::elements(json.at("calendar"))) {
        const std::optional<CalendarPart> part = calendarKeys.find(key.get<std::string>());
        requireSound(part.has_value(), column);
        column.calendar.push_back(*part);
    }
    return std::make_shared<DateStep>(std::move(column), scaling);
}

/// `calendarValue` as a graph, in whole numbers.
Symbol writeCalendarValue(FeatureGraph& graph, Symbol seconds, CalendarPart part) {
    constexpr double daysInEra = 146'097; // 400 years, after which months and weekdays repeat.
    const auto modulo = [&](Symbol number, double divisor) {
        return graph.modulo(number, graph.scalar(divisor, Element::Integer));
    };
    // Whole eras are added, as division rounds towards 0.
    const Symbol hours =
        graph.convert(graph.clamp(seconds, -2.5e11, 2.5e11) + 25 * daysInEra * 86'400, Element::Integer) / 3600;
    if (part == CalendarPart::Hour) {
        return modulo(hours, 24);
    }
    if (part == CalendarPart::Weekday) {
        return modulo(hours / 24 + 3, 7); // 1970 began on a Thursday.
    }
    // In years that start on 1 March, the leap day comes last.
    const Symbol day = modulo(hours / 24 + 719'468, daysInEra);
    const Symbol year = (day - day / 1460 + day / 36'524 - day / 146'096) / 365;
    const Symbol dayOfYear = day - (year * 365 + year / 4 - year / 100);
    return modulo((dayOfYear * 5 + 2) / 153 + 2, 12);
}

double startOfYear(int year) {
    const std::chrono::sys_days day = std::chrono::year(year) / 1 / 1;
    return static_cast<double>(day.time_since_epoch().count()) * dayInSeconds;
}

/// Turns the dates that stand for "no date", such as 9999-12-31, into gaps.
Symbol writeWithoutPlaceholders(FeatureGraph& graph, std::span<const PlacedStep> steps, Symbol seconds) {
    std::vector<double> starts;
    std::vector<double> ends;
    for (const PlacedStep& placed : steps) {
        const CellRules& rules = placed.step->column().format.rules;
        starts.push_back(startOfYear(rules.missingUntilYear + 1));
        ends.push_back(startOfYear(rules.missingFromYear));
    }
    const Graph::Shape shape{std::ssize(steps), 1};
    const Symbol gap = graph.scalar(NAN, Element::Double);
    const Symbol notTooLate = graph.choose(graph.less(seconds, graph.constant(ends, shape)), seconds, gap);
    return graph.choose(graph.less(seconds, graph.constant(starts, shape)), gap, notTooLate);
}

void writeDateFields(FeatureGraph& graph, std::span<const PlacedStep> steps, Symbol inputs, GraphFields& fields) {
    const auto [seconds, present] =
        writeNumberFields(graph, steps, writeWithoutPlaceholders(graph, steps, inputs), fields);
    for (int index = 0; index < std::ssize(steps); ++index) {
        const FittedColumn& column = steps[index].step->column();
        std::int64_t field = steps[index].firstField + (column.hasGaps ? 2 : 1);
        for (const CalendarPart part : column.calendar) {
            const Symbol value = writeCalendarValue(graph, graph.slice(seconds, 0, index, 1), part);
            fields.add({field++}, (value + 1) * graph.slice(present, 0, index, 1));
        }
    }
}

} // namespace

const FeatureKind& dateFeatures() {
    static const FeatureKind kind{.key = "date",
                                  .accepts = [](const Column& column) { return column.type() == ColumnType::Date; },
                                  .fit = fitDateStep,
                                  .load = loadDateStep,
                                  .writeGraph = writeDateFields};
    return kind;
}

} // namespace tabscope
