#include "engine/scoring/classification.h"

#include "engine/objectives/objective.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// The rows' probabilities of one class, highest first, each with its row's index.
std::vector<std::pair<double, int>> ranking(const ScoredRows& scored, int positiveClass) {
    std::vector<std::pair<double, int>> ranked(scored.size());
    for (int index = 0; index < scored.size(); ++index) {
        ranked[index] = {scored.predicted(index, positiveClass), index};
    }
    std::ranges::sort(ranked, std::greater());
    return ranked;
}

std::vector<PlotPoint> thinned(const std::vector<PlotPoint>& points) {
    constexpr double leastMove = 0.002;
    std::vector<PlotPoint> kept;
    for (const PlotPoint& point : points) {
        if (kept.empty() || &point == &points.back() ||
            std::abs(point.x - kept.back().x) + std::abs(point.y - kept.back().y) >= leastMove) {
            kept.push_back(point);
        }
    }
    return kept;
}

double goalValue(ThresholdGoal goal, const OperatingPoint& point, const ThresholdSweep& sweep) {
    switch (goal) {
    case ThresholdGoal::Accuracy:
        return point.truePositives - point.falsePositives;
    case ThresholdGoal::BalancedAccuracy:
        return point.truePositives / sweep.positives - point.falsePositives / sweep.negatives;
    case ThresholdGoal::F1:
        break;
    }
    return point.truePositives / (point.truePositives + point.falsePositives + sweep.positives);
}

} // namespace

Eigen::MatrixXd confusionMatrix(const ScoredRows& scored, double threshold) {
    Eigen::MatrixXd counts = Eigen::MatrixXd::Zero(scored.classes(), scored.classes());
    for (int index = 0; index < scored.size(); ++index) {
        counts(static_cast<int>(scored.actual[index]), scored.predictedClass(index, threshold)) += scored.weight(index);
    }
    return counts;
}

ThresholdSweep sweepThresholds(const ScoredRows& scored, int positiveClass) {
    ThresholdSweep sweep;
    for (const auto& [probability, index] : ranking(scored, positiveClass)) {
        if (scored.weight(index) == 0) {
            continue;
        }
        (scored.actual[index] == positiveClass ? sweep.positives : sweep.negatives) += scored.weight(index);
        if (sweep.points.empty() || sweep.points.back().threshold != probability) {
            sweep.points.emplace_back();
        }
        sweep.points.back() = {probability, sweep.positives, sweep.negatives};
    }
    return sweep;
}

std::vector<PlotPoint> rocCurve(const ThresholdSweep& sweep) {
    if (sweep.positives == 0 || sweep.negatives == 0) {
        return {};
    }
    std::vector<PlotPoint> curve(1);
    for (const OperatingPoint& point : sweep.points) {
        curve.push_back({point.falsePositives / sweep.negatives, point.truePositives / sweep.positives});
    }
    return thinned(curve);
}

std::vector<PlotPoint> precisionRecallCurve(const ThresholdSweep& sweep) {
    if (sweep.positives == 0 || sweep.negatives == 0) {
        return {};
    }
    std::vector<PlotPoint> curve;
    for (const OperatingPoint& point : sweep.points) {
        const double precision = point.truePositives / (point.truePositives + point.falsePositives);
        if (curve.empty()) {
            curve.push_back({0, precision});
        }
        curve.push_back({point.truePositives / sweep.positives, precision});
    }
    return thinned(curve);
}

std::vector<CalibrationBin> calibration(const ScoredRows& scored, int positiveClass) {
    constexpr int mostBins = 10;
    constexpr int leastRows = 10;
    const int binCount = std::clamp(scored.size() / leastRows, 1, mostBins);
    auto ranked = ranking(scored, positiveClass);
    std::ranges::reverse(ranked);

    std::vector<CalibrationBin> bins;
    CalibrationBin sums;
    double weight = 0;
    int full = 0;
    for (int done = 1; done <= scored.size(); ++done) {
        const auto [probability, index] = ranked[done - 1];
        sums.predicted += scored.weight(index) * probability;
        sums.observed += scored.actual[index] == positiveClass ? scored.weight(index) : 0;
        ++sums.rows;
        weight += scored.weight(index);
        const int filled = static_cast<int>(std::int64_t{done} * binCount / scored.size());
        const bool splitsATie = done < scored.size() && ranked[done].first == probability;
        if (filled > full && !splitsATie && weight > 0) {
            bins.push_back({sums.predicted / weight, sums.observed / weight, sums.rows});
            sums = {};
            weight = 0;
            full = filled;
        }
    }
    return bins;
}

double bestThreshold(const ScoredRows& scored, ThresholdGoal goal) {
    const double neutral = scored.objective->neutralThreshold();
    const ThresholdSweep sweep = sweepThresholds(scored, 1);
    if (sweep.positives == 0 || sweep.negatives == 0 || sweep.points.size() < 2) {
        return neutral;
    }
    double threshold = neutral;
    double best = -std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index + 1 < sweep.points.size(); ++index) {
        const double above = sweep.points[index].threshold;
        const double below = sweep.points[index + 1].threshold;
        const double candidate = below < neutral && neutral <= above ? neutral : (above + below) / 2;
        const double value = goalValue(goal, sweep.points[index], sweep);
        if (value > best || (value == best && std::abs(candidate - neutral) < std::abs(threshold - neutral))) {
            best = value;
            threshold = candidate;
        }
    }
    return threshold;
}

double cautiousThreshold(const ScoredRows& scored, ThresholdGoal goal) {
    const double threshold = bestThreshold(scored, goal);
    if (goal == ThresholdGoal::F1) {
        return threshold;
    }
    // McNemar's test on the rows that the two thresholds decide differently. The bar is high, since the threshold
    // was picked as the best of many.
    constexpr double standardErrors = 3;
    const double neutral = scored.objective->neutralThreshold();
    const Eigen::VectorXd classSizes = confusionMatrix(scored, neutral).rowwise().sum();
    double gain = 0;
    double variance = 0;
    for (int index = 0; index < scored.size(); ++index) {
        const int predicted = scored.predictedClass(index, threshold);
        if (predicted != scored.predictedClass(index, neutral)) {
            const int actual = static_cast<int>(scored.actual[index]);
            const double weight = scored.weight(index) / (goal == ThresholdGoal::Accuracy ? 1 : classSizes(actual));
            gain += predicted == actual ? weight : -weight;
            variance += weight * weight;
        }
    }
    return gain > standardErrors * std::sqrt(variance) ? threshold : neutral;
}

double usualThreshold(const ScoredRows& scored) {
    const Objective& objective = *scored.objective;
    if (!objective.hasThreshold()) {
        return objective.neutralThreshold();
    }
    const bool isBalanced = !objective.balancedShares().empty();
    return cautiousThreshold(scored, isBalanced ? ThresholdGoal::BalancedAccuracy : ThresholdGoal::Accuracy);
}

} // namespace tabscope
