#include "engine/scoring/validation_summary.h"

#include "engine/objectives/objective.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tabscope {
namespace {

/// The same rows as predicted by the best guess that reads no input.
ScoredRows withConstantGuess(ScoredRows scored) {
    double totalWeight = 0;
    for (int index = 0; index < scored.size(); ++index) {
        totalWeight += scored.weight(index);
    }
    Eigen::RowVectorXd guess = Eigen::RowVectorXd::Zero(scored.predicted.cols());
    for (int index = 0; index < scored.size(); ++index) {
        const double share = scored.weight(index) / totalWeight;
        if (scored.classes() > 0) {
            guess(static_cast<int>(scored.actual[index])) += share;
        } else {
            guess(0) += share * scored.actual[index];
        }
    }
    scored.predicted.rowwise() = guess;
    return scored;
}

Eigen::VectorXd lossVector(const ScoredRows& scored) {
    const std::vector<double> losses = rowLosses(scored);
    return Eigen::Map<const Eigen::VectorXd>(losses.data(), std::ssize(losses));
}

/// Bands that end at the multiples of 0.0001, and at `edges`. Those without rows are left out.
std::vector<ProbabilityBand> probabilityBands(const ScoredRows& scored, std::vector<double> edges) {
    constexpr int steps = 10'000;
    for (int step = 0; step <= steps; ++step) {
        edges.push_back(static_cast<double>(step) / steps);
    }
    std::ranges::sort(edges);
    std::map<double, ProbabilityBand, std::greater<>> byStart;
    for (int index = 0; index < scored.size(); ++index) {
        const auto above = std::ranges::upper_bound(edges, scored.predicted(index, 1));
        ProbabilityBand& band = byStart[above[-1]];
        band.from = above[-1];
        band.to = above == edges.end() ? 1 : *above;
        ++band.rows;
        (scored.actual[index] == 1 ? band.positives : band.negatives) += scored.weight(index);
    }
    std::vector<ProbabilityBand> bands;
    bands.reserve(byStart.size());
    for (const auto& [start, band] : byStart) {
        bands.push_back(band);
    }
    return bands;
}

double shareAtOrAbove(const ProbabilityBand& band, double threshold) {
    if (threshold <= band.from) {
        return 1;
    }
    return threshold >= band.to ? 0 : (band.to - threshold) / (band.to - band.from);
}

ProbabilityBand joinBands(const ProbabilityBand& upper, const ProbabilityBand& lower) {
    return {lower.from, upper.to, upper.rows + lower.rows, upper.positives + lower.positives,
            upper.negatives + lower.negatives};
}

/// `bands` are all those in the range `from` to `to`.
std::vector<ProbabilityBand> poolBands(std::span<const ProbabilityBand> bands, double from, double to) {
    constexpr int fewestRows = 5;
    std::vector<ProbabilityBand> pools;
    for (const ProbabilityBand& band : bands) {
        if (pools.empty() || pools.back().rows >= fewestRows) {
            pools.push_back(band);
        } else {
            pools.back() = joinBands(pools.back(), band);
        }
    }
    if (pools.size() > 1 && pools.back().rows < fewestRows) {
        const ProbabilityBand remainder = pools.back();
        pools.pop_back();
        pools.back() = joinBands(pools.back(), remainder);
    }
    // Too few rows for one pool keep no more than the confusion matrix says of them.
    if (pools.size() == 1 && pools.front().rows < fewestRows) {
        pools.front().from = from;
        pools.front().to = to;
    }
    return pools;
}

} // namespace

LossComparison compareLosses(const Eigen::VectorXd& model, const Eigen::VectorXd& rival) {
    if (model.size() == 0) {
        return {};
    }
    const Eigen::ArrayXd gain = rival - model;
    const auto rows = static_cast<double>(gain.size());
    const double variance = (gain - gain.mean()).square().sum() / std::max(rows - 1, 1.0);
    return {static_cast<int>(gain.size()), model.mean(), rival.mean(), std::sqrt(variance / rows)};
}

Scores ValidationSummary::scoresAt(double threshold) const {
    Scores all = scores;
    for (Score& score : all) {
        if (!bands.empty() && usesThreshold(score.metric)) {
            score = scoreOfConfusion(score.metric, confusionAt(threshold));
        }
    }
    return all;
}

Eigen::MatrixXd ValidationSummary::confusionAt(double threshold) const {
    if (bands.empty()) {
        return confusion;
    }
    Eigen::Matrix2d counts = Eigen::Matrix2d::Zero();
    for (const ProbabilityBand& band : bands) {
        const double share = shareAtOrAbove(band, threshold);
        counts += Eigen::Vector2d(band.negatives, band.positives) * Eigen::RowVector2d(1 - share, share);
    }
    return counts;
}

ThresholdSweep ValidationSummary::sweep() const {
    ThresholdSweep sweep;
    for (const ProbabilityBand& band : bands) {
        sweep.positives += band.positives;
        sweep.negatives += band.negatives;
        sweep.points.push_back({band.from, sweep.positives, sweep.negatives});
    }
    return sweep;
}

ValidationSummary ValidationSummary::pooled(double threshold) const {
    const auto firstBelow =
        std::ranges::find_if(bands, [&](const ProbabilityBand& band) { return band.from < threshold; });
    ValidationSummary summary = *this;
    summary.bands = poolBands({bands.begin(), firstBelow}, threshold, 1);
    std::ranges::copy(poolBands({firstBelow, bands.end()}, 0, threshold), std::back_inserter(summary.bands));
    return summary;
}

ValidationSummary summariseValidation(const ScoredRows& outOfFold, double threshold) {
    ValidationSummary summary{.rows = outOfFold.size(),
                              .weighted = !outOfFold.weights.empty(),
                              .scores = computeScores(outOfFold),
                              .overConstant =
                                  compareLosses(lossVector(outOfFold), lossVector(withConstantGuess(outOfFold))),
                              .intervals = intervalLadder(outOfFold),
                              .errorProfile = profileErrors(outOfFold)};
    if (!outOfFold.objective->hasThreshold() || outOfFold.size() == 0) {
        summary.confusion = outOfFold.classes() > 0 ? confusionMatrix(outOfFold, threshold) : Eigen::MatrixXd();
        return summary;
    }
    std::vector edges{threshold};
    for (std::size_t goal = 0; goal < summary.bestThresholds.size(); ++goal) {
        summary.bestThresholds.at(goal) = bestThreshold(outOfFold, static_cast<ThresholdGoal>(goal));
        edges.push_back(summary.bestThresholds.at(goal));
    }
    summary.bands = probabilityBands(outOfFold, std::move(edges));
    summary.calibration = calibration(outOfFold, 1);
    return summary;
}

double bestThreshold(const ValidationSummary& validation, ThresholdGoal goal) {
    return validation.bestThresholds.at(static_cast<std::size_t>(goal));
}

std::optional<Interval> conformalInterval(const ValidationSummary& validation, double level) {
    return intervalAt(validation.intervals, level);
}

std::optional<RowInterval> rowInterval(const ValidationSummary& validation, double level) {
    const std::optional<Interval> overall = conformalInterval(validation, level);
    return overall ? std::optional(RowInterval(validation.errorProfile, level, *overall)) : std::nullopt;
}

} // namespace tabscope
