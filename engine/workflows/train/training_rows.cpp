#include "engine/workflows/train/training_rows.h"

#include "engine/workflows/train/column_uses.h"
#include "engine/workflows/train/target_checks.h"
#include "engine/workflows/train/train_request.h"

#include <algorithm>

namespace tabscope {
namespace {

Rows amongUsable(RowSpan rows, RowSpan usable) {
    Rows kept;
    std::ranges::set_intersection(rows, usable, std::back_inserter(kept));
    return kept;
}

void requireSomethingToLearn(const TrainingRows& chosen) {
    constexpr int leastRowsLeft = 5;
    const Rows& training = chosen.checked.rows.training;
    if (std::ssize(training) < leastRowsLeft) {
        throw Error(Message::tr("Too few rows are left for training: it needs at least %1, and there are %2. Hold "
                                "back a smaller share for testing, or add rows.")
                        .with(leastRowsLeft, training.size()));
    }
    const std::vector<double>& actual = chosen.truth.actual;
    if (std::ranges::all_of(training, [&](int row) { return actual[row] == actual[training.front()]; })) {
        throw Error(Message::tr("All training rows have the same value of “%1”, so there is nothing to learn. Split "
                                "the rows in another way.")
                        .with(chosen.target.name));
    }
}

} // namespace

TrainingRows chooseTrainingRows(const TrainRequest& request, RunContext& context) {
    const TrainSettings& settings = request.settings;
    // A target that cannot serve is the first thing to say, before any fault of the other columns.
    TargetCoding target = describeTarget(request.table, settings);
    checkRequest(request, target);
    TrainingRows chosen{checkForTraining(request, context), std::move(target)};
    CheckedTable& checked = chosen.checked;
    const Column& cleaned = checked.table.column(settings.target);
    chosen.truth = {chosen.target.objective, chosen.target.read(checked.table),
                    rowWeights(checked.table, settings.weightColumn)};
    if (checked.keys.kind == SplitKind::Group) {
        chosen.truth.groups = checked.keys.keys;
    }

    // A check has already reported the cells that it made into gaps.
    const Column& given = request.table.column(settings.target);
    Rows rows = allRows(given.rows());
    std::erase_if(rows, [&](int row) { return cleaned.text(row).empty() && !given.isGap(row); });
    const Rows usable = chosen.truth.usable(rows, chosen.target, checked.warnings);
    checked.rows = {amongUsable(checked.rows.training, usable), amongUsable(checked.rows.test, usable)};
    requireSomethingToLearn(chosen);
    checkClasses(cleaned, chosen.target, chosen.truth.actual, checked.rows, settings, checked.corrections);
    return chosen;
}

} // namespace tabscope
