#include "engine/workflows/train/training_data.h"

#include "engine/core/version.h"
#include "engine/table/fingerprint.h"
#include "engine/workflows/train/column_uses.h"
#include "engine/workflows/train/random_streams.h"
#include "engine/workflows/train/train_request.h"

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

/// Fills in the truth and the split, and returns the split's keys.
SplitKeys chooseRows(const TrainRequest& request, TrainingData& data) {
    constexpr int leastRowsLeft = 5;
    TrainSettings settings = request.settings;
    if (request.testTable) {
        settings.split.testShare = 0;
    }
    auto [keys, split] = splitTable(request.table, settings);
    data.truth = {data.target.objective, data.target.read(request.table),
                  rowWeights(request.table, settings.weightColumn)};
    if (keys.kind == SplitKind::Group) {
        data.truth.groups = keys.keys;
    }
    const Rows usable = data.truth.usable(allRows(request.table.rows()), data.target, data.warnings);
    std::ranges::set_intersection(split.training, usable, std::back_inserter(data.split.training));
    std::ranges::set_intersection(split.test, usable, std::back_inserter(data.split.test));
    if (std::ssize(data.split.training) < leastRowsLeft) {
        throw Error(Message::tr("Too few rows are left for training: it needs at least %1, and there are %2. Hold "
                                "back a smaller share for testing, or add rows.")
                        .with(leastRowsLeft, data.split.training.size()));
    }
    const auto actual = [&](int row) { return data.truth.actual[row]; };
    const auto [lowest, highest] = std::ranges::minmax(data.split.training, {}, actual);
    if (actual(lowest) == actual(highest)) {
        throw Error(Message::tr("All training rows have the same value of “%1”, so there is nothing to learn. Split "
                                "the rows in another way.")
                        .with(data.target.name));
    }
    return keys;
}

/// Numbered as the rows of `TrainingData::inputs` are.
std::vector<Fold> foldsOf(const SplitKeys& keys, const TrainingData& data, std::uint64_t seed) {
    SplitKeys training{.kind = keys.kind};
    for (const int row : data.split.training) {
        training.strata.push_back(keys.strata[row]);
        if (!keys.keys.empty()) {
            training.keys.push_back(keys.keys[row]);
        }
    }
    const Options& options = data.candidates.front();
    return makeFolds(training, allRows(data.shape.rows), options.integer("members"),
                     std::get<double>(options.at("validation_share")), randomFor(seed, Purpose::Folds));
}

void warnOfSeenTestRows(const TrainRequest& request, TrainingData& data) {
    if (const auto& encoder = request.pretrained; encoder && encoder->fingerprint == data.fingerprint &&
                                                  !std::ranges::includes(encoder->heldBack, data.split.test)) {
        data.warnings.push_back(
            Message::tr("The encoder was pretrained on some of the test rows, so the test scores may flatter the "
                        "model. Pretrain with the same target, split and seed as here."));
    }
    if (request.testTable && fingerprint(*request.testTable) == data.fingerprint) {
        data.warnings.push_back(
            Message::tr("The test table is the same as the training table, so the test scores flatter the model."));
    }
}

} // namespace

TrainingData prepareTraining(const TrainRequest& request, RunContext& context) {
    const TrainSettings& settings = request.settings;
    const auto reached = [&](double fraction) {
        context.checkpoint();
        context.report(Message::tr("Preparing the data"), fraction);
    };
    reached(0);
    TrainingData data{.target = describeTarget(request.table, settings), .fingerprint = fingerprint(request.table)};
    checkRequest(request, data.target);
    const SplitKeys keys = chooseRows(request, data);
    const Rows& rows = data.split.training;

    reached(0.2);
    const Table table = request.pretrained ? matchEncoder(request, data.warnings) : request.table;
    const std::vector<int> columns = request.pretrained ? allRows(request.pretrained->preprocessor.schema().columns)
                                                        : inputColumns(table, settings, data.warnings);
    data.shape = {static_cast<int>(rows.size()), static_cast<int>(columns.size()), data.target.classCount()};
    data.candidates = candidatesFor(request, data.shape);
    data.folds = foldsOf(keys, data, settings.seed);
    for (const Leak& leak : findLeaks(table, table.indexOf(data.target.name), columns, rows)) {
        data.warnings.push_back(leak.warning);
    }
    warnOfSeenTestRows(request, data);

    reached(0.4);
    const Scaling scaling = scalingNamed(data.candidates.front().choice("scaling"));
    data.preprocessor =
        request.pretrained ? request.pretrained->preprocessor : Preprocessor::fit(table, columns, rows, scaling);
    reached(0.7);
    data.inputs = data.preprocessor.transform(table, rows);
    const ScoredRows training = data.truth.about(rows);
    data.target.objective = data.target.objective->fittedTo(training.actual);
    data.targets = encodeTargets(data.target, training, settings.balanceClasses);

    reached(0.9);
    if (const auto& other = request.testTable) {
        const std::string weights = other->find(settings.weightColumn) ? settings.weightColumn : "";
        const std::string groups = keys.kind == SplitKind::Group ? settings.split.column : "";
        data.test = readTestSet(*other, allRows(other->rows()), data.preprocessor, data.target, {{}, weights, groups});
    } else if (!data.split.test.empty()) {
        data.test = makeTestSet(table, data.split.test, data.truth, data.preprocessor);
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
    add(data.targets.weights);
    for (const Fold& fold : data.folds) {
        add(fold.validation);
    }
    if (request.pretrained) {
        add(request.pretrained->weights.weights.parameters);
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
