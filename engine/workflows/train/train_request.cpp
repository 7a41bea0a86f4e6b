#include "engine/workflows/train/train_request.h"

#include "engine/models/shared_options.h"
#include "engine/training/estimates.h"
#include "engine/workflows/train/column_roles.h"
#include "engine/workflows/train/column_uses.h"
#include "engine/workflows/train/cross_validation.h"
#include "engine/workflows/train/monotone_columns.h"
#include "engine/workflows/train/other_targets.h"

#include <algorithm>
#include <cmath>

namespace tabscope {

void checkRequest(const TrainRequest& request, const TargetCoding& target) {
    const TrainSettings& settings = request.settings;
    if (settings.balanceClasses && target.classes.empty()) {
        throw UsageError(Message::tr("Classes cannot be balanced in regression, which has none."));
    }
    if (settings.loss && !target.objective->regressionLoss() && settings.alsoTargets.empty()) {
        throw UsageError(Message::tr("The loss “%1” is for regression, but “%2” is treated as classes. If it is a "
                                     "quantity, set the task to regression.")
                             .with(lossKeys[*settings.loss], target.name));
    }
    if (!settings.positive.empty() && !target.objective->hasThreshold()) {
        throw UsageError(Message::tr("A positive class needs a target with two classes."));
    }
    settings.stakes.checkFor(*target.objective);
    checkMonotoneColumns(request, target);
    if (settings.weightColumn == settings.target) {
        throw UsageError(Message::tr("The target cannot also be the column of weights."));
    }
    if (!request.pretrained) {
        return;
    }
    if (request.pretrained->kind != settings.model) {
        throw UsageError(Message::tr("The pretrained encoder is for %1, so %2 cannot start from it.")
                             .with(modelKind(request.pretrained->kind).name, modelKind(settings.model).name));
    }
    const std::vector<ColumnRole> roles = columnRoles(request.table, settings, suggestRoles(request.table));
    for (const std::string& name : request.pretrained->preprocessor.names()) {
        // A column that this table alone would set aside, such as a constant one, does the encoder no harm.
        const std::optional<int> column = request.table.find(name);
        const bool isRuledOut = column && roles[*column].role != Role::Input && roles[*column].reason.empty();
        if (isRuledOut || name == settings.weightColumn) {
            throw Error(
                Message::tr("The pretrained encoder reads the column “%1”, which is not an input here. Pretrain "
                            "again without that column.")
                    .with(name));
        }
    }
}

std::vector<Options> candidatesFor(const TrainRequest& request, const TableShape& shape) {
    const TrainSettings& settings = request.settings;
    const ModelKind& kind = modelKind(settings.model);
    Options changes = settings.changes;
    if (request.pretrained) {
        const Options& fixed = request.pretrained->weights.options;
        for (const std::string& key : kind.encoderOptions) {
            if (changes.contains(key) && changes.at(key) != fixed.at(key)) {
                throw UsageError(
                    Message::tr("The encoder was pretrained with %1 set to %2. Keep that value, or pretrain again.")
                        .with(key, findOption(kind.options, key).format(fixed.at(key))));
            }
            changes.set(key, fixed.at(key));
        }
        changes.set("scaling", fixed.at("scaling"));
    }
    std::vector<Options> candidates = kind.candidates(settings.preset, shape, changes);
    if (request.pretrained && kind.preset(settings.preset).fineTunesGently) {
        // At the full rates, a few labels overwrite the encoder, and its encodings first.
        const double enough = std::clamp((shape.rows - 2000) / 8000.0, 0.0, 1.0);
        for (Options& options : candidates) {
            for (const auto& [key, share] : {std::pair{"learning_rate", (1 + enough) / 2}, {"encoding_rate", enough}}) {
                if (!changes.contains(key)) {
                    options.set(key, rounded(share * options.real(key)));
                }
            }
        }
    }
    return candidates;
}

std::vector<Options> candidatesWithoutEncoder(const TrainRequest& request, const TableShape& shape,
                                              const Options& pretrained) {
    if (!request.pretrained) {
        return {};
    }
    Options changes = request.settings.changes;
    for (const char* key : {"members", "validation_share", "scaling"}) {
        changes.set(key, pretrained.at(key));
    }
    return modelKind(request.settings.model).candidates(request.settings.preset, shape, changes);
}

bool hasRareClass(const TargetCoding& target, std::span<const double> actual, double trainingShare) {
    constexpr int enoughRows = 500;
    const auto rarer = std::min(std::ranges::count(actual, 0.0), std::ranges::count(actual, 1.0));
    return target.classCount() == 2 && trainingShare * static_cast<double>(rarer) < enoughRows;
}

TrainPreview previewTraining(const TrainRequest& request) {
    const TrainSettings& settings = request.settings;
    const ModelKind& kind = modelKind(settings.model);
    const TargetCoding target = describeTarget(request.table, settings);
    checkRequest(request, target);
    checkOtherTargets(request);
    const std::vector<ColumnRole> roles = columnRoles(request.table, settings, suggestRoles(request.table));
    if (!request.pretrained) {
        requireInputs(request.table, settings, roles);
    }
    const int columns = request.pretrained ? request.pretrained->preprocessor.schema().columns
                                           : static_cast<int>(inputColumns(roles).size());
    const int labelled = request.table.rows() - request.table.column(target.name).summary().gaps;
    const bool isCrossValidated = !settings.split.testShare && canCrossValidate(request, settings.split.kind, labelled);
    const double share = request.testTable || isCrossValidated ? 0 : settings.split.testShare.value_or(usualTestShare);
    const int held = static_cast<int>(std::lround(labelled * share));

    TrainPreview preview{target.task(), {std::max(labelled - held, 1), columns, target.classCount()}};
    preview.shape.hasRareClass =
        target.classCount() == 2 && hasRareClass(target, target.read(request.table), 1 - share);
    preview.candidates = candidatesFor(request, preview.shape);
    if (isCrossValidated) {
        holdOutEveryRow(preview.candidates, settings.changes);
    }
    std::vector<Options> trained = candidatesWithoutEncoder(request, preview.shape, preview.candidates.front());
    trained.insert(trained.end(), preview.candidates.begin(), preview.candidates.end());
    const auto targets = static_cast<double>(1 + settings.alsoTargets.size());
    preview.seconds = targets * estimateSeconds(kind, trained, preview.shape);
    return preview;
}

} // namespace tabscope
