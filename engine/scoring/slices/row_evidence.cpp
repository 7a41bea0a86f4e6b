#include "engine/scoring/slices/row_evidence.h"

#include "engine/core/pieces.h"
#include "engine/scoring/metrics.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tabscope {
namespace {

/// No one row counts for more than this, so that a few wrong labels or outliers do not make a slice.
constexpr double strongestRow = 3;

/// A way in which probabilities can be wrong: the true logits are the model's times `scale`, plus `shift` for the
/// positive class or, with more classes, for the predicted one.
struct Miscalibration {
    double scale = 1;
    double shift = 0;
};

/// From a little too confident to the wrong way round; then too high and too low.
constexpr std::array<Miscalibration, FailureEvidence::failureCount> miscalibrations{{{0.8, 0},
                                                                                     {0.65, 0},
                                                                                     {0.45, 0},
                                                                                     {0.25, 0},
                                                                                     {0, 0},
                                                                                     {-0.6, 0},
                                                                                     {1, -0.4},
                                                                                     {1, -0.8},
                                                                                     {1, -1.5},
                                                                                     {1, -3},
                                                                                     {1, 0.4},
                                                                                     {1, 0.8},
                                                                                     {1, 1.5},
                                                                                     {1, 3}}};

Eigen::ArrayXd logProbabilities(const Predictions& predicted, int index) {
    constexpr double leastProbability = 1e-12;
    return predicted.row(index).transpose().array().max(leastProbability).log();
}

Eigen::ArrayXd correctedLogs(const Eigen::ArrayXd& logs, const Miscalibration& failure) {
    Eigen::Index shifted = 1;
    if (logs.size() > 2) {
        logs.maxCoeff(&shifted);
    }
    Eigen::ArrayXd logits = failure.scale * logs;
    logits[shifted] += failure.shift;
    return logits - std::log(logits.exp().sum());
}

std::vector<FailureEvidence::Ratios> ratiosOfClasses(const ScoredRows& scored) {
    constexpr int rowsPerRun = 1024;
    std::vector<FailureEvidence::Ratios> ratios(scored.size());
    parallelRuns(scored.size(), rowsPerRun, [&](Range run) {
        for (int index = run.first; index < run.end(); ++index) {
            const Eigen::ArrayXd logs = logProbabilities(scored.predicted, index);
            const auto actual = static_cast<int>(scored.actual[index]);
            for (int failure = 0; failure < FailureEvidence::failureCount; ++failure) {
                const double ratio = correctedLogs(logs, miscalibrations[failure])[actual] - logs[actual];
                ratios[index][failure] = std::min(ratio, strongestRow);
            }
        }
    });
    return ratios;
}

/// Savage's scores: minus the logarithm of the share of rows whose loss is larger. Equal losses get the same score.
std::vector<double> savageScores(const std::vector<double>& losses) {
    std::vector<double> sorted = losses;
    std::ranges::sort(sorted);
    const auto rows = static_cast<double>(sorted.size());
    std::vector<double> scores(losses.size());
    std::ranges::transform(losses, scores.begin(), [&](double loss) {
        const auto equal = std::ranges::equal_range(sorted, loss);
        const auto larger = static_cast<double>(sorted.end() - equal.end());
        return -std::log((larger + static_cast<double>(equal.size()) / 2) / rows);
    });
    return scores;
}

/// Each way to fail favours the high ranks by another amount. A slice draws its ranks without replacement, which can
/// only lower the mean of a ratio (Hoeffding, 1963, theorem 4).
std::vector<FailureEvidence::Ratios> ratiosOfRanks(const std::vector<double>& losses) {
    const FailureEvidence::Ratios tilts = FailureEvidence::Ratios::LinSpaced(std::log(0.15), std::log(1.5)).exp();
    constexpr double highestScore = 4; // The largest 2% of the errors count alike.
    std::vector<FailureEvidence::Ratios> ratios;
    ratios.reserve(losses.size());
    FailureEvidence::Ratios sum = FailureEvidence::Ratios::Zero();
    for (const double score : savageScores(losses)) {
        sum += ratios.emplace_back(tilts * std::min(score, highestScore)).exp();
    }
    const FailureEvidence::Ratios logMean = (sum / static_cast<double>(losses.size())).log();
    for (FailureEvidence::Ratios& ratio : ratios) {
        ratio -= logMean;
    }
    return ratios;
}

} // namespace

double FailureEvidence::strength() const {
    static const double correction = std::log(failureCount);
    return sums_.head<failureCount>().maxCoeff() - correction;
}

int FailureEvidence::likeliestFailure() const {
    int failure = 0;
    sums_.head<failureCount>().maxCoeff(&failure);
    return failure;
}

std::vector<FailureEvidence> evidenceOfRows(const ScoredRows& scored, double usualLoss) {
    const std::vector<double> losses = rowLosses(scored);
    const std::vector<FailureEvidence::Ratios> ratios =
        scored.classes() > 0 ? ratiosOfClasses(scored) : ratiosOfRanks(losses);
    std::vector<FailureEvidence> evidence;
    evidence.reserve(losses.size());
    for (int index = 0; index < scored.size(); ++index) {
        evidence.emplace_back(ratios[index], scored.weight(index) * (losses[index] - usualLoss));
    }
    return evidence;
}

ScoredRows correctedFor(ScoredRows scored, int failure) {
    for (int index = 0; index < scored.size(); ++index) {
        scored.predicted.row(index) =
            correctedLogs(logProbabilities(scored.predicted, index), miscalibrations.at(failure)).exp().transpose();
    }
    return scored;
}

} // namespace tabscope
