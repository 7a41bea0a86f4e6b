#include "engine/workflows/train/other_targets.h"

#include "engine/workflows/prepare/target_lineage.h"
#include "engine/workflows/train/column_roles.h"
#include "engine/workflows/train/column_uses.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

bool hasOverTwoNumbers(const Column& column) {
    const ColumnSummary& summary = column.summary();
    const auto isBetween = [&](double number) { return number > summary.min && number < summary.max; };
    return column.type() == ColumnType::Number && std::ranges::any_of(column.numbers(), isBetween);
}

/// The settings of a run that predicts `target` alone, and reads none of the targets.
TrainSettings settingsForTarget(const TrainRequest& request, const std::string& target) {
    const TrainSettings& all = request.settings;
    TrainSettings own = all;
    own.target = target;
    own.alsoTargets.clear();
    own.roles[all.target] = Role::Ignored;
    for (const std::string& name : all.alsoTargets) {
        own.roles[name] = Role::Ignored;
    }
    for (const std::string& name : request.table.names()) {
        if (!whyItLeaksTarget(name, all).empty() && whyItLeaksTarget(name, own).empty()) {
            own.roles.try_emplace(name, Role::Ignored);
        }
    }
    own.roles.erase(target);
    if (target != all.target) {
        // Whoever calls one count a quantity means the others too, but not a column of yes and no.
        const bool isQuantity = all.task == Task::Regression && hasOverTwoNumbers(request.table.column(target));
        own.task = isQuantity ? all.task : std::nullopt;
        own.positive.clear();
        own.monotone.clear();
        own.stakes = {};
        own.balanceClasses = false;
    }
    if (describeTarget(request.table, own).task() != Task::Regression) {
        own.loss.reset();
    }
    return own;
}

/// A column that gives the first target away was filled in too late for the others as well.
void readOnlyInputsOf(const TrainedModel& first, TrainRequest& request) {
    const std::vector<std::string> inputs = first.preprocessor().names();
    for (const std::string& name : request.table.names()) {
        if (name != request.settings.target && std::ranges::count(inputs, name) == 0) {
            request.settings.roles[name] = Role::Ignored;
        }
    }
}

/// Shows the runs of all targets to an observer as one, with the first target's curves.
class JointProgress {
public:
    JointProgress(const TrainObserver& observer, std::size_t targets)
        : observer_(observer), targets_(static_cast<double>(targets)) {}

    /// `earlier` is the number of targets that are done.
    TrainingObserver forTarget(std::size_t earlier) {
        return [this, done = static_cast<double>(earlier)](const TrainingSnapshot& own) {
            if (done == 0) {
                joint_.curves = own.curves;
            }
            secondsEach_ = own.fraction < 1 ? own.secondsLeft / (1 - own.fraction) : secondsEach_;
            joint_.fraction = (done + own.fraction) / targets_;
            joint_.secondsLeft = own.secondsLeft + (targets_ - done - 1) * secondsEach_;
            if (observer_.onProgress) {
                observer_.onProgress(joint_);
            }
        };
    }

private:
    const TrainObserver& observer_;
    double targets_;
    double secondsEach_ = 0;
    TrainingSnapshot joint_;
};

/// What the run of a further target found, and the first target's run has not already said.
std::vector<Message> newsAbout(const TrainResult& other, const TrainResult& first) {
    std::vector<Message> news;
    const auto add = [&](const Message& sentence) {
        news.push_back(Message::tr("For the target “%1”: %2").with(other.model.target().name, sentence));
    };
    for (const Check& check : other.checks) {
        if (std::ranges::count(first.checks, check) == 0) {
            add(check.sentences());
        }
    }
    for (const Message& warning : other.warnings) {
        if (std::ranges::count(first.warnings, warning) == 0) {
            add(warning);
        }
    }
    return news;
}

} // namespace

void checkOtherTargets(const TrainRequest& request) {
    const TrainSettings& settings = request.settings;
    if (settings.alsoTargets.empty()) {
        return;
    }
    bool isLossUsed = settingsForTarget(request, settings.target).loss.has_value();
    for (const std::string& name : settings.alsoTargets) {
        request.table.indexOf(name);
        if (name == settings.target || std::ranges::count(settings.alsoTargets, name) > 1) {
            throw UsageError(Message::tr("The column “%1” is named as a target twice. Name it once.").with(name));
        }
        const bool splitsRows = settings.split.kind != SplitKind::Stratified && name == settings.split.column;
        if (name == settings.weightColumn || splitsRows) {
            throw UsageError(
                Message::tr("The column “%1” weights or splits the rows, so it cannot also be a target.").with(name));
        }
        isLossUsed = settingsForTarget(request, name).loss.has_value() || isLossUsed;
    }
    requireInputsApartFromTargets(request.table, settings,
                                  columnRoles(request.table, settings, suggestRoles(request.table)));
    if (settings.loss && !isLossUsed) {
        throw UsageError(Message::tr("The loss “%1” is for regression, but all targets are treated as classes. If they "
                                     "are quantities, set the task to regression.")
                             .with(lossKeys[*settings.loss]));
    }
}

TrainResult trainSeveralTargets(const TrainRequest& request, RunContext& context, const TrainObserver& observer,
                                const Checkpoints& checkpoints) {
    checkOtherTargets(request);
    JointProgress progress(observer, 1 + request.settings.alsoTargets.size());
    TrainRequest own = request;
    own.settings = settingsForTarget(request, request.settings.target);
    TrainObserver ofFirst = observer;
    ofFirst.onProgress = progress.forTarget(0);
    TrainResult result = train(own, context, ofFirst, checkpoints);

    const auto warn = [&](const Message& warning) {
        result.warnings.push_back(warning);
        if (observer.onWarning) {
            observer.onWarning(warning);
        }
    };
    std::vector<TrainedModel> models;
    for (const std::string& name : request.settings.alsoTargets) {
        if (context.stopRequested()) {
            warn(Message::tr("Training was stopped before it reached “%1”, so the model does not predict it.")
                     .with(name));
            continue;
        }
        own.settings = settingsForTarget(request, name);
        readOnlyInputsOf(result.model, own);
        TrainResult other = train(own, context, {.onProgress = progress.forTarget(1 + models.size())});
        std::ranges::for_each(newsAbout(other, result), warn);
        result.seconds += other.seconds;
        models.push_back(other.model);
        result.otherTargets.push_back(std::move(other));
    }
    result.stopped = context.stopRequested();
    result.model = result.model.withOtherTargets(std::move(models));
    return result;
}

std::vector<TrainResult> resultsOfOtherTargets(const TrainResult& result) {
    std::vector<TrainResult> results = result.otherTargets;
    for (const TrainedModel& model : result.model.otherTargets().subspan(results.size())) {
        results.push_back({.model = model, .validation = model.validation().scoresAt(model.threshold())});
    }
    return results;
}

} // namespace tabscope
