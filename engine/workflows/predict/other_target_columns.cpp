#include "engine/workflows/predict/other_target_columns.h"

namespace tabscope {
namespace {

ExtraColumns columnsOfTarget(const TrainedModel& model) {
    const auto prepare = [model](const ScoredBlock& block, RunContext&) {
        Predictions predictions = model.predict(model.preprocessor().transform(block.table, block.rows));
        return [model, predictions = std::move(predictions)](int row, TableWriter& writer) {
            writePredictionCells(model, predictions, row, writer);
        };
    };
    return {predictionHeaders(model.target(), model.target().name + '_'), prepare};
}

} // namespace

std::vector<std::string> predictionHeaders(const TargetCoding& target, const std::string& prefix) {
    std::vector<std::string> headers{prefix + "prediction"};
    const std::string probability = prefix + "probability_";
    for (const std::string& label : target.classes) {
        headers.push_back(probability + label);
    }
    return headers;
}

void writePredictionCells(const TrainedModel& model, const Predictions& predictions, int row, TableWriter& writer) {
    if (model.target().classes.empty()) {
        writer.number(predictions(row, 0));
        return;
    }
    writer.text(model.target().predictedLabel(predictions, row, model.threshold()));
    for (const double probability : predictions.row(row)) {
        writer.number(static_cast<float>(probability));
    }
}

PredictSettings withOtherTargetColumns(PredictSettings settings, const TrainedModel& model) {
    std::ranges::transform(model.otherTargets(), std::inserter(settings.extras, settings.extras.begin()),
                           columnsOfTarget);
    return settings;
}

} // namespace tabscope
