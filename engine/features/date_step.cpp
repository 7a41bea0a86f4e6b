#include "engine/core/archive.h"
#include "engine/features/date_cycles.h"
#include "engine/features/date_gaps.h"
#include "engine/features/drift.h"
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

double shareAtMidnight(std::span<const double> dates) {
    const auto isMidnight = [](double seconds) { return std::fmod(seconds, dayInSeconds) == 0; };
    return static_cast<double>(std::ranges::count_if(dates, isMidnight)) /
           std::max(static_cast<double>(dates.size()), 1.0);
}

/// Encodes a date as a number of seconds, which carries the trend. Then come its places in some cycles, such as the
/// week, and its distances from earlier date columns.
class DateStep : public NumberStep {
public:
    DateStep(FittedColumn fitted, Scaling scaling, std::vector<Cycle> cycles, std::vector<SharedGap> gaps,
             std::optional<int> trendKnots)
        : NumberStep(std::move(fitted), scaling),
          cycles_(std::move(cycles)),
          gaps_(std::move(gaps)),
          trendKnots_(trendKnots) {}

    const FeatureKind& kind() const override { return dateFeatures(); }
    const std::vector<Cycle>& cycles() const { return cycles_; }
    const std::vector<SharedGap>& gaps() const { return gaps_; }
    int firstCycleField() const { return column().hasGaps ? 2 : 1; }
    int firstGapField() const { return firstCycleField() + static_cast<int>(cycles_.size()); }

    std::vector<Field> fields(int place) const override {
        std::vector<Field> own = NumberStep::fields(place);
        own.front().mostVectors = trendKnots_.value_or(own.front().mostVectors);
        for (const Cycle cycle : cycles_) {
            own.push_back({place, FieldKind::Category, lengthOf(cycle) + 1});
        }
        for (const SharedGap& gap : gaps_) {
            own.push_back(gap->fields(place).front());
        }
        return own;
    }

    Oddity apply(std::string_view text, const ValueFormat& format, std::span<Cell> out) const override {
        const double seconds = readValue(text, ColumnType::Date, format);
        int field = firstCycleField();
        for (const Cycle cycle : cycles_) {
            out[field++] = {std::isnan(seconds) ? 0.0F : static_cast<float>(placeInCycle(seconds, cycle) + 1), 0};
        }
        return encode(seconds, text, format, out);
    }

    std::vector<std::string> partners() const override {
        std::vector<std::string> names(gaps_.size());
        std::ranges::transform(gaps_, names.begin(), [](const SharedGap& gap) { return gap->column().name; });
        return names;
    }

    const NumberStatistics* differenceStatistics(int partner) const override {
        return &gaps_[partner]->column().numbers;
    }

    void applyWithPartner(int partner, double own, double other, std::span<Cell> out) const override {
        out[firstGapField() + partner] = gaps_[partner]->numberCell(own - other);
    }

    double restoredValue(std::span<const Cell> cells) const override {
        const double seconds = column().numbers.centre + column().numbers.spread * unscaled(cells[0]);
        const double grain = column().midnightShare == 1 ? dayInSeconds : 1;
        return marksGap(cells) ? NAN : std::round(seconds / grain) * grain;
    }

    void save(io::ArchiveWriter& blocks, io::Json& json) const override {
        NumberStep::save(blocks, json);
        json["midnight_share"] = column().midnightShare;
        json["calendar"] = io::Json::array();
        for (const Cycle cycle : cycles_) {
            json["calendar"].push_back(cycleKeys[cycle]);
        }
        if (trendKnots_) {
            json["trend_knots"] = *trendKnots_;
        }
        json["since"] = storeDateGaps(blocks, gaps_);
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
        const bool readsHour = std::ranges::count(cycles_, Cycle::Hour) > 0;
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

    std::vector<Cycle> cycles_;
    std::vector<SharedGap> gaps_;
    std::optional<int> trendKnots_; ///< Empty if the date has as many as any number.
};

/// A detailed trend would explain the seasons, and then hold its last one for all of the future.
constexpr int knotsOfForecastTrend = 3;

FittedStep fitDateStep(const Column& column, const Fitting& fitting) {
    FittedColumn fitted;
    std::vector<double> dates = filledValues(column, fitting.rows, fitted);
    fitted.midnightShare = shareAtMidnight(dates);
    const std::vector<Cycle> cycles = cyclesToLearn(dates, fitting.choices.forecasts);
    const auto trendKnots = fitting.choices.forecasts ? std::optional(knotsOfForecastTrend) : std::nullopt;
    const DateGaps gaps = fitDateGaps(column, fitting);
    const auto [saved, exact] = withStatistics(fitted, std::move(dates), fitting, dayInSeconds);
    return {std::make_shared<DateStep>(saved, fitting.scaling, cycles, gaps.saved, trendKnots),
            {std::make_shared<DateStep>(exact, fitting.scaling, cycles, gaps.exact, trendKnots)}};
}

SharedStep loadDateStep(FittedColumn column, Scaling scaling, io::ArchiveReader& blocks, const io::Json& json) {
    requireSound(column.type == ColumnType::Date, column);
    loadNumbers(blocks, json, column);
    column.midnightShare = json.at("midnight_share");
    std::vector<Cycle> cycles;
    for (const io::Json& key : io::elements(json.at("calendar"))) {
        const std::optional<Cycle> cycle = cycleKeys.find(key.get<std::string>());
        requireSound(cycle.has_value(), column);
        cycles.push_back(*cycle);
    }
    const auto trendKnots =
        json.contains("trend_knots") ? std::optional(io::wholeNumber(json.at("trend_knots"), 2)) : std::nullopt;
    return std::make_shared<DateStep>(std::move(column), scaling, std::move(cycles),
                                      loadDateGaps(blocks, json.value("since", io::Json::array()), scaling),
                                      trendKnots);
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

/// `seconds` is steps x rows, with NaN for a gap.
void writeGapFields(FeatureGraph& graph, std::span<const PlacedStep> steps, Symbol seconds, GraphFields& fields) {
    std::vector<PlacedStep> gaps;
    std::vector<std::int64_t> later;
    std::vector<std::int64_t> earlier;
    const auto nameOf = [](const PlacedStep& placed) { return placed.step->column().name; };
    for (int index = 0; index < std::ssize(steps); ++index) {
        const auto& step = dynamic_cast<const DateStep&>(*steps[index].step);
        std::int64_t field = steps[index].firstField + step.firstGapField();
        for (const SharedGap& gap : step.gaps()) {
            gaps.push_back({gap.get(), field++});
            later.push_back(index);
            earlier.push_back(std::ranges::find(steps, gap->column().name, nameOf) - steps.begin());
        }
    }
    if (!gaps.empty()) {
        writeNumberFields(graph, gaps, pick(seconds, later) - pick(seconds, earlier), fields);
    }
}

void writeDateFields(FeatureGraph& graph, std::span<const PlacedStep> steps, Symbol inputs, GraphFields& fields) {
    const Symbol dates = writeWithoutPlaceholders(graph, steps, inputs);
    const auto [seconds, present] = writeNumberFields(graph, steps, dates, fields);
    for (int index = 0; index < std::ssize(steps); ++index) {
        const auto& step = dynamic_cast<const DateStep&>(*steps[index].step);
        std::int64_t field = steps[index].firstField + step.firstCycleField();
        for (const Cycle cycle : step.cycles()) {
            const Symbol place = writePlaceInCycle(graph, graph.slice(seconds, 0, index, 1), cycle);
            fields.add({field++}, (place + 1) * graph.slice(present, 0, index, 1));
        }
    }
    writeGapFields(graph, steps, dates, fields);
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
