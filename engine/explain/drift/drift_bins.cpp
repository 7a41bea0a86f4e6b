#include "engine/explain/drift/drift_bins.h"

#include "engine/core/number_text.h"
#include "engine/table/values/text.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tabscope {
namespace {

constexpr double dayLength = 86'400;
constexpr double beyondAll = std::numeric_limits<double>::infinity();

/// Of which all the column's values are multiples, or 0.
double valueUnit(const FittedColumn& column) {
    if (column.type == ColumnType::Date) {
        return column.midnightShare == 1 ? dayLength : 1;
    }
    return column.numbers.decimals < 0 ? 0 : std::pow(10.0, -column.numbers.decimals);
}

void dropRepeats(std::vector<double>& sorted) {
    sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
}

/// The training deciles and the outer twentieths.
std::vector<double> decileEnds(std::span<const double> quantiles) {
    std::vector<double> ends;
    for (const double share : {0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95}) {
        ends.push_back(quantiles[std::lround(share * static_cast<double>(quantiles.size() - 1))]);
    }
    dropRepeats(ends);
    return ends;
}

/// A round step that is small enough to keep the ends apart.
double roundingGrain(const FittedColumn& column, std::span<const double> ends) {
    double closest = ends.size() > 1 ? beyondAll : 0;
    for (std::size_t index = 1; index < ends.size(); ++index) {
        closest = std::min(closest, ends[index] - ends[index - 1]);
    }
    if (column.type == ColumnType::Date) {
        return closest >= dayLength ? dayLength : valueUnit(column);
    }
    const double grain = std::pow(10.0, std::floor(std::log10(closest / 3)));
    return std::max(std::isnormal(grain) ? grain : 0, valueUnit(column));
}

/// The ranges of a number or date column. Range i holds the values above `cuts[i - 1]`, up to `cuts[i]`.
class ValueRanges {
public:
    explicit ValueRanges(const FittedColumn& column)
        : column_(column), unit_(valueUnit(column)), ends_(decileEnds(column.numbers.quantiles)) {
        grain_ = roundingGrain(column, ends_);
        const double least = column.numbers.points.front();
        for (double& end : ends_) {
            const double rounded = std::round(end / grain_) * grain_;
            end = std::max(std::isfinite(rounded) ? rounded : end, least);
        }
        dropRepeats(ends_);
        // Cuts lie between two possible values, so that neither rounding nor smoothing moves a value across one.
        cuts_.push_back(std::nextafter(least - unit_ / 2, -beyondAll));
        for (const double end : ends_) {
            cuts_.push_back(end + unit_ / 2);
        }
    }

    int binOf(double value) const { return static_cast<int>(std::ranges::lower_bound(cuts_, value) - cuts_.begin()); }

    std::vector<DriftBins::Bin> trainingBins() const {
        const std::vector<double>& quantiles = column_.numbers.quantiles;
        double start = column_.numbers.points.front();
        std::vector<DriftBins::Bin> bins{{.label = Message::tr("Under %1").with(textOf(start))}};
        for (const double end : ends_) {
            const bool isOneValue = textOf(start) == textOf(end);
            bins.push_back({.label = isOneValue ? Message::verbatim(textOf(end))
                                                : Message::tr("%1 to %2").with(textOf(start), textOf(end)),
                            .end = textOf(end)});
            start = grain_ == unit_ ? end + unit_ : end;
        }
        bins.push_back({.label = Message::tr("Over %1").with(textOf(ends_.back()))});
        for (const double quantile : quantiles) {
            bins[binOf(quantile)].rows.trained += column_.filledRows() / static_cast<double>(quantiles.size());
        }
        return bins;
    }

private:
    std::string textOf(double value) const {
        constexpr int mostDecimals = 6;
        if (column_.type == ColumnType::Date) {
            return formatDate(value);
        }
        const double decimals = std::max(0.0, std::round(-std::log10(grain_)));
        const bool isPlain = decimals <= mostDecimals && std::abs(value) < 1e15;
        return isPlain ? fixedText(value, static_cast<int>(decimals)) : roundedText(value);
    }

    const FittedColumn& column_;
    double unit_;
    double grain_ = 0;
    std::vector<double> ends_;
    std::vector<double> cuts_;
};

std::vector<DriftBins::Bin> levelBins(const FittedColumn& column) {
    std::vector<DriftBins::Bin> bins{{Message::tr("New or rare levels"), {static_cast<double>(column.filledRows())}}};
    for (std::size_t level = 0; level < column.levels.size(); ++level) {
        bins.push_back(
            {Message::verbatim(excerpt(column.levels[level])), {static_cast<double>(column.levelRows[level])}});
        bins.front().rows.trained -= column.levelRows[level];
    }
    return bins;
}

BinnedSample withNewRows(DriftBins counts, const FittedColumn& column, std::span<const double> values,
                         FunctionRef<int(double value)> binOf) {
    counts.filled.trained = column.filledRows();
    counts.all = {static_cast<double>(column.rows), static_cast<double>(values.size())};
    std::vector<int> binOfRow(values.size(), -1);
    for (std::size_t row = 0; row < values.size(); ++row) {
        if (!std::isnan(values[row])) {
            binOfRow[row] = binOf(values[row]);
            ++counts.bins[binOfRow[row]].rows.now;
            ++counts.filled.now;
        }
    }
    return {std::move(counts), std::move(binOfRow)};
}

} // namespace

BinnedSample binSample(const FittedColumn& column, std::span<const double> values) {
    using Kind = DriftBins::Kind;
    if (const std::vector<double>& quantiles = column.numbers.quantiles; !quantiles.empty()) {
        // A summary spreads each rare value over the few rows around it.
        const double smoothing = fewestRowsSharing / 2.0 / std::max(column.filledRows(), 1);
        const double slack = 1 / static_cast<double>(quantiles.size()) + smoothing;
        const ValueRanges ranges(column);
        return withNewRows({.kind = Kind::Ranges, .bins = ranges.trainingBins(), .slack = slack}, column, values,
                           [&](double value) { return ranges.binOf(value); });
    }
    if (!column.levelRows.empty()) {
        return withNewRows({.kind = Kind::Levels, .bins = levelBins(column)}, column, values,
                           [](double level) { return static_cast<int>(level); });
    }
    const DriftBins::Bin filled{Message::tr("Filled in"), {static_cast<double>(column.filledRows())}};
    return withNewRows({.bins = {filled}}, column, values, [](double /*value*/) { return 0; });
}

} // namespace tabscope
