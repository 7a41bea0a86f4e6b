#include "engine/workflows/train/training_data.h"

#include "engine/core/version.h"
#include "engine/features/target_signals.h"
#include "engine/table/fingerprint.h"
#include "engine/workflows/prepare/prepared_run.h"
#include "engine/workflows/train/column_roles.h"
#include "engine/workflows/train/cross_validation.h"
#include "engine/workflows/train/loss_choice.h"
#include "engine/workflows/train/random_streams.h"
#include "engine/workflows/train/test_overlap.h"
#include "engine/workflows/train/train_request.h"
#include "engine/workflows/train/training_rows.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

Targets encodeTargets(const TargetCoding& target, const ScoredRows& training, bool balanceClasses) {
    Targets targets{target.objective};
    for (const double value : training.actual) {
        targets.values.push_back(target.objective->encode(value));
    }
    if (training.weights.empty() && !balanceClasses) {
        return targets;
    }
    const auto groupOf = [&](int index) { return balanceClasses ? static_cast<int>(training.actual[index]) : 0; };
    std::vector<long double> totals(balanceClasses ? target.classCount() : 1);
    for (int index = 0; index < training.size(); ++index) {
        totals[groupOf(index)] += training.weight(index);
    }
    const long double rowsEach =
        training.size() / static_cast<long double>(std::ssize(totals) - std::ranges::count(totals, 0));
    for (int index = 0; index < training.size(); ++index) {
        targets.weights.push_back(static_cast<float>(training.weight(index) * rowsEach / totals[groupOf(index)]));
    }
    return targets;
}

/// Numbered as the rows of `TrainingData::inputs` are.
SplitKeys trainingKeys(const SplitKeys& keys, const TrainingData& data) {
    SplitKeys training{.kind = keys.kind};
    for (const int row : data.split.training) {
        training.strata.push_back(keys.strata[row]);
        if (!keys.keys.empty()) {
            training.keys.push_back(keys.keys[row]);
        }
    }
    return training;
}

std::vector<Fold> foldsOf(const CheckedTable& checked, const TrainingData& data, std::uint64_t seed) {
    // Learning noise costs new rows at least what it saves known ones, so below a half it never pays.
    constexpr double mostRecurring = 0.45;
    const Options& options = data.candidates.front();
    std::vector<Fold> folds =
        makeFolds(trainingKeys(checked.keys, data), allRows(data.shape.rows), options.integer("members"),
                  std::get<double>(options.at("validation_share")), randomFor(seed, Purpose::Folds));
    for (Fold& fold : folds) {
        fold.recurringShare = static_cast<float>(std::min(checked.recurringShare, mostRecurring));
    }
    return folds;
}

FeatureChoices featureChoicesOf(const SplitKeys& keys, const TrainingData& data, std::span<const int> columns,
                                std::uint64_t seed) {
    FeatureChoices choices = featureChoices(data.candidates.front());
    choices.forecasts = keys.kind == SplitKind::Time;
    if (std::ranges::any_of(columns, [&](int column) { return mayLearnFromTarget(data.table.column(column)); })) {
        choices.target = TargetSignals::of(data.truth.about(data.split.training).actual, data.target.classCount(),
                                           trainingKeys(keys, data), randomFor(seed, Purpose::Folds));
    }
    return choices;
}

void warnOfPretrainedTestRows(const TrainRequest& request, TrainingData& data) {
    if (const auto& encoder = request.pretrained; encoder && encoder->fingerprint == data.fingerprint &&
                                                  !std::ranges::includes(encoder->heldBack, data.split.test)) {
        data.warnings.push_back(
            Message::tr("The encoder was pretrained on some of the test rows, so the test scores may flatter the "
                        "model. Pretrain with the same target, split and seed as here."));
    }
}

/// The pretrained encoder's columns under its names, and the target.
Table matchEncoder(const Table& table, const TrainRequest& request, TrainingData& data) {
    TableMatch match;
    Table matched = matchTable(table, request.pretrained->preprocessor, request.settings.target, {}, match,
                               request.settings.undone);
    std::ranges::copy(match.warnings(), std::back_inserter(data.warnings));
    std::ranges::copy(match.checks(), std::back_inserter(data.checks));
    return matched;
}

TestSet readTestFile(const TrainRequest& request, const TrainingData& data) {
    const TrainSettings& settings = request.settings;
    const ReplayedTable made = preparedTestTable(request, data.preprocessor.names());
    const Table& table = made.table;
    const std::string weights = matchName(table.names(), settings.weightColumn);
    const std::string groups = settings.split.kind == SplitKind::Group ? settings.split.column : "";
    TestSet test = readTestSet(table, allRows(table.rows()), data.preprocessor, data.target, {{}, weights, groups},
                               settings.undone);
    std::ranges::copy(made.warnings, std::back_inserter(test.warnings));
    const bool isSameTable = fingerprint(table) == data.fingerprint;
    const SeenRows seen{isSameTable ? allRows(test.truth.size())
                                    : testRowsTrainedOn(data, table, test, settings.undone)};
    return withFairRows(std::move(test), data.target, seen, settings.undone);
}

} // namespace

TrainingData prepareTraining(const TrainRequest& request, RunContext& context) {
    const TrainSettings& settings = request.settings;
    const auto reached = [&](double fraction) {
        context.checkpoint();
        context.report(Message::tr("Preparing the data"), fraction);
    };
    reached(0);
    TrainingRows chosen = chooseTrainingRows(request, context);
    const CheckedTable& checked = chosen.checked;
    TrainingData data{.target = std::move(chosen.target),
                      .truth = std::move(chosen.truth),
                      .splitSettings = checked.split,
                      .split = checked.rows,
                      .fingerprint = fingerprint(request.table),
                      .warnings = checked.warnings,
                      .checks = checked.corrections.made};
    if (checked.question) {
        data.checks.push_back(checkFor(*checked.question));
    }
    const Rows& rows = data.split.training;

    reached(0.2);
    data.table = request.pretrained ? matchEncoder(checked.table, request, data) : checked.table;
    const std::vector<int> columns =
        request.pretrained ? allRows(request.pretrained->preprocessor.schema().columns) : inputColumns(checked.roles);
    data.shape = {static_cast<int>(rows.size()), static_cast<int>(columns.size()), data.target.classCount()};
    data.shape.hasRareClass = hasRareClass(data.target, data.truth.about(rows).actual, 1);
    data.candidates = candidatesFor(request, data.shape);
    if (checked.split.crossValidated) {
        holdOutEveryRow(data.candidates, settings.changes);
    }
    data.folds = foldsOf(checked, data, settings.seed);
    if (checked.split.crossValidated) {
        divideIntoParts(data);
    }
    warnOfPretrainedTestRows(request, data);

    reached(0.4);
    if (request.pretrained) {
        data.preprocessor = request.pretrained->preprocessor;
        data.inputs = data.inputsAsScored();
    } else {
        const Scaling scaling = scalingNamed(data.candidates.front().choice("scaling"));
        FittedInputs fitted = Preprocessor::fitTransform(data.table, columns, rows, scaling,
                                                         featureChoicesOf(checked.keys, data, columns, settings.seed));
        data.preprocessor = std::move(fitted.preprocessor);
        data.inputs = std::move(fitted.inputs);
    }
    data.preprocessor = data.preprocessor.withMonotone(settings.monotone);
    std::ranges::copy(data.preprocessor.warnings(), std::back_inserter(data.warnings));
    reached(0.7);
    const ScoredRows training = data.truth.about(rows);
    data.truth.objective = data.target.objective = data.target.objective->fittedTo(
        {training.actual, training.weights, settings.balanceClasses, settings.undone.contains(zeroFloorKey)});
    data.targets = encodeTargets(data.target, training, settings.balanceClasses);
    chooseLoss(request, data, context);

    reached(0.9);
    if (request.testTable) {
        data.test = readTestFile(request, data);
    } else if (!data.split.test.empty()) {
        data.test = makeTestSet(data.table, data.split.test, data.truth, data.preprocessor);
    }
    return data;
}

EnsemblePlan planOf(const TrainRequest& request, const TrainingData& data) {
    return {.kind = modelKind(request.settings.model),
            .candidates = data.candidates,
            .schema = data.preprocessor.schema(),
            .inputs = data.inputs,
            .targets = data.targets,
            .folds = data.folds,
            .seed = request.settings.seed,
            .pretrained = request.pretrained ? &request.pretrained->weights : nullptr};
}

std::string subjectOf(const TrainRequest& request, const TrainingData& data) {
    std::string digests;
    const auto add = [&](const auto& values) {
        const auto bytes = std::as_bytes(std::span(values));
        digests += fingerprint({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    };
    add(version());
    add(request.settings.model + std::to_string(request.settings.seed));
    for (const Options& options : data.candidates) {
        for (const auto& [key, value] : options.values()) {
            add(key + findOption(modelKind(request.settings.model).options, key).format(value));
        }
    }
    add(std::span(data.inputs.row(0).data(), static_cast<std::size_t>(data.inputs.rows()) * data.inputs.fields()));
    add(data.targets.values);
    if (const std::optional<RegressionLoss> loss = data.target.objective->regressionLoss()) {
        add(lossKeys[*loss]);
    }
    for (const auto& [name, direction] : request.settings.monotone) {
        add(name + directionKeys[direction]);
    }
    add(data.targets.weights);
    for (const Fold& fold : data.folds) {
        add(fold.validation);
        add(fold.parts);
    }
    if (request.pretrained) {
        for (const Weights& encoder : request.pretrained->weights.weights) {
            add(encoder.parameters);
        }
    }
    return fingerprint(digests);
}

ScoredRows outOfFoldPredictions(const TrainingData& data, std::span<const Member> members) {
    std::vector<int> counts(data.shape.rows);
    for (const Member& member : members) {
        for (const int row : member.validationRows) {
            ++counts[row];
        }
    }
    ScoredRows all = data.truth.about(data.split.training);
    all.predicted = Predictions::Zero(all.size(), data.target.objective->predictionColumns());
    for (const Member& member : members) {
        const Predictions predicted = data.target.decode(member.validationOutputs);
        if (predicted.rows() != std::ssize(member.validationRows)) {
            throw Error(Message::tr("The run's checkpoint does not fit its rows. Start the run again."));
        }
        for (int index = 0; index < std::ssize(member.validationRows); ++index) {
            const int row = member.validationRows[index];
            all.predicted.row(row) += predicted.row(index) / counts[row];
        }
    }
    all.predicted = data.target.objective->bounded(std::move(all.predicted));
    Rows heldOut = allRows(all.size());
    std::erase_if(heldOut, [&](int row) { return counts[row] == 0; });
    return all.subset(heldOut);
}

} // namespace tabscope
