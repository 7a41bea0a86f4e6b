#include "app/cli/training_flags.h"

#include "app/cli/console.h"
#include "app/cli/interrupts.h"
#include "app/cli/objective_flags.h"
#include "app/cli/stakes_flags.h"
#include "engine/core/atomic_file.h"
#include "engine/core/number_text.h"
#include "engine/store/model_file.h"
#include "engine/table/fingerprint.h"
#include "engine/workflows/evaluate/test_file.h"
#include "engine/workflows/prepare/prepared_run.h"

#include <algorithm>
#include <cmath>

namespace tabscope::cli {
namespace {

constexpr double shareNotGiven = -1;

} // namespace

void TrainingFlags::addTo(Flags& flags, bool supervised) {
    const auto give = [this](Role role) {
        return [this, role](const std::string& name) { settings_.roles[name] = role; };
    };
    flags.section("Columns");
    if (supervised) {
        flags.text("--target", "COLUMN", settings_.target, "The column to predict").required();
        flags.choice("--task", taskKeys, settings_.task, "Default: detected from the target's values");
        addObjectiveFlags(flags, settings_);
    } else {
        flags.text("--target", "COLUMN", settings_.target,
                   "Leave out this column, and the rows that `train` will test on");
    }
    flags.repeated("--ignore", "COLUMN", give(Role::Ignored), "Leave a column out");
    flags.repeated("--use", "COLUMN", give(Role::Input), "Use a column that would be set aside");
    if (supervised) {
        flags.text("--positive", "CLASS", settings_.positive,
                   "The positive class, if there are two (default: the yes of a yes/no pair, or else the rarer one)");
        flags.text("--weights", "COLUMN", settings_.weightColumn, "Each row's weight in the loss and the scores");
        flags.toggle("--balance-classes", settings_.balanceClasses, "Give each class the same weight in the loss");
    }
    steps_.addTo(flags);
    addSplitFlags(flags, supervised);
    addModelFlags(flags);
    if (supervised) {
        flags.text("--pretrained", "FILE", pretrainedPath_, "Start from an encoder that `pretrain` saved");
        addStakesFlags(flags, settings_.stakes);
    }
    table_.addTo(flags);
}

void TrainingFlags::addSplitFlags(Flags& flags, bool supervised) {
    constexpr double largestShare = 0.999;
    SplitSettings& split = settings_.split;
    const auto splitBy = [&split](SplitKind kind) {
        return [&split, kind](const std::string& column) { split = {kind, column, split.testShare}; };
    };
    flags.section("Split");
    flags.number(
        "--test-share", "FRACTION", split.testShare.emplace(shareNotGiven), 0, largestShare,
        "The share of rows to hold back for testing (default: 0.2; under 3,000 rows, cross-validation in place "
        "of a test)");
    if (supervised) {
        flags.text("--test", "TABLE", test_.path, "Test on this table, and hold back no rows");
        flags.text("--test-table", "NAME", test_.table, "If that is a database, its table to test on");
        flags.text("--test-query", "SQL", test_.query, "Or the query for the rows to test on");
    }
    const Flag byGroup = flags.once("--split-by-group", "COLUMN", splitBy(SplitKind::Group),
                                    "Never split rows that share a value in this column");
    flags.once("--split-by-time", "COLUMN", splitBy(SplitKind::Time), "Test and validate on the latest rows")
        .excludes(byGroup);
}

void TrainingFlags::addModelFlags(Flags& flags) {
    std::vector<std::string> models;
    for (const ModelKind& kind : modelKinds()) {
        models.push_back(kind.key);
    }
    flags.section("Model");
    flags.choice(
        "--model", models, [this](const std::string& key) { settings_.model = key; }, "Default: " + settings_.model);
    flags.choice(
        "--preset", presetKeys(), [this](const std::string& key) { settings_.preset = key; },
        "Default: " + settings_.preset);
    flags.repeated(
        "--set", "KEY=VALUE", [this](const std::string& change) { changes_.push_back(change); },
        "Change an option; `tabscope-cli options` lists them");
    flags.integer("--seed", settings_.seed, "The same seed gives the same split and model");
}

TrainRequest TrainingFlags::read(RunContext& context) {
    TrainRequest request{.settings = settings_};
    if (settings_.split.testShare == shareNotGiven) {
        request.settings.split.testShare.reset();
    }
    request.settings.undone = table_.undone;
    request.settings.changes = parseOptions(modelKind(settings_.model).options, changes_);
    if (!pretrainedPath_.empty()) {
        request.pretrained = std::make_shared<PretrainedEncoder>(loadEncoder(pretrainedPath_));
    }
    source_ = table_.source();
    const LoadedTable loaded = readTable(source_, table_.settings, context);
    table_.checkTypes(loaded.table);
    warn(loaded.checks());
    warn(loaded.warnings());
    readingChecks_ = loaded.checks();
    request.table = asRead_ = loaded.table;
    if (!test_.path.empty()) {
        test_.settings = testFileSettings(table_.settings);
        testSource_ = test_.source();
        const LoadedTable test = test_.read(testSource_, context);
        std::ranges::copy(test.checks(), std::back_inserter(readingChecks_));
        request.testTable = test.table;
    }
    return withPrepared(std::move(request), steps_.apply(asRead_, context));
}

Recipe TrainingFlags::recipe(const TrainRequest& request) const {
    Recipe recipe{.table = {source_, table_.settings, fingerprint(asRead_)},
                  .settings = request.settings,
                  .pretrained = request.pretrained,
                  .pretrainedPath = pretrainedPath_};
    if (request.testTable) {
        recipe.testTable = {testSource_, test_.settings, fingerprint(*request.testTable)};
    }
    return recipe;
}

void TrainingFlags::checkOutput(const std::string& path) const {
    if (path.empty() || path == "-") {
        throw UsageError(Message::tr("Give the name of a file to save to, not “%1”.").with(path));
    }
    for (const std::string& input : {table_.path, test_.path, pretrainedPath_}) {
        if (!input.empty()) {
            refuseToOverwrite(path, input);
        }
    }
    steps_.refuseAsOutput(path);
    // Opening and closing a pipe would end it for its reader.
    if (std::error_code ignored; !std::filesystem::is_fifo(path, ignored)) {
        const AtomicFile probe(path);
    }
}

void followTraining(const TrainingSnapshot& snapshot) {
    Interrupts::stopFirst();
    double sum = 0;
    int count = 0;
    for (const Curve& curve : snapshot.curves) {
        if (curve.best >= 0) {
            sum += curve.points[curve.best].validationLoss;
            ++count;
        }
    }
    if (count > 0) {
        setProgressDetail(Message::tr("validation loss %1, up to %2 s left")
                              .with(roundedText(sum / count), std::ceil(snapshot.secondsLeft))
                              .text());
    }
}

} // namespace tabscope::cli
