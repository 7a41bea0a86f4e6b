#include "engine/learners/fold_sample.h"

#include "engine/objectives/objective.h"

#include <algorithm>

namespace tabscope {

FoldSample::FoldSample(const FoldData& data, Random random)
    : rows_(data.folds.front().training), targets_{data.targets.objective}, folds_(data.folds) {
    constexpr int productsPerPass = 4'000'000;
    const int productsPerRow = (2 * data.inputs.fields() + 1) * targets_.objective->outputs();
    const int mostRows = std::clamp(productsPerPass / productsPerRow, 2'000, 20'000);

    std::ranges::copy(data.folds.front().validation, std::back_inserter(rows_));
    random.shuffle(rows_);
    rows_.resize(std::min<std::size_t>(rows_.size(), mostRows));
    for (const int row : rows_) {
        targets_.values.push_back(data.targets.values[row]);
        targets_.weights.push_back(data.targets.weight(row));
    }
}

Targets FoldSample::targetsOf(RowSpan part) const {
    Targets targets = targets_;
    Eigen::Map<Vector> weights(targets.weights.data(), std::ssize(rows_));
    for (int index = 0; index < weights.size(); ++index) {
        weights(index) = std::ranges::binary_search(part, rows_[index]) ? weights(index) : 0;
    }
    if (const float total = weights.sum(); total > 0) {
        weights /= total;
    }
    return targets;
}

Validation FoldSample::validateFolds(FunctionRef<Matrix(int fold)> outputsFor) const {
    const Rows all = allRows(static_cast<int>(rows_.size()));
    const auto count = static_cast<float>(folds_.size());
    Validation mean;
    for (int fold = 0; fold < std::ssize(folds_); ++fold) {
        const Validation own = validate(targetsOf(folds_[fold].validation), all, outputsFor(fold));
        mean.loss += own.loss / count;
        mean.metric += own.metric / count;
    }
    return mean;
}

Rows allRowsOf(const Fold& fold) {
    Rows all;
    std::ranges::merge(fold.training, fold.validation, std::back_inserter(all));
    return all;
}

} // namespace tabscope
