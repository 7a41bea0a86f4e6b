#include "engine/workflows/train/cross_validation.h"

#include <algorithm>

namespace tabscope {
namespace {

/// With fewer folds, each member would learn from too few of the rows.
constexpr int fewestFolds = 5;

bool foldsCoverAllRows(const Options& options) {
    const double share = std::get<double>(options.at("validation_share"));
    return share == 0 || share * options.integer("members") >= 1;
}

/// The user's choices stand, and a preset with a single network keeps it.
Options withCoveringFolds(Options options, const Options& userChanges) {
    if (!userChanges.contains("members") && options.integer("members") > 1) {
        options.set("members", std::max<double>(options.integer("members"), fewestFolds));
    }
    if (!userChanges.contains("validation_share") && !foldsCoverAllRows(options)) {
        options.set("validation_share", 0.0);
    }
    return options;
}

} // namespace

bool canCrossValidate(const TrainRequest& request, SplitKind kind, int labelledRows) {
    const TrainSettings& settings = request.settings;
    if (request.testTable || kind != SplitKind::Stratified || labelledRows >= fewestRowsForTestSplit) {
        return false;
    }
    const ModelKind& model = modelKind(settings.model);
    const Options preset = model.preset(settings.preset).changes({std::max(labelledRows, 1), 1}).front();
    const Options options =
        withCoveringFolds(fallbackOptions(model.options).with(preset).with(settings.changes), settings.changes);
    return options.integer("members") >= fewestFolds && foldsCoverAllRows(options);
}

void holdOutEveryRow(std::span<Options> candidates, const Options& userChanges) {
    for (Options& options : candidates) {
        options = withCoveringFolds(options, userChanges);
    }
}

void divideIntoParts(TrainingData& data) {
    for (Fold& fold : data.folds) {
        Rows tableRows(fold.validation.size());
        std::ranges::transform(fold.validation, tableRows.begin(), [&](int row) { return data.split.training[row]; });
        for (const int group : numberGroups(data.truth.groups, tableRows)) {
            fold.parts.push_back(group % partsOfFold);
        }
    }
}

Message describeCrossValidation(int rows) {
    return Message::tr(
               "Measured by cross-validation on all %1 rows, each predicted by a fit that did not learn from it. "
               "The saved model has learned from all of them.")
        .with(rows);
}

} // namespace tabscope
