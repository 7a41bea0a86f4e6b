#include "engine/features/pair_choice.h"

#include "engine/core/even_sample.h"
#include "engine/core/parallel.h"
#include "engine/features/pair_effects.h"

#include <Eigen/QR>
#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

struct CategoryInput {
    const Column* cells = nullptr;
    LearnedLevels levels;
};

struct PairCandidate {
    const CategoryInput* first = nullptr;
    const CategoryInput* second = nullptr;
    double evidence = 0;
};

/// Those with the most levels, in that order. Their number bounds the work on a wide table.
std::vector<CategoryInput> largestCategories(const Table& table, std::span<const int> columns, RowSpan rows) {
    constexpr std::size_t mostCategories = 12;
    std::vector<CategoryInput> categories;
    for (const int place : columns) {
        if (const Column& cells = table.column(place); cells.type() == ColumnType::Category) {
            categories.push_back({&cells, LearnedLevels::of(cells, rows)});
            std::ranges::stable_sort(categories, std::greater(),
                                     [](const CategoryInput& each) { return each.levels.seenCount(); });
            categories.resize(std::min(categories.size(), mostCategories));
        }
    }
    return categories;
}

/// For each row, what the pair's effect and the signal have in common beyond the effects of the two columns.
Eigen::ArrayXd agreementOn(int signal, const PairEffects& effects, const TargetSignals& signals) {
    const auto partOf = [&](const Matrix& all) -> Eigen::ArrayXd { return all.col(signal).cast<double>(); };
    const Eigen::ArrayXd sum = partOf(effects.first) + partOf(effects.second);
    // Ranks and probabilities bend a sum of effects, which is no effect of the pair.
    Eigen::MatrixXd apart(sum.size(), 5);
    apart << Eigen::VectorXd::Ones(sum.size()), partOf(effects.first), sum, sum.square(), sum.cube();
    const Eigen::ColPivHouseholderQR<Eigen::MatrixXd> regression(apart.transpose() * apart);
    const auto unexplained = [&](const Eigen::VectorXd& values) -> Eigen::ArrayXd {
        return values - apart * regression.solve(apart.transpose() * values);
    };
    return unexplained(partOf(effects.together)) * unexplained(partOf(signals.values));
}

/// How clearly the pairs' effects predict the rows that they were not fitted on, in standard errors.
double evidenceFor(const PairedLevels& paired, const TargetSignals& signals) {
    if (paired.numbers().count() == 1) {
        return 0;
    }
    const PairEffects effects = paired.effectsOutOfFold(signals);
    Eigen::ArrayXd agreement = Eigen::ArrayXd::Zero(signals.values.rows());
    for (int signal = 0; signal < signals.values.cols(); ++signal) {
        agreement += agreementOn(signal, effects, signals);
    }
    // Two rows of a pair each predict the other, which doubles the variance.
    const double standardError = std::sqrt(2 * agreement.square().sum());
    constexpr double roundingError = 1e-3;
    return agreement.sum() / (standardError + roundingError);
}

/// The strongest first.
std::vector<PairCandidate> candidatesAmong(std::span<const CategoryInput> categories, const TargetSignals& signals) {
    std::vector<PairCandidate> candidates;
    for (auto first = categories.begin(); first != categories.end(); ++first) {
        for (auto second = first + 1; first->levels.areMany() && second != categories.end(); ++second) {
            candidates.push_back({&*first, &*second});
        }
    }
    parallelFor(static_cast<int>(candidates.size()), [&](int index) {
        PairCandidate& candidate = candidates[index];
        candidate.evidence = evidenceFor({candidate.first->levels, candidate.second->levels}, signals);
    });
    std::ranges::stable_sort(candidates, std::greater(), &PairCandidate::evidence);
    return candidates;
}

/// Both columns of a pair get its frequency and its means, which cost time in every step and memory in every row.
Eigen::Index affordablePairs(const TargetSignals& signals) {
    constexpr Eigen::Index mostFields = 144;
    constexpr Eigen::Index mostCells = 20'000'000;
    return std::min(mostFields, mostCells / signals.values.rows()) / (2 * (1 + signals.values.cols()));
}

} // namespace

std::vector<ColumnPair> pairsWorthScoring(const Table& table, std::span<const int> columns, RowSpan rows,
                                          const TargetSignals& signals) {
    constexpr int mostRows = 50'000;
    // Each signal is one more field to overfit, so it must bring evidence of its own.
    const double leastEvidence = 3 * std::sqrt(signals.values.cols());
    Rows sampledRows;
    const Rows sample = evenSample(allRows(static_cast<int>(rows.size())), mostRows);
    TargetSignals sampled{signals.values(sample, Eigen::all)};
    for (const int place : sample) {
        sampledRows.push_back(rows[place]);
        sampled.folds.push_back(signals.folds[place]);
    }
    const std::vector<CategoryInput> categories = largestCategories(table, columns, sampledRows);
    std::vector<ColumnPair> pairs;
    for (const auto& [first, second, evidence] : candidatesAmong(categories, sampled)) {
        if (evidence >= leastEvidence && std::ssize(pairs) < affordablePairs(signals)) {
            pairs.emplace_back(first->cells, second->cells);
        }
    }
    return pairs;
}

} // namespace tabscope
