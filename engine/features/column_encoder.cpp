#include "engine/features/column_encoder.h"

#include "engine/table/inference/column_profile.h"
#include "engine/table/values/dates.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace tabscope {
namespace {

constexpr float presentLevel = 1;
constexpr float gapLevel = 2;

int levelsOf(CalendarPart part) {
    return part == CalendarPart::Month ? 12 : part == CalendarPart::Weekday ? 7 : 24;
}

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

bool isConsistent(const FittedColumn& column) {
    if (column.type == ColumnType::Category) {
        return column.calendar.empty();
    }
    const NumberStatistics& numbers = column.numbers;
    const auto finite = [](double number) { return std::isfinite(number); };
    const auto isShare = [](float share) { return share >= 0 && share <= 1; };
    return column.type != ColumnType::Text && !numbers.points.empty() && !numbers.quantiles.empty() &&
           numbers.ranks.size() == numbers.points.size() && numbers.shares.size() == numbers.points.size() &&
           std::ranges::all_of(numbers.points, finite) && std::ranges::all_of(numbers.quantiles, finite) &&
           std::ranges::adjacent_find(numbers.points, std::greater_equal()) == numbers.points.end() &&
           std::ranges::all_of(numbers.ranks, isShare) && std::ranges::all_of(numbers.shares, isShare) &&
           finite(numbers.median) && finite(numbers.centre) && finite(numbers.spread) && numbers.spread > 0 &&
           numbers.distinct >= 0;
}

} // namespace

bool isFormatGuessed(const FittedColumn& fitted, const Column& cells) {
    if (fitted.type != cells.type() || !cells.isAmbiguous() || cells.provenFormat() != ValueFormat()) {
        return false;
    }
    // 1,234 between semicolons is most likely a fraction, even if the training file had decimal points.
    const bool switched = fitted.format.decimal == DecimalMark::Point && cells.format().decimal == DecimalMark::Comma;
    return switched || fitted.format == ValueFormat();
}

/// By bisection: it runs only once for each point.
float normalScore(double share) {
    double low = -5.2;
    double high = 5.2;
    for (int step = 0; step < 26; ++step) {
        const double middle = (low + high) / 2;
        (std::erfc(-middle / std::numbers::sqrt2) / 2 < share ? low : high) = middle;
    }
    return static_cast<float>((low + high) / 2);
}

ColumnEncoder::ColumnEncoder(FittedColumn column, Scaling scaling) : column_(std::move(column)), scaling_(scaling) {
    if (!isConsistent(column_)) {
        throw Error(Message::tr("The stored statistics of the column “%1” are damaged.").with(column_.name));
    }
    for (int level = 0; level < std::ssize(column_.levels); ++level) {
        labels_.add(column_.levels[level], level + 1);
    }
    for (const std::string& level : std::exchange(column_.rareLevels, {})) {
        labels_.add(level, 0);
    }
    if (scaling == Scaling::Quantile) {
        std::ranges::transform(column_.numbers.shares, std::back_inserter(normalScores_), normalScore);
    }
}

std::vector<Field> ColumnEncoder::fields(int column) const {
    if (column_.type == ColumnType::Category) {
        return {{column, FieldKind::Category, static_cast<int>(column_.levels.size()) + (column_.hasGaps ? 2 : 1)}};
    }
    std::vector<Field> fields{{column, FieldKind::Number, column_.numbers.distinct}};
    if (column_.hasGaps) {
        fields.push_back({column, FieldKind::Category, 3});
    }
    for (const CalendarPart part : column_.calendar) {
        fields.push_back({column, FieldKind::Category, levelsOf(part) + 1});
    }
    return fields;
}

ValueFormat ColumnEncoder::formatFor(const Column& cells) const {
    const ValueFormat trained = isFormatGuessed(column_, cells) ? ValueFormat() : column_.format;
    return cells.settings().format.orElse(cells.provenFormat()).orElse(trained).orElse(cells.format());
}

Oddity ColumnEncoder::encodeText(std::string_view text, ValueFormat format, std::span<Cell> cells) const {
    if (column_.type == ColumnType::Category) {
        return encodeLabel(text, cells[0]);
    }
    const double number = readValue(text, column_.type, format);
    const Oddity oddity = encodeNumber(number, cells);
    return std::isnan(number) && gapSpelling(text) == GapSpelling::None ? Oddity::Unreadable : oddity;
}

Oddity ColumnEncoder::encodeLabel(std::string_view text, Cell& cell) const {
    const int level = labels_.find(text);
    if (level == LabelIndex::gap && column_.hasGaps) {
        cell = {static_cast<float>(column_.levels.size() + 1), 0};
        return Oddity::None;
    }
    cell = {static_cast<float>(std::max(level, 0)), 0};
    return level >= 0 ? Oddity::None : level == LabelIndex::gap ? Oddity::UnseenGap : Oddity::UnseenLevel;
}

Oddity ColumnEncoder::encodeNumber(double number, std::span<Cell> cells) const {
    const bool isGap = !std::isfinite(number);
    auto cell = cells.begin();
    *cell++ = numberCell(isGap ? column_.numbers.median : number);
    if (column_.hasGaps) {
        *cell++ = {isGap ? gapLevel : presentLevel, 0};
    }
    for (const CalendarPart part : column_.calendar) {
        *cell++ = {isGap ? 0.0F : static_cast<float>(calendarValue(number, part) + 1), 0};
    }
    if (isGap) {
        return column_.hasGaps ? Oddity::None : Oddity::UnseenGap;
    }
    // Far outside is beyond either end by more than half the range.
    const std::vector<double>& points = column_.numbers.points;
    const double margin = halfDifference(points.front(), points.back());
    return number < points.front() - margin || number > points.back() + margin ? Oddity::OutOfRange : Oddity::None;
}

Cell ColumnEncoder::numberCell(double number) const {
    const NumberStatistics& numbers = column_.numbers;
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

float ColumnEncoder::unscaled(Cell cell) const {
    if (scaling_ == Scaling::Standard) {
        return cell.value;
    }
    if (scaling_ == Scaling::Robust) {
        const double value = cell.value;
        return static_cast<float>(value / std::sqrt(std::max(1 - value * value / 9, 1e-6)));
    }
    const NumberStatistics& numbers = column_.numbers;
    const std::size_t below = pointBelow(numbers.ranks, cell.position);
    const std::size_t above = std::min(below + 1, numbers.ranks.size() - 1);
    const double width = numbers.ranks[above] - numbers.ranks[below];
    const double along = width > 0 ? std::clamp((cell.position - numbers.ranks[below]) / width, 0.0, 1.0) : 0;
    return static_cast<float>(std::lerp(spreadsFromCentre(numbers, numbers.points[below]),
                                        spreadsFromCentre(numbers, numbers.points[above]), along));
}

} // namespace tabscope
