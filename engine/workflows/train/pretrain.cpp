#include "engine/workflows/train/pretrain.h"

#include "engine/table/fingerprint.h"
#include "engine/workflows/train/checked_table.h"
#include "engine/workflows/train/column_roles.h"
#include "engine/workflows/train/column_uses.h"
#include "engine/workflows/train/random_streams.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// The test rows, and the rows without a target that would give them away: those of their groups, or of their time.
Rows rowsToHoldBack(const PretrainRequest& request, const CheckedTable& checked) {
    if (request.settings.target.empty()) {
        if (request.onlyRowsWithoutTarget) {
            throw UsageError(Message::tr("To use only the rows that have no target, choose the target."));
        }
        return {};
    }
    const SplitKeys& keys = checked.keys;
    const Split& split = checked.rows;
    std::vector<double> testKeys;
    for (const int row : split.test) {
        if (!keys.keys.empty() && !std::isnan(keys.keys[row])) {
            testKeys.push_back(keys.keys[row]);
        }
    }
    std::ranges::sort(testKeys);

    Rows held;
    for (int row = 0; row < request.table.rows(); ++row) {
        const bool hasKey = !testKeys.empty() && !std::isnan(keys.keys[row]);
        const bool akin =
            hasKey && (keys.kind == SplitKind::Time ? keys.keys[row] >= testKeys.front()
                                                    : std::ranges::binary_search(testKeys, keys.keys[row]));
        if (akin || std::ranges::binary_search(split.test, row) ||
            (request.onlyRowsWithoutTarget && keys.strata[row] >= 0)) {
            held.push_back(row);
        }
    }
    return held;
}

Fold validationFold(int rows, std::uint64_t seed) {
    constexpr double usualShare = 0.1;
    constexpr double mostRows = 5000;
    const SplitKeys keys{.strata = std::vector<int>(rows)};
    return makeFolds(keys, allRows(rows), 1, std::min(usualShare, mostRows / rows), randomFor(seed, Purpose::Folds))
        .front();
}

} // namespace

PretrainedEncoder pretrain(const PretrainRequest& request, RunContext& context, const TrainingObserver& observer) {
    const TrainSettings& settings = request.settings;
    const ModelKind& kind = modelKind(settings.model);
    if (kind.buildPretrainer == nullptr) {
        throw UsageError(Message::tr("%1 cannot be pretrained.").with(kind.name));
    }
    context.report(Message::tr("Preparing the data"), 0);
    const CheckedTable checked = checkForTraining({request.table, settings}, context);
    PretrainedEncoder encoder{
        .kind = kind.key, .fingerprint = fingerprint(request.table), .heldBack = rowsToHoldBack(request, checked)};
    encoder.warnings = checked.warnings;
    for (const Check& check : checked.corrections.made) {
        encoder.warnings.push_back(check.sentences());
    }
    Rows rows;
    std::ranges::set_difference(allRows(request.table.rows()), encoder.heldBack, std::back_inserter(rows));
    encoder.rows = static_cast<int>(rows.size());
    if (encoder.rows < leastTrainingRows) {
        throw Error(Message::tr("Too few rows are left for pretraining: it needs at least %1, and there are %2.")
                        .with(leastTrainingRows, encoder.rows));
    }

    const std::vector<int> columns = inputColumns(checked.roles);
    const TableShape shape{.rows = encoder.rows, .columns = static_cast<int>(columns.size()), .hasTarget = false};
    const Options options = kind.candidates(settings.preset, shape, settings.changes).front();
    context.checkpoint();
    encoder.preprocessor = Preprocessor::fit(request.table, columns, rows, scalingNamed(options.choice("scaling")),
                                             featureChoices(options));
    context.checkpoint();
    const Inputs inputs = encoder.preprocessor.transform(request.table, rows);
    // Restoring cells is slow to overfit, and a longer run gives a better start. Several encoders share that time.
    const double multiple = kind.preset(settings.preset).pretrainingLength / options.integer("members");
    const Options length = {{"epochs", std::ceil(std::max(multiple, 1.0) * options.integer("epochs"))}};
    encoder.weights =
        pretrainEncoder(kind, settings.preset, length.with(settings.changes), encoder.preprocessor.schema(), inputs,
                        validationFold(encoder.rows, settings.seed), settings.seed, context, observer);
    return encoder;
}

} // namespace tabscope
