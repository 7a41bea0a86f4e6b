#include "engine/onnx/onnx_inputs.h"

#include "engine/features/column_encoder.h"
#include "engine/table/values/text.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace tabscope::io {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

using Places = std::vector<std::int64_t>;

std::vector<float> normalScores(const NumberStatistics& numbers) {
    std::vector<float> scores(numbers.shares.size());
    std::ranges::transform(numbers.shares, scores.begin(), normalScore);
    return scores;
}

/// The most that rounding to a float moves a number of this size.
double roundingError(double number) {
    using Limits = std::numeric_limits<float>;
    return std::abs(number) > Limits::max()
               ? infinity
               : std::max<double>(std::ldexp(1.0, std::ilogb(std::abs(number) + Limits::min()) - Limits::digits),
                                  Limits::min());
}

/// 100 for a column with two decimals, and so on, provided that floats tell all such numbers apart.
std::optional<double> decimalScale(const NumberStatistics& numbers) {
    constexpr int mostDecimals = 22; // Higher powers of 10 are not exact.
    const double error = std::max(roundingError(numbers.points.front()), roundingError(numbers.points.back()));
    for (int decimals = 0; decimals <= mostDecimals; ++decimals) {
        const double scale = std::pow(10.0, decimals);
        if (error * scale >= 0.5) {
            break;
        }
        if (std::ranges::all_of(numbers.points,
                                [&](double point) { return std::round(point * scale) / scale == point; })) {
            return scale;
        }
    }
    return std::nullopt;
}

/// Whether rounding to floats can be undone, or leaves ranks and scaled values all but unchanged. Neither holds for a
/// column whose values differ only in their last digits, such as timestamps.
bool fitsFloat(const NumberStatistics& numbers, Scaling scaling) {
    // A prediction can move ten times as far as a rank.
    constexpr double tolerance = 2e-6;
    // Two points may be close by chance. New numbers then hardly ever fall between them, so slopes span several.
    constexpr std::size_t span = 8;
    if (decimalScale(numbers)) {
        return true;
    }
    const std::vector<double>& points = numbers.points;
    const std::vector<float> scores = scaling == Scaling::Quantile ? normalScores(numbers) : numbers.ranks;
    for (std::size_t above = 1; above < points.size(); ++above) {
        const std::size_t below = above - std::min(above, span);
        const double rise = std::max(numbers.ranks[above] - numbers.ranks[below], scores[above] - scores[below]);
        const double error = std::max(roundingError(points[below]), roundingError(points[above]));
        const bool spans = above >= span || above + 1 == points.size();
        if (points[above] - points[above - 1] <= 2 * roundingError(std::max(-points[above - 1], points[above])) ||
            (spans && error * rise / (points[above] - points[below]) > tolerance)) {
            return false;
        }
    }
    return roundingError(numbers.centre) / numbers.spread <= tolerance;
}

/// Where the rounding of the inputs cannot be undone, the points are rounded too, so that the two still meet exactly.
NumberStatistics asTheGraphSeesThem(const FittedColumn& column, Scaling scaling) {
    NumberStatistics numbers = column.numbers;
    if (inputElement(column, scaling) == Element::Float && !decimalScale(numbers)) {
        const auto rounded = [](double number) { return static_cast<float>(number); };
        std::ranges::transform(numbers.points, numbers.points.begin(), rounded);
        numbers.median = rounded(numbers.median);
    }
    return numbers;
}

/// Maps the levels, and the usual spellings of a gap, as the preprocessor does. All else is level 0.
Symbol writeLevels(OnnxGraph& graph, const Preprocessor& preprocessor, int column, Symbol labels) {
    std::vector<std::string> spellings = preprocessor.columns()[column].levels;
    spellings.emplace_back("NaN");
    for (std::string gap : gapsAmongLabels()) {
        spellings.push_back(gap);
        std::ranges::transform(gap, gap.begin(), [](char c) { return isLetter(c) ? static_cast<char>(c & ~0x20) : c; });
        spellings.push_back(gap);
    }
    std::ranges::sort(spellings);
    spellings.erase(std::ranges::unique(spellings).begin(), spellings.end());

    std::vector<std::string> keys;
    Places levels;
    std::vector<Cell> row(preprocessor.schema().fields.size());
    for (const std::string& spelling : spellings) {
        preprocessor.encodeText(column, spelling, row);
        const auto level = static_cast<std::int64_t>(row[preprocessor.fields(column).first].position);
        if (level > 0 || spelling.empty()) { // The operator needs at least one key.
            keys.push_back(spelling);
            levels.push_back(level);
        }
    }
    return graph.node("LabelEncoder", {labels}, Element::Integer,
                      {{"keys_strings", keys}, {"values_int64s", levels}, {"default_int64", 0}});
}

/// Turns the float nearest to 122.23 back into the double nearest to it, which is what training saw.
Symbol writeRestoredDecimals(OnnxGraph& graph, std::span<const FittedColumn* const> columns, Symbol given) {
    std::vector<double> scales;
    for (const FittedColumn* column : columns) {
        // With NaN, no number passes the test below.
        scales.push_back(column->type == ColumnType::Number ? decimalScale(column->numbers).value_or(NAN) : NAN);
    }
    const Symbol scale = graph.constant(scales, {std::ssize(scales), 1});
    const Symbol decimal = graph.node("Round", {given * scale}, Element::Double) / scale;
    const Symbol asFloat = graph.convert(decimal, Element::Float);
    const Symbol fits = graph.node("Equal", {asFloat, graph.convert(given, Element::Float)}, Element::Boolean);
    return graph.node("Where", {fits, decimal, given}, Element::Double);
}

/// Ranks and scales all number and date columns at once, in double precision. Tensors are columns x rows.
class NumberWriter {
public:
    NumberWriter(OnnxGraph& graph, std::vector<NumberStatistics> columns, Symbol given)
        : graph_(graph), columns_(std::move(columns)) {
        for (const NumberStatistics& column : columns_) {
            points_ = std::max(points_, std::bit_ceil(column.points.size()));
        }
        const Symbol size = graph.node("Abs", {given}, Element::Double);
        const Symbol finite = graph.node("Less", {size, graph.scalar(infinity, Element::Double)}, Element::Boolean);
        present_ = graph.convert(finite, Element::Integer);
        numbers_ = graph.node("Where", {finite, given, each(&NumberStatistics::median)}, Element::Double);
        locate();
    }

    /// 1 for a number and 0 for a gap.
    Symbol present() const { return present_; }
    /// With the median in each gap.
    Symbol numbers() const { return numbers_; }

    Symbol ranks() const {
        return graph_.clamp(between([](const NumberStatistics& column) { return column.ranks; }), 0, 1);
    }

    Symbol scaled(Scaling scaling) const {
        if (scaling == Scaling::Quantile) {
            return between(normalScores);
        }
        const Symbol half = (numbers_ * 0.5 - each(&NumberStatistics::centre) * 0.5) / each(&NumberStatistics::spread);
        const double limit = scaling == Scaling::Robust ? 1e6 : standardLimit;
        const Symbol z = graph_.clamp(half * 2, -limit, limit);
        return graph_.convert(scaling == Scaling::Robust ? z / squareRoot(z * z / 9 + 1) : z, Element::Float);
    }

private:
    Symbol each(double NumberStatistics::* statistic) const {
        std::vector<double> values(columns_.size());
        std::ranges::transform(columns_, values.begin(), statistic);
        return graph_.constant(values, {std::ssize(values), 1});
    }

    /// columns x points, from a list for each column.
    template <class Number, class List>
    Symbol table(const List& listOf, Number padding) const {
        std::vector<Number> values;
        for (const NumberStatistics& column : columns_) {
            std::vector<Number> own = listOf(column);
            own.resize(points_, padding);
            values.insert(values.end(), own.begin(), own.end());
        }
        return graph_.constant(values, {std::ssize(columns_), static_cast<std::int64_t>(points_)});
    }

    Symbol at(Symbol values, Symbol places) const {
        return graph_.node("GatherElements", {values, places}, values.element, {{"axis", 1}});
    }

    /// Finds the point below each number by a binary search, and how far the number is on the way to the next.
    void locate() {
        const Symbol points = table([](const NumberStatistics& column) { return column.points; }, infinity);
        below_ = present_ * 0;
        for (std::size_t step = points_ / 2; step > 0; step /= 2) {
            const Symbol tried = below_ + static_cast<double>(step);
            const Symbol beyond = graph_.node("Less", {numbers_, at(points, tried)}, Element::Boolean);
            below_ = graph_.node("Where", {beyond, below_, tried}, Element::Integer);
        }
        // Halved, so that the difference of two huge numbers stays finite.
        const auto halfWidths = [](const NumberStatistics& column) {
            std::vector<double> widths;
            for (std::size_t above = 1; above < column.points.size(); ++above) {
                const double width = column.points[above] / 2 - column.points[above - 1] / 2;
                widths.push_back(width > 0 ? width : infinity);
            }
            return widths;
        };
        const Symbol along = (numbers_ * 0.5 - at(points, below_) * 0.5) / at(table(halfWidths, infinity), below_);
        along_ = graph_.convert(graph_.clamp(along, 0, 1), Element::Float);
    }

    /// Interpolates between the values that a column has for its points.
    template <class List>
    Symbol between(const List& listOf) const {
        const auto rises = [&](const NumberStatistics& column) {
            std::vector<float> values = listOf(column);
            std::adjacent_difference(values.begin(), values.end(), values.begin());
            values.erase(values.begin());
            return values;
        };
        return at(table(listOf, 0.0F), below_) + along_ * at(table(rises, 0.0F), below_);
    }

    OnnxGraph& graph_;
    std::vector<NumberStatistics> columns_;
    std::size_t points_ = 1;
    Symbol present_;
    Symbol numbers_;
    Symbol below_;
    Symbol along_;
};

/// `calendarValue` as a graph, in whole numbers.
Symbol writeCalendarValue(OnnxGraph& graph, Symbol seconds, CalendarPart part) {
    constexpr double daysInEra = 146'097; // 400 years, after which months and weekdays repeat.
    const auto modulo = [&](Symbol number, double divisor) {
        return graph.node("Mod", {number, graph.scalar(divisor, Element::Integer)}, Element::Integer);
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

/// Collects fields in the order in which they are cheapest to compute, and then puts them into the schema's.
class FieldOrder {
public:
    FieldOrder(Graph& graph, const InputSchema& schema) : graph_(graph), places_(schema.fields.size()) {}

    void add(const Places& fields, Symbol positions, std::optional<Symbol> values = {}) {
        for (const std::int64_t field : fields) {
            places_[field] = count_++;
        }
        positions_.push_back(graph_.convert(positions, Element::Float));
        values_.push_back(values ? *values : positions_.back() * 0);
    }

    NetworkGraph finish() const {
        return {pick(graph_.join(positions_, 0), places_), pick(graph_.join(values_, 0), places_)};
    }

private:
    Graph& graph_;
    Places places_;
    std::int64_t count_ = 0;
    std::vector<Symbol> positions_;
    std::vector<Symbol> values_;
};

Places firstFields(const Preprocessor& preprocessor, Places columns) {
    for (std::int64_t& column : columns) {
        column = preprocessor.fields(static_cast<int>(column)).first;
    }
    return columns;
}

void addNumberFields(OnnxGraph& graph, const Preprocessor& preprocessor, const Places& columns, Symbol given,
                     FieldOrder& order) {
    std::vector<const FittedColumn*> fitted;
    std::vector<NumberStatistics> statistics;
    for (const std::int64_t column : columns) {
        fitted.push_back(&preprocessor.columns()[column]);
        statistics.push_back(asTheGraphSeesThem(*fitted.back(), preprocessor.scaling()));
    }
    const NumberWriter writer(graph, std::move(statistics), writeRestoredDecimals(graph, fitted, given));
    const Places first = firstFields(preprocessor, columns);
    const Symbol ranks = writer.ranks();
    order.add(first, ranks, writer.scaled(preprocessor.scaling()));

    Places withGaps;
    Places gapFields;
    for (int index = 0; index < std::ssize(columns); ++index) {
        const FittedColumn& column = *fitted[index];
        std::int64_t field = first[index] + 1;
        if (column.hasGaps) {
            withGaps.push_back(index);
            gapFields.push_back(field++);
        }
        for (const CalendarPart part : column.calendar) {
            const Symbol value = writeCalendarValue(graph, graph.slice(writer.numbers(), 0, index, 1), part);
            order.add({field++}, (value + 1) * graph.slice(writer.present(), 0, index, 1));
        }
    }
    if (!withGaps.empty()) {
        order.add(gapFields, 2 - pick(writer.present(), withGaps));
    }
}

} // namespace

Element inputElement(const FittedColumn& column, Scaling scaling) {
    if (column.type == ColumnType::Category) {
        return Element::Text;
    }
    return column.type == ColumnType::Number && fitsFloat(column.numbers, scaling) ? Element::Float : Element::Double;
}

Symbol writeInputs(OnnxGraph& graph, const Preprocessor& preprocessor, std::span<const std::string> names) {
    std::vector<Symbol> columns;
    for (int index = 0; index < std::ssize(names); ++index) {
        const FittedColumn& column = preprocessor.columns()[index];
        const bool isCategory = column.type == ColumnType::Category;
        const char* description = isCategory                        ? "A level; empty for a gap."
                                  : column.type == ColumnType::Date ? "Seconds since 1970, local time; NaN for a gap."
                                                                    : "A number; NaN for a gap.";
        const Symbol input = graph.input(names[index], inputElement(column, preprocessor.scaling()), description);
        columns.push_back(
            graph.convert(isCategory ? writeLevels(graph, preprocessor, index, input) : input, Element::Double));
    }
    return graph.join(columns, 1);
}

NetworkGraph writeCells(OnnxGraph& graph, const Preprocessor& preprocessor, Symbol columns) {
    Places categories;
    Places numbers;
    for (int column = 0; column < preprocessor.schema().columns; ++column) {
        (preprocessor.columns()[column].type == ColumnType::Category ? categories : numbers).push_back(column);
    }
    FieldOrder order(graph, preprocessor.schema());
    if (!categories.empty()) {
        order.add(firstFields(preprocessor, categories), pick(columns, categories));
    }
    if (!numbers.empty()) {
        addNumberFields(graph, preprocessor, numbers, pick(columns, numbers), order);
    }
    return order.finish();
}

} // namespace tabscope::io
