#include "engine/features/target_signals.h"

#include "engine/features/learned_levels.h"
#include "engine/table/checks/outcomes.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tabscope {
namespace {

Matrix classSignals(std::span<const double> actual, int classes) {
    constexpr int mostSignals = 12;
    std::vector<int> sizes(classes);
    for (const double label : actual) {
        ++sizes[static_cast<int>(label)];
    }
    std::vector<int> largest = allRows(classes);
    std::ranges::stable_sort(largest, std::greater(), [&](int label) { return sizes[label]; });
    Matrix signals(std::ssize(actual), classes == 2 ? 1 : std::min(classes, mostSignals));
    for (int signal = 0; signal < signals.cols(); ++signal) {
        std::ranges::transform(actual, signals.col(signal).begin(),
                               [&](double label) { return label == largest[signal] ? 1.0F : 0.0F; });
    }
    return signals;
}

/// Ranks, so that one huge amount does not decide what its level or its words stand for.
Matrix rankSignal(std::span<const double> actual) {
    const std::vector<double> ranks = ranksOf(actual);
    return Eigen::Map<const Eigen::VectorXd>(ranks.data(), std::ssize(ranks)).cast<float>();
}

/// Whole periods, since rows that are close in time tell each other's targets in a way that no later row can use.
std::vector<int> foldsByTime(std::vector<double> times) {
    std::ranges::replace_if(times, [](double time) { return std::isnan(time); }, std::numeric_limits<double>::lowest());
    const std::vector<double> ranks = ranksOf(times);
    std::vector<int> folds(times.size());
    std::ranges::transform(ranks, folds.begin(), [](double rank) {
        return std::min(static_cast<int>(rank * TargetSignals::foldCount), TargetSignals::foldCount - 1);
    });
    return folds;
}

std::vector<int> foldsAtRandom(const SplitKeys& keys, int rows, Random random) {
    std::vector<int> folds(rows);
    int number = 0;
    for (const Fold& fold : makeFolds(keys, allRows(rows), TargetSignals::foldCount, 0, random)) {
        for (const int row : fold.validation) {
            folds[row] = number;
        }
        ++number;
    }
    return folds;
}

} // namespace

std::shared_ptr<const TargetSignals> TargetSignals::of(std::span<const double> actual, int classes,
                                                       const SplitKeys& keys, Random random) {
    Matrix values = classes > 0 ? classSignals(actual, classes) : rankSignal(actual);
    values.rowwise() -= values.colwise().mean().eval();
    const auto rows = static_cast<int>(actual.size());
    return std::make_shared<TargetSignals>(
        std::move(values), keys.kind == SplitKind::Time ? foldsByTime(keys.keys) : foldsAtRandom(keys, rows, random));
}

bool mayLearnFromTarget(const Column& column) {
    return column.type() == ColumnType::Text ||
           (column.type() == ColumnType::Category && column.levelCount() >= fewestLevelsToScore);
}

} // namespace tabscope
