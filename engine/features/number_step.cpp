#include "engine/features/number_step.h"

#include "engine/core/archive.h"
#include "engine/features/drift.h"
#include "engine/features/number_fitting.h"
#include "engine/features/number_graph.h"
#include "engine/table/checks/class_labels.h"
#include "engine/table/inference/column_profile.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

#include <unsupported/Eigen/SpecialFunctions>

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

constexpr float presentLevel = 1;
constexpr float gapLevel = 2;

/// The last of the points that is at most `number`, or the first. Without branches, which would all be guesses.
template <class Number>
std::size_t pointBelow(const std::vector<Number>& points, Number number) {
    std::size_t first = 0;
    for (std::size_t count = points.size(); count > 1;) {
        const std::size_t half = count / 2;
        first += static_cast<std::size_t>(points[first + half] <= number) * half;
        count -= half;
    }
    return first;
}

/// Halved, so that the difference of two huge numbers stays finite.
double halfDifference(double from, double to) {
    return to / 2 - from / 2;
}

double spreadsFromCentre(const NumberStatistics& numbers, double number) {
    return std::clamp(halfDifference(numbers.centre, number) / numbers.spread * 2, -1e6, 1e6);
}

bool isConsistent(const NumberStatistics& numbers) {
    const auto finite = [](double number) { return std::isfinite(number); };
    const auto isShare = [](float share) { return share >= 0 && share <= 1; };
    return !numbers.points.empty() && !numbers.quantiles.empty() && numbers.ranks.size() == numbers.points.size() &&
           numbers.shares.size() == numbers.points.size() && std::ranges::all_of(numbers.points, finite) &&
           std::ranges::all_of(numbers.quantiles, finite) && std::ranges::is_sorted(numbers.quantiles) &&
           std::ranges::adjacent_find(numbers.points, std::greater_equal()) == numbers.points.end() &&
           std::ranges::all_of(numbers.ranks, isShare) && std::ranges::all_of(numbers.shares, isShare) &&
           finite(numbers.median) && finite(numbers.centre) && finite(numbers.spread) && numbers.spread > 0 &&
           numbers.distinct >= 0 && (numbers.bounds.empty() || numbers.bounds.size() == 2) &&
           std::ranges::all_of(numbers.bounds, finite) && std::ranges::is_sorted(numbers.bounds);
}

float normalScore(double share) {
    constexpr double limit = 5.2;
    return static_cast<float>(std::clamp(Eigen::numext::ndtri(share), -limit, limit));
}

std::optional<double> meanLogSize(std::span<const double> values) {
    double sum = 0;
    int count = 0;
    for (const double value : values) {
        if (value != 0) {
            sum += std::log(std::abs(value));
            ++count;
        }
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

/// How many bytes of `text` are a closing percent sign.
std::size_t percentSignLength(std::string_view text) {
    constexpr std::string_view fullWidth = "％";
    if (text.ends_with(fullWidth)) {
        return fullWidth.size();
    }
    return text.ends_with('%') ? 1 : 0;
}

/// The training range, less its outliers: the values that are both among the last 1% and far beyond a quartile.
/// A date's trend is followed to its last day.
std::vector<double> boundsOf(const NumberStatistics& numbers, ColumnType type) {
    constexpr float tail = 0.01F;
    constexpr double fence = 8; // Tukey's 3 would cut off the long tails that measurements have.
    const std::vector<double>& points = numbers.points;
    if (type == ColumnType::Date) {
        return {points.front(), points.back()};
    }
    const auto pointAt = [&](std::ptrdiff_t knot) {
        return points[std::clamp<std::ptrdiff_t>(knot, 0, std::ssize(points) - 1)];
    };
    const double lowTail = pointAt(std::ranges::upper_bound(numbers.ranks, tail) - numbers.ranks.begin() - 1);
    const double highTail = pointAt(std::ranges::lower_bound(numbers.ranks, 1 - tail) - numbers.ranks.begin());
    const double lowQuartile = numbers.quantiles[numbers.quantiles.size() / 4];
    const double highQuartile = numbers.quantiles[numbers.quantiles.size() * 3 / 4];
    const double reach = fence * (highQuartile - lowQuartile);
    return {std::clamp(lowQuartile - reach, points.front(), lowTail),
            std::clamp(highQuartile + reach, highTail, points.back())};
}

FittedStep fitNumberStep(const Column& column, const Fitting& fitting) {
    FittedColumn fitted;
    std::vector<double> values = filledValues(column, fitting.rows, fitted);
    const auto percents =
        std::ranges::count_if(fitting.rows, [&](int row) { return percentSignLength(column.text(row)) > 0; });
    fitted.percentShare = static_cast<double>(percents) / std::max(fitted.filledRows(), 1);
    const auto [saved, exact] = withStatistics(fitted, std::move(values), fitting, 1);
    return {std::make_shared<NumberStep>(saved, fitting.scaling),
            {std::make_shared<NumberStep>(exact, fitting.scaling)}};
}

SharedStep loadNumberStep(FittedColumn column, Scaling scaling, io::ArchiveReader& blocks, const io::Json& json) {
    requireSound(column.type == ColumnType::Number, column);
    loadNumbers(blocks, json, column);
    return std::make_shared<NumberStep>(std::move(column), scaling);
}

} // namespace

const FeatureKind& numberFeatures() {
    static const FeatureKind kind{
        .key = "number",
        .accepts = [](const Column& column) { return column.type() == ColumnType::Number; },
        .fit = fitNumberStep,
        .load = loadNumberStep,
        .writeGraph = [](FeatureGraph& graph, std::span<const PlacedStep> steps, Symbol inputs,
                         GraphFields& fields) { writeNumberFields(graph, steps, inputs, fields); }};
    return kind;
}

std::vector<double> filledValues(const Column& column, RowSpan rows, FittedColumn& fitted) {
    std::vector<double> values;
    values.reserve(rows.size());
    for (const int row : rows) {
        if (const double number = column.number(row); !std::isnan(number)) {
            values.push_back(number);
        }
    }
    fitted.name = column.name();
    fitted.type = column.type();
    fitted.format = column.format();
    fitted.rows = static_cast<int>(rows.size());
    fitted.gaps = static_cast<int>(rows.size() - values.size());
    fitted.hasGaps = values.size() < rows.size();
    return values;
}

NumberColumns withStatistics(const FittedColumn& column, std::vector<double> values, const Fitting& fitting,
                             double unit) {
    FittedNumbers numbers = fitNumbers(std::move(values), fitting.scaling, unit);
    if (fitting.choices.boundsNumbers) {
        numbers.summary.bounds = boundsOf(numbers.summary, column.type);
    }
    NumberColumns both{column, column};
    both.saved.numbers = std::move(numbers.summary);
    both.exact.numbers = std::move(numbers.exact);
    return both;
}

NumberStep::NumberStep(FittedColumn fitted, Scaling scaling) : FeatureStep(std::move(fitted)), scaling_(scaling) {
    const NumberStatistics& numbers = column().numbers;
    requireSound(isConsistent(numbers), column());
    if (scaling == Scaling::Quantile) {
        std::ranges::transform(numbers.shares, std::back_inserter(normalScores_), normalScore);
    }
    typicalLogSize_ = meanLogSize(numbers.quantiles);
    // Only a column of few values can be one of codes. Rounding does no harm to a quantity.
    if (constexpr int mostCodes = 256; column().type == ColumnType::Number && numbers.distinct <= mostCodes) {
        for (const double point : numbers.points) {
            codes_.add(point, formatNumber(point));
        }
    }
}

const FeatureKind& NumberStep::kind() const {
    return numberFeatures();
}

std::vector<Field> NumberStep::fields(int place) const {
    std::vector<Field> own{{place, FieldKind::Number, column().numbers.distinct}};
    if (const std::vector<double>& bounds = column().numbers.bounds; !bounds.empty()) {
        own.front().lowest = numberCell(bounds.front()).value;
        own.front().highest = std::max(numberCell(bounds.back()).value, own.front().lowest);
    }
    if (column().hasGaps) {
        own.push_back({place, FieldKind::Category, 3});
    }
    return own;
}

Oddity NumberStep::apply(std::string_view text, const ValueFormat& format, std::span<Cell> out) const {
    return encode(readValue(text, column().type, format), text, format, out);
}

Oddity NumberStep::encode(double number, std::string_view text, const ValueFormat& format, std::span<Cell> out) const {
    const bool isGap = !std::isfinite(number);
    out[0] = numberCell(number);
    if (column().hasGaps) {
        out[1] = {isGap ? gapLevel : presentLevel, 0};
    }
    if (isGap) {
        if (!meansMissing(text, column().type, format)) {
            return Oddity::Unreadable;
        }
        return column().hasGaps ? Oddity::None : Oddity::UnseenGap;
    }
    // Far outside is beyond either end by more than half the range.
    const std::vector<double>& points = column().numbers.points;
    const double margin = halfDifference(points.front(), points.back());
    return number < points.front() - margin || number > points.back() + margin ? Oddity::OutOfRange : Oddity::None;
}

bool NumberStep::marksGap(std::span<const Cell> cells) const {
    return column().hasGaps && cells[1].position == gapLevel;
}

Cell NumberStep::numberCell(double number) const {
    const NumberStatistics& numbers = column().numbers;
    number = std::isfinite(number) ? number : numbers.median;
    const std::size_t below = pointBelow(numbers.points, number);
    const std::size_t above = std::min(below + 1, numbers.points.size() - 1);
    const double width = halfDifference(numbers.points[below], numbers.points[above]);
    const double along = width > 0 ? std::clamp(halfDifference(numbers.points[below], number) / width, 0.0, 1.0) : 0;
    const auto between = [&](const std::vector<float>& values) {
        return static_cast<float>(values[below] + along * (values[above] - values[below]));
    };
    const float position = std::clamp(between(numbers.ranks), 0.0F, 1.0F);
    if (scaling_ == Scaling::Quantile) {
        return {position, between(normalScores_)};
    }
    const double z = spreadsFromCentre(numbers, number);
    const double value =
        scaling_ == Scaling::Robust ? z / std::sqrt(1 + z * z / 9) : std::clamp(z, -standardLimit, standardLimit);
    return {position, static_cast<float>(value)};
}

float NumberStep::unscaled(Cell cell) const {
    if (scaling_ == Scaling::Standard) {
        return cell.value;
    }
    if (scaling_ == Scaling::Robust) {
        const double value = cell.value;
        return static_cast<float>(value / std::sqrt(std::max(1 - value * value / 9, 1e-6)));
    }
    const NumberStatistics& numbers = column().numbers;
    const std::size_t below = pointBelow(numbers.ranks, cell.position);
    const std::size_t above = std::min(below + 1, numbers.ranks.size() - 1);
    const double width = numbers.ranks[above] - numbers.ranks[below];
    const double along = width > 0 ? std::clamp((cell.position - numbers.ranks[below]) / width, 0.0, 1.0) : 0;
    return static_cast<float>(std::lerp(spreadsFromCentre(numbers, numbers.points[below]),
                                        spreadsFromCentre(numbers, numbers.points[above]), along));
}

void NumberStep::save(io::ArchiveWriter& blocks, io::Json& json) const {
    const NumberStatistics& numbers = column().numbers;
    json["points"] = blocks.store(numbers.points);
    json["ranks"] = blocks.store(numbers.ranks);
    json["shares"] = blocks.store(numbers.shares);
    json["quantiles"] = blocks.store(numbers.quantiles);
    json["median"] = numbers.median;
    json["centre"] = numbers.centre;
    json["spread"] = numbers.spread;
    json["distinct"] = numbers.distinct;
    json["decimals"] = numbers.decimals;
    json["exact"] = numbers.exact;
    json["bounds"] = numbers.bounds;
    json["percent_share"] = column().percentShare;
}

io::Json describeRules(const CellRules& rules) {
    return {{"unit", rules.unit},
            {"clock", clockUnitKeys[rules.clock]},
            {"zero_dashes", zeroDashKeys[rules.zeroDashes]},
            {"both_marks", bothMarksKeys[rules.bothMarks]},
            {"multipliers", rules.multipliers},
            {"limits", rules.limits},
            {"utc_offset", rules.utcOffset ? io::Json(*rules.utcOffset) : io::Json()},
            {"last_short_year", rules.lastShortYear},
            {"missing_until_year", rules.missingUntilYear},
            {"missing_from_year", rules.missingFromYear},
            {"months", rules.months},
            {"day_counts", rules.dayCounts}};
}

void loadNumbers(io::ArchiveReader& blocks, const io::Json& json, FittedColumn& column) {
    NumberStatistics& numbers = column.numbers;
    numbers.points = blocks.load<double>(json.at("points"));
    numbers.ranks = blocks.load<float>(json.at("ranks"));
    numbers.shares = blocks.load<float>(json.at("shares"));
    numbers.quantiles = blocks.load<double>(json.at("quantiles"));
    numbers.median = json.at("median");
    numbers.centre = json.at("centre");
    numbers.spread = json.at("spread");
    numbers.distinct = io::wholeNumber(json.at("distinct"));
    numbers.decimals = io::wholeNumber(json.at("decimals"), -1);
    numbers.exact = json.at("exact");
    numbers.bounds = json.value("bounds", std::vector<double>());
    column.percentShare = json.at("percent_share");
}

bool NumberStep::isFlag() const {
    const NumberStatistics& numbers = column().numbers;
    return numbers.distinct == 2 && numbers.points == std::vector{0.0, 1.0};
}

std::optional<Respelling> NumberStep::respell(std::string_view text, const ValueFormat& format) const {
    if (text.empty()) {
        return std::nullopt;
    }
    if (isDigit(text.back())) {
        return hasPercentSigns() ? rescaled(text, std::string(text) + "%", format) : codes_.restore(text);
    }
    if (const std::size_t sign = percentSignLength(text); sign > 0 && column().percentShare == 0) {
        return rescaled(text, std::string(trimmed(text.substr(0, text.size() - sign))), format);
    }
    if (const std::optional<bool> truth = isFlag() ? yesOrNo(text) : std::nullopt) {
        return Respelling{*truth ? "1" : "0"};
    }
    return std::nullopt;
}

/// Offers the `other` spelling with evidence of how much closer it is to the size of the training values.
std::optional<Respelling> NumberStep::rescaled(std::string_view text, std::string other,
                                               const ValueFormat& format) const {
    const auto distance = [&](std::string_view spelling) {
        return std::abs(std::log(std::abs(readValue(spelling, ColumnType::Number, format))) - *typicalLogSize_);
    };
    const double evidence = typicalLogSize_ ? distance(text) - distance(other) : NAN;
    return std::isfinite(evidence) ? std::optional(Respelling{std::move(other), evidence}) : std::nullopt;
}

double NumberStep::evidenceNeeded() const {
    // Where training had fractions such as 0.45, a few small percentages are more likely to mean what they say.
    constexpr double evidenceOfSeveralCells = 15;
    return !hasPercentSigns() && typicalLogSize_ < 0 ? evidenceOfSeveralCells : 0;
}

double NumberStep::sampleValue(std::string_view text, const ValueFormat& format) const {
    return readValue(text, column().type, format);
}

std::vector<Message> NumberStep::differences(std::span<const double> sample) const {
    const std::optional<Message> shift = describeShift(column(), sample);
    return shift ? std::vector{*shift} : std::vector<Message>();
}

GraphInput NumberStep::graphInput() const {
    return {fitsFloat(*this) ? Element::Float : Element::Double, "A number; NaN for a gap."};
}

void NumberStep::describeInput(io::Json& json) const {
    const std::array<io::Json, 3> marks{nullptr, ".", ","};
    json["decimal_mark"] = marks.at(static_cast<std::size_t>(column().format.decimal));
    json["rules"] = describeRules(column().format.rules);
    json["long_codes"] = !codes_.empty();
    json["aliases"] = io::Json::object();
    for (const bool truth : {false, true}) {
        for (const std::string_view word : isFlag() ? wordsFor(truth) : std::span<const std::string_view>()) {
            json["aliases"][std::string(word)] = truth ? 1 : 0;
        }
    }
    json["percent"] = nullptr;
    if (typicalLogSize_ && (hasPercentSigns() || column().percentShare == 0)) {
        json["percent"] = {{"signs", hasPercentSigns()},
                           {"typical_size", std::exp(*typicalLogSize_)},
                           {"evidence_needed", evidenceNeeded()}};
    }
}

} // namespace tabscope
