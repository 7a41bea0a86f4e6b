#include "engine/features/number_graph.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace tabscope {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

struct GraphNumbers : NumberStatistics {
    std::vector<float> normalScores;
};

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
    const double error = std::max(roundingError(numbers.points.front()), roundingError(numbers.points.back()));
    const double scale = std::pow(10.0, numbers.decimals);
    return numbers.decimals >= 0 && error * scale < 0.5 ? std::optional(scale) : std::nullopt;
}

/// Where the rounding of the inputs cannot be undone, the points are rounded too, so that the two still meet exactly.
GraphNumbers asTheGraphSeesThem(const NumberStep& step) {
    GraphNumbers numbers{step.column().numbers, step.normalScores()};
    if (step.graphInput().element == Element::Float && !decimalScale(numbers)) {
        const auto rounded = [](double number) { return static_cast<float>(number); };
        std::ranges::transform(numbers.points, numbers.points.begin(), rounded);
        numbers.median = rounded(numbers.median);
    }
    return numbers;
}

/// Turns the float nearest to 122.23 back into the double nearest to it, which is what training saw.
Symbol writeRestoredDecimals(FeatureGraph& graph, std::span<const PlacedStep> steps, Symbol given) {
    std::vector<double> scales;
    for (const PlacedStep& placed : steps) {
        const FittedColumn& column = placed.step->column();
        // With NaN, no number passes the test below.
        scales.push_back(column.type == ColumnType::Number ? decimalScale(column.numbers).value_or(NAN) : NAN);
    }
    const Symbol scale = graph.constant(scales, {std::ssize(scales), 1});
    const Symbol decimal = graph.round(given * scale) / scale;
    const Symbol asFloat = graph.convert(decimal, Element::Float);
    const Symbol fits = graph.equal(asFloat, graph.convert(given, Element::Float));
    return graph.choose(fits, decimal, given);
}

/// Ranks and scales all number and date columns at once, in double precision. Tensors are columns x rows.
class NumberWriter {
public:
    NumberWriter(FeatureGraph& graph, std::vector<GraphNumbers> columns, Symbol given)
        : graph_(graph), columns_(std::move(columns)) {
        for (const GraphNumbers& column : columns_) {
            points_ = std::max(points_, std::bit_ceil(column.points.size()));
        }
        const Symbol size = graph.absolute(given);
        const Symbol finite = graph.less(size, graph.scalar(infinity, Element::Double));
        present_ = graph.convert(finite, Element::Integer);
        numbers_ = graph.choose(finite, given, each(&NumberStatistics::median));
        locate();
    }

    /// 1 for a number and 0 for a gap.
    Symbol present() const { return present_; }
    /// With the median in each gap.
    Symbol numbers() const { return numbers_; }

    Symbol ranks() const {
        return graph_.clamp(between([](const GraphNumbers& column) { return column.ranks; }), 0, 1);
    }

    Symbol scaled(Scaling scaling) const {
        if (scaling == Scaling::Quantile) {
            return between([](const GraphNumbers& column) { return column.normalScores; });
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
        for (const GraphNumbers& column : columns_) {
            std::vector<Number> own = listOf(column);
            own.resize(points_, padding);
            values.insert(values.end(), own.begin(), own.end());
        }
        return graph_.constant(values, {std::ssize(columns_), static_cast<std::int64_t>(points_)});
    }

    Symbol at(Symbol values, Symbol places) const { return graph_.takeFromRows(values, places); }

    /// Finds the point below each number by a binary search, and how far the number is on the way to the next.
    void locate() {
        const Symbol points = table([](const GraphNumbers& column) { return column.points; }, infinity);
        below_ = present_ * 0;
        for (std::size_t step = points_ / 2; step > 0; step /= 2) {
            const Symbol tried = below_ + static_cast<double>(step);
            const Symbol beyond = graph_.less(numbers_, at(points, tried));
            below_ = graph_.choose(beyond, below_, tried);
        }
        // Halved, so that the difference of two huge numbers stays finite.
        const auto halfWidths = [](const GraphNumbers& column) {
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
        const auto rises = [&](const GraphNumbers& column) {
            std::vector<float> values = listOf(column);
            std::adjacent_difference(values.begin(), values.end(), values.begin());
            values.erase(values.begin());
            return values;
        };
        return at(table(listOf, 0.0F), below_) + along_ * at(table(rises, 0.0F), below_);
    }

    FeatureGraph& graph_;
    std::vector<GraphNumbers> columns_;
    std::size_t points_ = 1;
    Symbol present_;
    Symbol numbers_;
    Symbol below_;
    Symbol along_;
};

} // namespace

bool fitsFloat(const NumberStep& step) {
    const NumberStatistics& numbers = step.column().numbers;
    // A prediction can move ten times as far as a rank.
    constexpr double tolerance = 2e-6;
    // Two points may be close by chance. New numbers then hardly ever fall between them, so slopes span several.
    constexpr std::size_t span = 8;
    if (decimalScale(numbers)) {
        return true;
    }
    const std::vector<double>& points = numbers.points;
    const std::vector<float>& scores = step.scaling() == Scaling::Quantile ? step.normalScores() : numbers.ranks;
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

WrittenNumbers writeNumberFields(FeatureGraph& graph, std::span<const PlacedStep> steps, Symbol inputs,
                                 GraphFields& fields) {
    std::vector<GraphNumbers> statistics;
    std::vector<std::int64_t> numberFields;
    std::vector<std::int64_t> stepsWithGaps;
    std::vector<std::int64_t> gapFields;
    Scaling scaling = Scaling::Robust; // The same for all steps.
    for (const auto& [step, firstField] : steps) {
        if (step->column().hasGaps) {
            stepsWithGaps.push_back(std::ssize(statistics));
            gapFields.push_back(firstField + 1);
        }
        const auto& numberStep = dynamic_cast<const NumberStep&>(*step);
        statistics.push_back(asTheGraphSeesThem(numberStep));
        numberFields.push_back(firstField);
        scaling = numberStep.scaling();
    }
    const NumberWriter writer(graph, std::move(statistics), writeRestoredDecimals(graph, steps, inputs));
    const Symbol ranks = writer.ranks();
    fields.add(numberFields, ranks, writer.scaled(scaling));
    if (!gapFields.empty()) {
        fields.add(gapFields, 2 - pick(writer.present(), stepsWithGaps));
    }
    return {writer.numbers(), writer.present()};
}

} // namespace tabscope
