#include "engine/project/held_out_record.h"
#include "engine/project/records.h"
#include "engine/store/migration.h"
#include "engine/store/stored_parts.h"
#include "engine/store/stored_summaries.h"
#include "engine/store/stored_verdicts.h"
#include "engine/workflows/train/other_targets.h"

namespace tabscope {
namespace {

using namespace io;

Json checkJson(const Check& check) {
    return {{"seen", messageJson(check.seen)}, {"done", messageJson(check.done)}, {"undo", check.undoKey}};
}

Check readCheck(const Json& json) {
    return {readMessage(json.at("seen")), readMessage(json.at("done")), json.at("undo").get<std::string>()};
}

void putChecks(Json& json, const std::vector<Check>& checks) {
    if (!checks.empty()) {
        json["checks"] = listOf(checks, checkJson);
    }
}

std::vector<Check> checksIn(const Json& json) {
    return json.contains("checks") ? readList(json.at("checks"), readCheck) : std::vector<Check>();
}

Json storeEvaluation(ArchiveWriter& blocks, const Evaluation& evaluation) {
    const Verdict& verdict = evaluation.verdict;
    Json json{
        {"scored", store(blocks, evaluation.scored)},        {"scores", listOf(evaluation.scores, scoreJson)},
        {"coverage", orNull(evaluation.coverage)},           {"warnings", listOf(evaluation.warnings, messageJson)},
        {"outcome", outcomeKeys[verdict.outcome]},           {"rival", verdict.rival},
        {"gain", {verdict.low, verdict.gain, verdict.high}}, {"sentence", messageJson(verdict.sentence)}};
    putChecks(json, evaluation.checks);
    if (!evaluation.comparisons.empty()) {
        json["comparisons"] = listOf(evaluation.comparisons, verdictJson);
    }
    for (const BaselineScores& baseline : evaluation.baselines) {
        json["baselines"][baseline.baseline->key()] = listOf(baseline.scores, scoreJson);
        if (baseline.predicted.size() > 0) {
            json["baseline_predictions"][baseline.baseline->key()] = storeMatrix(blocks, baseline.predicted);
        }
    }
    return json;
}

Evaluation loadEvaluation(ArchiveReader& blocks, const Json& json, const TargetCoding& target) {
    Evaluation evaluation;
    evaluation.scored = loadScoredRows(blocks, json.at("scored"), target);
    evaluation.scores = readList(json.at("scores"), readScore);
    evaluation.coverage = numberOrNull(json.at("coverage"));
    evaluation.warnings = readList(json.at("warnings"), readMessage);
    evaluation.checks = checksIn(json);
    if (json.contains("comparisons")) {
        evaluation.comparisons = readComparisons(json.at("comparisons"));
    }
    for (const Learner* baseline : baselineLearners()) {
        if (const Json& all = json.at("baselines"); all.contains(baseline->key())) {
            evaluation.baselines.push_back({baseline, readList(all.at(baseline->key()), readScore)});
        }
    }
    for (BaselineScores& baseline : evaluation.baselines) {
        if (json.contains("baseline_predictions")) {
            ScoredRows scored = evaluation.scored;
            scored.predicted =
                loadMatrix<Predictions>(blocks, json.at("baseline_predictions").at(baseline.baseline->key()));
            require(scored.isSound());
            baseline.predicted = std::move(scored.predicted);
        }
    }
    const auto gain = json.at("gain").get<std::array<double, 3>>();
    evaluation.verdict = {
        named(outcomeKeys, json.at("outcome")), json.at("rival").get<std::string>(), gain[1], gain[0], gain[2],
        readMessage(json.at("sentence"))};
    return evaluation;
}

Json trialJson(const TuningTrial& trial) {
    return {{"changes", toJson(trial.changes)},
            {"state", trialStateKeys[trial.state]},
            {"errors", trial.errors},
            {"halfway_loss", trial.halfwayLoss},
            {"relative_error", orNull(trial.relativeError)},
            {"seconds", trial.seconds}};
}

TuningTrial readTrial(const Json& json) {
    TuningTrial trial;
    trial.changes = readOptions(json.at("changes"));
    trial.state = named(trialStateKeys, json.at("state"));
    json.at("errors").get_to(trial.errors);
    trial.halfwayLoss = json.at("halfway_loss");
    trial.relativeError = numberOrNull(json.at("relative_error"));
    trial.seconds = json.at("seconds");
    return trial;
}

Json storeResult(ArchiveWriter& blocks, const TrainResult& result) {
    Json header{{"training_rows", blocks.store(result.split.training)},
                {"test_rows", blocks.store(result.split.test)},
                {"validation", listOf(result.validation, scoreJson)},
                {"warnings", listOf(result.warnings, messageJson)},
                {"seconds", result.seconds},
                {"stopped", result.stopped}};
    putChecks(header, result.checks);
    if (!result.heldOut.empty()) {
        header["held_out"] = storeHeldOut(blocks, result.heldOut);
    }
    if (result.test) {
        header["test"] = storeEvaluation(blocks, *result.test);
    }
    for (const TrainResult& other : resultsOfOtherTargets(result)) {
        header["other_targets"][other.model.target().name] = storeResult(blocks, other);
    }
    return header;
}

TrainResult loadResult(ArchiveReader& blocks, const Json& header, const TrainedModel& model) {
    TrainResult result{model};
    result.split.training = loadRows(blocks, header.at("training_rows"));
    result.split.test = loadRows(blocks, header.at("test_rows"));
    result.validation = readList(header.at("validation"), readScore);
    result.warnings = readList(header.at("warnings"), readMessage);
    result.checks = checksIn(header);
    result.seconds = header.at("seconds");
    result.stopped = header.at("stopped");
    if (header.contains("held_out")) {
        result.heldOut = loadHeldOut(blocks, header.at("held_out"), model);
    }
    if (header.contains("test")) {
        result.test = loadEvaluation(blocks, header.at("test"), model.target());
    }
    for (const TrainedModel& other : model.otherTargets()) {
        result.otherTargets.push_back(loadResult(blocks, header.at("other_targets").at(other.target().name), other));
    }
    return result;
}

} // namespace

std::string resultToBytes(const TrainResult& result) {
    ArchiveWriter blocks;
    Json header = storeResult(blocks, result);
    return blocks.finish(Content::Result, std::move(header));
}

TrainResult resultFromBytes(std::string_view bytes, const std::string& source, const TrainedModel& model) {
    TrainResult result{model};
    readCurrent(bytes, Content::Result, source,
                [&](const Json& header, ArchiveReader& blocks) { result = loadResult(blocks, header, model); });
    return result;
}

std::string tuningToBytes(const Tuning& tuning) {
    return ArchiveWriter().finish(Content::Tuning, {{"subject", tuning.subject},
                                                    {"settings", trainSettingsJson(tuning.settings)},
                                                    {"trials", listOf(tuning.trials, trialJson)},
                                                    {"best", tuning.best}});
}

Tuning tuningFromBytes(std::string_view bytes, const std::string& source) {
    Tuning tuning;
    readCurrent(bytes, Content::Tuning, source, [&](const Json& header, ArchiveReader& /*blocks*/) {
        tuning.subject = header.at("subject");
        tuning.settings = readTrainSettings(header.at("settings"));
        tuning.trials = readList(header.at("trials"), readTrial);
        tuning.best = wholeNumber(header.at("best"), -1, static_cast<int>(tuning.trials.size()) - 1);
    });
    return tuning;
}

std::string checkpointToBytes(const Checkpoint& checkpoint) {
    ArchiveWriter blocks;
    const auto weightsJson = [&](const Weights& weights) {
        return Json{{"parameters", blocks.store(weights.parameters)}, {"statistics", blocks.store(weights.statistics)}};
    };
    const auto stateJson = [&](const TrainerState& state) {
        return Json{{"step", state.step},
                    {"finished", state.finished},
                    {"weights", weightsJson(state.weights)},
                    {"first_moments", blocks.store(state.moments.first)},
                    {"second_moments", blocks.store(state.moments.second)},
                    {"averaged", listOf(state.averaged, weightsJson)},
                    {"loss_sum", state.lossSum},
                    {"curve", store(blocks, state.curve)},
                    {"best", weightsJson(state.best)},
                    {"nested_losses", blocks.store(state.nested.leastLosses)},
                    {"nested_outputs", storeMatrix(blocks, state.nested.outputs)},
                    {"best_outputs", storeMatrix(blocks, state.bestOutputs)}};
    };
    Json header{{"subject", checkpoint.subject},
                {"seconds", checkpoint.seconds},
                {"members", listOf(checkpoint.members, stateJson)}};
    return blocks.finish(Content::Checkpoint, std::move(header));
}

Checkpoint checkpointFromBytes(std::string_view bytes, const std::string& source) {
    Checkpoint checkpoint;
    readCurrent(bytes, Content::Checkpoint, source, [&](const Json& header, ArchiveReader& blocks) {
        const auto readWeights = [&](const Json& json) {
            Weights weights;
            weights.parameters = blocks.load<float>(json.at("parameters"));
            weights.statistics = blocks.load<float>(json.at("statistics"));
            return weights;
        };
        checkpoint.subject = header.at("subject");
        checkpoint.seconds = header.at("seconds");
        checkpoint.members = readList(header.at("members"), [&](const Json& json) {
            TrainerState state;
            state.step = wholeNumber(json.at("step"));
            state.finished = json.at("finished");
            state.weights = readWeights(json.at("weights"));
            state.moments.first = blocks.load<float>(json.at("first_moments"));
            state.moments.second = blocks.load<float>(json.at("second_moments"));
            state.averaged = readList(json.at("averaged"), readWeights);
            state.lossSum = json.at("loss_sum");
            state.curve = loadCurve(blocks, json.at("curve"));
            state.best = readWeights(json.at("best"));
            state.bestOutputs = loadMatrix<Matrix>(blocks, json.at("best_outputs"));
            if (json.contains("nested_losses")) {
                state.nested = {blocks.load<float>(json.at("nested_losses")),
                                loadMatrix<Matrix>(blocks, json.at("nested_outputs"))};
            }
            return state;
        });
    });
    return checkpoint;
}

} // namespace tabscope
