#include "app/cli/console.h"
#include "app/cli/results.h"
#include "engine/scoring/classification.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace tabscope::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

Json orNull(std::optional<double> value) {
    return value ? Json(*value) : Json();
}

/// Whole numbers are written without a point.
Json plain(double number) {
    return number == std::floor(number) && std::abs(number) < 1e15 ? Json(static_cast<std::int64_t>(number))
                                                                   : Json(number);
}

Json toJson(const Scores& scores) {
    Json json = Json::object();
    for (const Score& score : scores) {
        json[metricKeys[score.metric]] = orNull(score.value);
    }
    return json;
}

Json toJson(const Options& options) {
    Json json = Json::object();
    for (const auto& [key, value] : options.values()) {
        const double* number = std::get_if<double>(&value);
        json[key] = number != nullptr ? plain(*number) : Json(std::get<std::string>(value));
    }
    return json;
}

Json toJson(const Verdict& verdict) {
    const bool hasInterval = verdict.outcome != Verdict::Outcome::TooFewRows;
    return {{"outcome", outcomeKeys[verdict.outcome]},
            {"baseline", verdict.rival},
            {"gain", verdict.gain},
            {"interval", hasInterval ? Json{verdict.low, verdict.high} : Json()},
            {"sentence", verdict.sentence.text()}};
}

Json toJson(const Curve& curve) {
    if (curve.best < 0) {
        return Json::object();
    }
    const CurvePoint& best = curve.points[curve.best];
    return {
        {"best_step", best.step}, {"last_step", curve.points.back().step}, {"validation_loss", best.validationLoss}};
}

void addWarnings(Json& json, const std::vector<Message>& warnings) {
    Json& list = json.emplace("warnings", Json::array()).first.value();
    for (const Message& warning : warnings) {
        list.push_back(warning.text());
    }
}

/// Each check is also a line among the warnings, so that a script that reads only those misses nothing.
void addChecks(Json& json, const std::vector<Check>& checks) {
    json.emplace("checks", Json::array());
    for (const Check& check : checks) {
        json["checks"].push_back({{"seen", check.seen.text()}, {"done", check.done.text()}, {"undo", check.undoKey}});
        json["warnings"].push_back(checkText(check));
    }
}

Json describe(const TrainedModel& model) {
    const TargetCoding& target = model.target();
    Json json{{"model", model.key()}, {"task", taskKeys[target.task()]}, {"target", target.name}};
    for (const Ingredient& ingredient : model.parts().ingredients) {
        json["network"] = model.kind().key;
        json["ingredients"].push_back(
            {{"model", ingredient.key}, {"share", std::round(100 * ingredient.share) / 100.0}});
    }
    if (target.classCount() > 0) {
        json["classes"] = target.classes;
    }
    if (const std::optional<RegressionLoss> loss = target.objective->regressionLoss()) {
        json["loss"] = lossKeys[*loss];
    }
    for (const LossTrial& trial : target.lossTrials) {
        json["loss_trials"][lossKeys[trial.loss]] = trial.rmse;
    }
    for (const auto& [name, direction] : model.preprocessor().monotone()) {
        json["monotone"][name] = directionKeys[direction];
    }
    if (target.objective->hasThreshold()) {
        json["positive"] = target.classes.back();
        json["threshold"] = model.threshold();
    }
    return json;
}

void addEvaluation(Json& json, const TrainedModel& model, const Evaluation& evaluation) {
    json["metrics"] = toJson(evaluation.scores);
    for (const Score& score : evaluation.scores) {
        if (!score.value) {
            json["undefined"][metricKeys[score.metric]] = score.whyUndefined.text();
        }
    }
    for (const BaselineScores& baseline : evaluation.baselines) {
        json["baselines"][baseline.baseline->key()] = toJson(baseline.scores);
        if (model.target().objective->hasThreshold()) {
            json["baseline_thresholds"][baseline.baseline->key()] = model.thresholdOf(*baseline.baseline);
        }
    }
    json["verdict"] = toJson(evaluation.verdict);
    for (const Verdict& comparison : evaluation.comparisons) {
        json["verdicts"][comparison.rival] = toJson(comparison);
    }
    if (evaluation.scored.classes() > 0) {
        const Eigen::MatrixXd confusion = confusionMatrix(evaluation.scored, model.threshold());
        for (int actual = 0; actual < confusion.rows(); ++actual) {
            for (int predicted = 0; predicted < confusion.cols(); ++predicted) {
                json["confusion"][actual][predicted] = plain(confusion(actual, predicted));
            }
        }
    }
    if (const auto interval = conformalInterval(model.validation())) {
        json["prediction_interval"] = {{"level", defaultIntervalLevel},
                                       {"below", interval->below},
                                       {"above", interval->above},
                                       {"coverage", orNull(evaluation.coverage)}};
    }
    if (const auto interval = rowInterval(model.validation())) {
        json["prediction_interval"]["follows_row"] = interval->followsRow();
        json["prediction_interval"]["coverage_by_fifth"] = coverageByFifth(evaluation.scored, *interval);
    }
    addChecks(json, evaluation.checks);
    addWarnings(json, evaluation.warnings);
}

const char* rowsOfMetrics(const TrainResult& result) {
    if (result.model.isCrossValidated()) {
        return "cross_validation";
    }
    return result.test ? "test" : "validation";
}

Json toJson(const Alternatives& alternatives) {
    const Alternative* best = alternatives.recommended();
    Json json{{"rows", alternatives.heldOut.scored.size()},
              {"errors", {{"network", alternatives.networkError}}},
              {"best", best != nullptr ? best->key : "network"}};
    for (const Alternative& alternative : alternatives.list) {
        json["errors"][alternative.key] = alternative.error;
    }
    return json;
}

Json toJson(const TrainResult& result) {
    const ModelParts& parts = result.model.parts();
    Json json = describe(result.model);
    json["preset"] = parts.preset;
    json["pretrained"] = parts.provenance.pretrained;
    json["seed"] = parts.seed;
    json["fingerprint"] = parts.provenance.fingerprint;
    json["columns"] = parts.preprocessor.names();
    json["split"] = splitKeys[parts.provenance.split.kind];
    if (parts.provenance.split.kind != SplitKind::Stratified) {
        json["split_by"] = parts.provenance.split.column;
    }
    json["rows"] = result.split.training.size() + result.split.test.size();
    json["training_rows"] = result.split.training.size();
    json["test_rows"] = result.test && !result.model.isCrossValidated() ? result.test->scored.size() : 0;
    json["seconds"] = result.seconds;
    json["stopped"] = result.stopped;
    addChecks(json, result.checks);
    addWarnings(json, result.warnings);
    json["validation"] = toJson(result.validation);
    json["metrics_on"] = rowsOfMetrics(result);
    if (result.test) {
        addEvaluation(json, result.model, *result.test);
    } else {
        json["metrics"] = toJson(result.validation);
    }
    json["options"] = toJson(parts.members.front().options);
    for (const Member& member : parts.members) {
        Json described = toJson(member.curve);
        if (member.options != parts.members.front().options) {
            described["options"] = toJson(member.options);
        }
        json["members"].push_back(std::move(described));
    }
    for (const TrainResult& other : result.otherTargets) {
        json["other_targets"].push_back(toJson(other));
    }
    return json;
}

Json toJson(const TrainedModel& model, const Evaluation& evaluation) {
    Json json = describe(model);
    json["rows"] = evaluation.scored.size();
    addEvaluation(json, model, evaluation);
    return json;
}

} // namespace

std::string evaluationJson(const TrainedModel& model, const Evaluation& evaluation,
                           std::span<const TargetEvaluation> others) {
    Json json = toJson(model, evaluation);
    for (const TargetEvaluation& other : others) {
        json["other_targets"].push_back(toJson(other.model, other.evaluation));
    }
    return text(json);
}

std::string trainingJson(const TrainResult& result, const Alternatives& alternatives) {
    Json json = toJson(result);
    json["alternatives"] = toJson(alternatives);
    return text(json);
}

std::string pretrainingJson(const PretrainedEncoder& encoder) {
    Json json{{"model", encoder.kind},
              {"rows", encoder.rows},
              {"rows_held_back", encoder.heldBack.size()},
              {"columns", encoder.preprocessor.names()}};
    json.update(toJson(encoder.weights.curves.front()));
    json["encoders"] = encoder.weights.weights.size();
    json["options"] = toJson(encoder.weights.options);
    addWarnings(json, encoder.warnings);
    return text(json);
}

std::string tuningJson(const Tuning& tuning, const TrainResult* result) {
    Json json{{"seconds", tuning.seconds()},
              {"best_trial", tuning.best >= 0 ? Json(tuning.best + 1) : Json()},
              {"best_options", toJson(tuning.bestChanges())},
              {"trials", Json::array()}};
    for (const TuningTrial& trial : tuning.trials) {
        json["trials"].push_back({{"state", trialStateKeys[trial.state]},
                                  {"options", toJson(trial.changes)},
                                  {"errors", trial.errors},
                                  {"relative_error", orNull(trial.relativeError)},
                                  {"seconds", trial.seconds}});
    }
    if (result != nullptr) {
        json["run"] = toJson(*result);
    }
    return text(json);
}

} // namespace tabscope::cli
