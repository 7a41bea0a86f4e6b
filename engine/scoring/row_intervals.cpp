#include "engine/scoring/row_intervals.h"

#include "engine/core/pieces.h"
#include "engine/objectives/objective.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tabscope {
namespace {

constexpr int fifths = 5;
constexpr int fewestRowsInFifth = 20;

Rows inOrderOfPrediction(const ScoredRows& scored) {
    Rows order = allRows(scored.size());
    std::ranges::stable_sort(order, {}, [&](int index) { return scored.predicted(index, 0); });
    return order;
}

std::vector<ScoredRows> fifthsOf(const ScoredRows& scored, RowSpan order) {
    std::vector<ScoredRows> parts;
    for (int part = 0; part < fifths; ++part) {
        const Range range = evenPiece(scored.size(), fifths, part);
        parts.push_back(scored.subset(order.subspan(range.first, range.count)));
    }
    return parts;
}

/// Divides first, so that values near the largest double do not overflow.
double safeMean(const Eigen::ArrayXd& values) {
    return (values / static_cast<double>(values.size())).sum();
}

Eigen::ArrayXd errorsOf(const ScoredRows& scored) {
    return Eigen::Map<const Eigen::ArrayXd>(scored.actual.data(), scored.size()) - scored.predicted.col(0).array();
}

/// Fits a line through the fifths' mean errors against their mean predictions, both as logarithms.
ErrorGrowth fitErrorGrowth(const ScoredRows& scored, RowSpan order) {
    constexpr double leastShareOfMean = 0.01;
    const double mean = safeMean(scored.predicted.col(0));
    if (std::ranges::min(scored.actual) < 0 || !std::isnormal(leastShareOfMean * mean) || mean < 0) {
        return {};
    }
    const double lowest = safeMean(scored.subset(order.first(fewestRowsInFifth)).predicted.col(0));
    const double from = std::max(lowest, leastShareOfMean * mean);
    Eigen::ArrayXd predictions(fifths);
    Eigen::ArrayXd errors(fifths);
    const std::vector<ScoredRows> parts = fifthsOf(scored, order);
    for (int part = 0; part < fifths; ++part) {
        predictions(part) = std::log(std::max(safeMean(parts[part].predicted.col(0)), from));
        errors(part) = std::log(safeMean(errorsOf(parts[part]).abs()));
    }
    predictions -= predictions.mean();
    const double slope = (predictions * (errors - errors.mean())).sum() / predictions.square().sum();
    return {std::isfinite(slope) ? std::clamp(slope, 0.0, 1.0) : 0, from};
}

/// Where many rows have the lowest possible value, as with claims of 0, cutting the lower tail would single out some
/// of those. The interval then starts at that value, and the upper tail takes both shares.
std::vector<IntervalAtLevel> openedAtFloor(const std::vector<IntervalAtLevel>& ladder, double shareAtFloor) {
    std::vector<IntervalAtLevel> opened = ladder;
    for (auto& [level, interval] : opened) {
        const std::optional<Interval> withBothShares = intervalAt(ladder, 2 * level - 1);
        if (withBothShares && shareAtFloor >= (1 - level) / 2) {
            interval = {-std::numeric_limits<double>::infinity(), withBothShares->above};
        }
    }
    return opened;
}

ErrorBand errorBandOf(ScoredRows rows, const ErrorGrowth& growth) {
    const double prediction = safeMean(rows.predicted.col(0));
    const auto atFloor = static_cast<double>(std::ranges::count(rows.actual, rows.objective->lowestPrediction()));
    for (int index = 0; index < rows.size(); ++index) {
        const double size = growth.sizeAt(rows.predicted(index, 0));
        rows.actual[index] /= size;
        rows.predicted(index, 0) /= size;
    }
    return {prediction, openedAtFloor(intervalLadder(rows), atFloor / rows.size())};
}

/// With 300 rows, a band's 90% interval covers 90% give or take 2.
int rowsPerErrorBand(int rows) {
    constexpr int enough = 300;
    constexpr int fewest = 120;
    constexpr int mostSeparateBands = 20;
    return std::min(rows, std::max(rows / mostSeparateBands, std::clamp(rows / 4, fewest, enough)));
}

} // namespace

double ErrorGrowth::sizeAt(double prediction) const {
    return std::pow(std::max(prediction / from, 1.0), power);
}

ErrorProfile profileErrors(const ScoredRows& outOfFold) {
    if (outOfFold.classes() > 0 || outOfFold.size() < fifths * fewestRowsInFifth) {
        return {};
    }
    const Rows order = inOrderOfPrediction(outOfFold);
    ErrorProfile profile{fitErrorGrowth(outOfFold, order)};
    // Each band shares about half of its rows with the next.
    const int size = rowsPerErrorBand(outOfFold.size());
    const std::int64_t lastStart = outOfFold.size() - size;
    const int steps = divideRoundingUp(static_cast<int>(lastStart), size / 2);
    for (int step = 0; step <= steps; ++step) {
        const RowSpan rows = RowSpan(order).subspan(lastStart * step / std::max(steps, 1), size);
        profile.bands.push_back(errorBandOf(outOfFold.subset(rows), profile.growth));
    }
    return profile;
}

RowInterval::RowInterval(const ErrorProfile& profile, double level, const Interval& overall) : growth_(profile.growth) {
    if (profile.bands.empty()) {
        leastWidth_ = overall;
    }
    for (const ErrorBand& band : profile.bands) {
        const std::optional<Interval> own = intervalAt(band.ladder, level);
        if (!own) {
            leastWidth_ = overall;
        }
        predictions_.push_back(band.prediction);
        intervals_.push_back(own.value_or(band.ladder.back().interval));
    }
}

Interval RowInterval::errorsAt(double prediction) const {
    const auto next = std::ranges::upper_bound(predictions_, prediction) - predictions_.begin();
    Interval relative = next == 0 ? intervals_.front() : intervals_[next - 1];
    if (next > 0 && next < std::ssize(predictions_)) {
        const double along = (prediction - predictions_[next - 1]) / (predictions_[next] - predictions_[next - 1]);
        relative = between(relative, intervals_[next], along);
    }
    const double size = growth_.sizeAt(prediction);
    return {relative.below * size, relative.above * size};
}

RowInterval::Ends RowInterval::around(double prediction, const Objective& objective) const {
    Interval errors = followsRow() ? errorsAt(prediction) : leastWidth_.value_or(Interval());
    if (leastWidth_) {
        errors = {std::min(errors.below, leastWidth_->below), std::max(errors.above, leastWidth_->above)};
    }
    const double lowest = objective.lowestPrediction();
    return {std::max(prediction + errors.below, lowest), std::max(prediction + errors.above, lowest)};
}

double coverage(const ScoredRows& scored, const RowInterval& interval) {
    int inside = 0;
    for (int index = 0; index < scored.size(); ++index) {
        const auto [low, high] = interval.around(scored.predicted(index, 0), *scored.objective);
        inside += scored.actual[index] >= low && scored.actual[index] <= high ? 1 : 0;
    }
    return static_cast<double>(inside) / std::max(scored.size(), 1);
}

std::vector<double> coverageByFifth(const ScoredRows& scored, const RowInterval& interval) {
    std::vector<double> shares;
    if (scored.size() >= fifths * fewestRowsInFifth) {
        std::ranges::transform(fifthsOf(scored, inOrderOfPrediction(scored)), std::back_inserter(shares),
                               [&](const ScoredRows& part) { return coverage(part, interval); });
    }
    return shares;
}

} // namespace tabscope
