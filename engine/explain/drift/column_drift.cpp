#include "engine/explain/drift/column_drift.h"

#include "engine/features/drift.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// Cohen's h. It is 5 points at a share of 50%, and 3 points at 10%. For a bell curve, it is an eighth of a deviation.
constexpr double leastEffect = 0.1;
constexpr double leastShareMoved = 0.01;

/// A set of values whose share may have changed.
struct Contrast {
    /// With the new share as %1 and the training share as %2 still to be given, and then `subject`.
    Message pattern;
    Message subject;
    BinRows inside;
    BinRows all;
    double slack = 0;
    double trainingNoise = 1; ///< How many times the training share varies more than a plain count does.

    double now() const { return inside.now / all.now; }
    double trained() const { return inside.trained / all.trained; }
    double moved() const { return std::abs(now() - trained()); }
    Message sentence() const { return pattern.with(RowShare{now()}.text(), RowShare{trained()}.text(), subject); }

    /// 1 if the difference is too small to matter.
    double pValue(double rowsPerUnit) const {
        if (all.now <= 0 || all.trained <= 0) {
            return 1;
        }
        const double nearest = std::clamp(now(), trained() - slack, trained() + slack);
        if (std::abs(now() - nearest) < leastShareMoved || shareEffect(now(), nearest) < leastEffect) {
            return 1;
        }
        const BinRows units{all.trained / rowsPerUnit / trainingNoise, all.now / rowsPerUnit};
        return fisherPValue({nearest * units.trained, now() * units.now}, units);
    }
};

BinRows rowsIn(std::span<const DriftBins::Bin> bins) {
    BinRows sum;
    for (const DriftBins::Bin& bin : bins) {
        sum = {sum.trained + bin.rows.trained, sum.now + bin.rows.now};
    }
    return sum;
}

/// Both sides of each cut, as in the Kolmogorov-Smirnov test, and each range by itself, for values that have piled up.
std::vector<Contrast> rangeContrasts(std::span<const DriftBins::Bin> bins, double slack) {
    const BinRows all = rowsIn(bins);
    std::vector<Contrast> contrasts;
    for (std::size_t index = 0; index < bins.size(); ++index) {
        const DriftBins::Bin& bin = bins[index];
        if (!bin.end.empty() && index + 1 < bins.size()) {
            const Message end = Message::verbatim(bin.end);
            const Contrast below{Message::tr("%1 of the values are %3 or less, compared with %2 in training."), end,
                                 rowsIn(bins.first(index + 1)), all, slack};
            const Contrast above{Message::tr("%1 of the values are above %3, compared with %2 in training."), end,
                                 rowsIn(bins.subspan(index + 1)), all, slack};
            contrasts.push_back(below.now() > below.trained() ? below : above);
        }
        contrasts.push_back({Message::tr("%1 of the values are in the range “%3”, compared with %2 in training."),
                             bin.label, bin.rows, all, 2 * slack});
    }
    return contrasts;
}

/// New rows are usually later than the training rows, which is no news. So the latest range of dates is left out.
std::vector<Contrast> dateContrasts(const DriftBins& counts) {
    const auto earlier = std::span(counts.bins).first(counts.bins.size() - 1);
    // A table of the latest rows alone may reach back a little into the training period.
    if (rowsIn(earlier).now < counts.filled.now / 2) {
        return {};
    }
    return rangeContrasts(earlier, counts.slack);
}

std::vector<Contrast> levelContrasts(const DriftBins& counts, const FittedColumn& column) {
    std::vector<Contrast> contrasts;
    for (const DriftBins::Bin& bin : std::span(counts.bins).subspan(1)) {
        contrasts.push_back({Message::tr("%1 of the values are “%3”, compared with %2 in training."), bin.label,
                             bin.rows, counts.filled});
    }
    // The expected share is a Good-Turing estimate, which moves by several rows for each level that is nearly learned.
    constexpr int mostNoise = 8;
    const Contrast unlearned{
        .pattern = Message::tr("%1 of the values are levels that the model did not learn. About %2 would be normal."),
        .inside = {column.rare.expectedShare * counts.filled.trained, counts.bins.front().rows.now},
        .all = counts.filled,
        .trainingNoise = static_cast<double>(std::clamp(column.rare.count, 1, mostNoise))};
    if (unlearned.now() > unlearned.trained()) {
        contrasts.insert(contrasts.begin(), unlearned);
    }
    return contrasts;
}

std::vector<Contrast> contrastsOf(const DriftBins& counts, const FittedColumn& column) {
    std::vector<Contrast> contrasts;
    if (counts.kind == DriftBins::Kind::Ranges) {
        contrasts = column.type == ColumnType::Date ? dateContrasts(counts) : rangeContrasts(counts.bins, counts.slack);
    } else if (counts.kind == DriftBins::Kind::Levels) {
        contrasts = levelContrasts(counts, column);
    }
    if (column.gaps || !column.hasGaps) {
        contrasts.push_back({.pattern = Message::tr("%1 of the values are missing, compared with %2 in training."),
                             .inside = counts.missing(),
                             .all = counts.all});
    }
    return contrasts;
}

/// Finds many levels that have each moved a little. Which levels are pooled depends on both samples together: their
/// training rows alone would pick those that were lucky there.
double pValueOfLevelMix(const DriftBins& counts, double rowsPerUnit) {
    constexpr double leastExpectedTrained = 3 * fewestRowsSharing; // So the level was almost surely learned.
    constexpr double leastExpectedNow = 10;
    const BinRows all{counts.filled.trained / rowsPerUnit, counts.filled.now / rowsPerUnit};
    const auto isLarge = [&](BinRows rows) {
        const double share = (rows.trained + rows.now) / (all.trained + all.now);
        return share * all.trained >= leastExpectedTrained && share * all.now >= leastExpectedNow;
    };
    std::vector<BinRows> large;
    BinRows rest = all;
    for (const DriftBins::Bin& bin : std::span(counts.bins).subspan(1)) {
        if (const BinRows rows{bin.rows.trained / rowsPerUnit, bin.rows.now / rowsPerUnit}; isLarge(rows)) {
            large.push_back(rows);
            rest = {rest.trained - rows.trained, rest.now - rows.now};
        }
    }
    if (isLarge(rest)) {
        large.push_back(rest);
    }
    const Homogeneity test = testHomogeneity(large);
    // What chance does not account for, on the scale of the square of Cohen's h.
    const double excess = (test.statistic - test.degrees) * (1 / all.trained + 1 / all.now);
    return excess >= 2 * leastEffect * leastEffect ? test.pValue : 1;
}

/// The total variation distance: the least share of the rows that would have to change bins.
double shareInOtherBins(const DriftBins& counts) {
    double sum = 0;
    for (const DriftBins::Bin& bin : counts.bins) {
        sum += std::abs(bin.rows.now / counts.filled.now - bin.rows.trained / counts.filled.trained);
    }
    return sum / 2;
}

} // namespace

ColumnDrift compareWithTraining(const FittedColumn& column, std::span<const double> values,
                                std::span<const double> groups, double level) {
    auto [counts, binOfRow] = binSample(column, values);
    const double rowsPerUnit = groups.empty() ? 1 : designEffect(binOfRow, groups);
    const std::vector<Contrast> contrasts = contrastsOf(counts, column);
    // Bonferroni's correction. A level that was too rare to be learned was a contrast that might have been.
    const double tries = 2.0 * static_cast<double>(contrasts.size() + column.rare.count);
    ColumnDrift drift{.name = column.name};
    for (const Contrast& contrast : contrasts) {
        const double pValue = tries * contrast.pValue(rowsPerUnit);
        drift.pValue = std::min(drift.pValue, pValue);
        // Of two that say the same, such as the levels of a yes/no column, the first stands.
        if (constexpr double rounding = 1e-9; pValue < level && contrast.moved() > drift.size + rounding) {
            drift.size = contrast.moved();
            drift.sentence = contrast.sentence();
        }
    }
    if (counts.kind == DriftBins::Kind::Levels && counts.filled.now > 0) {
        drift.pValue = std::min(drift.pValue, 2 * pValueOfLevelMix(counts, rowsPerUnit));
        if (drift.pValue < level && drift.sentence.empty()) {
            drift.size = shareInOtherBins(counts);
            drift.sentence = Message::tr("The mix of levels has changed, though no one level stands out.");
        }
    }
    drift.hasDrifted = drift.pValue < level;
    drift.counts = std::move(counts);
    return drift;
}

ColumnDrift compareWithTraining(const FeatureStep& step, std::span<const double> values, std::span<const double> groups,
                                double level) {
    ColumnDrift drift = compareWithTraining(step.column(), values, groups, level);
    // The bins show all that there is to see of plain numbers and levels, but not of texts or of times of day.
    if (drift.hasDrifted || (drift.counts.kind != DriftBins::Kind::Opaque && step.column().type != ColumnType::Date)) {
        return drift;
    }
    std::vector<double> filled;
    std::ranges::copy_if(values, std::back_inserter(filled), [](double value) { return !std::isnan(value); });
    std::ranges::sort(filled);
    if (const auto differences = filled.empty() ? std::vector<Message>() : step.differences(filled);
        !differences.empty()) {
        constexpr double pValueOfClearDifference = 1e-6; // See `clearlyExceeds`.
        drift.pValue = pValueOfClearDifference;
        drift.hasDrifted = true;
        drift.size = notableChange;
        drift.sentence = differences.front();
    }
    return drift;
}

ColumnDrift compareDateGaps(const FittedColumn& later, const FittedColumn& earlier, const NumberStatistics& gaps,
                            std::span<const double> seconds, std::span<const double> groups, double level) {
    const auto inDays = [](std::span<const double> values) {
        std::vector<double> days(values.size());
        std::ranges::transform(values, days.begin(), [](double value) { return value / 86'400; });
        return days;
    };
    const int surelyPaired = later.filledRows() + earlier.filledRows() - later.rows;
    // Missing dates are compared in their own columns, so the count of gaps is left unknown here.
    const FittedColumn days{.name = later.name,
                            .hasGaps = true,
                            .rows = std::max(surelyPaired, fewestRowsSharing),
                            .numbers = {.points = inDays(gaps.points),
                                        .quantiles = inDays(gaps.quantiles),
                                        .decimals = later.midnightShare == 1 && earlier.midnightShare == 1 ? 0 : -1}};
    ColumnDrift drift = compareWithTraining(days, inDays(seconds), groups, level);
    drift.counts.all = drift.counts.filled;
    drift.sentence = Message::tr("Counted in days after “%1”: %2").with(earlier.name, drift.sentence);
    return drift;
}

} // namespace tabscope
