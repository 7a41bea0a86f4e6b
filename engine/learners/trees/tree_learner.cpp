#include "engine/core/run_context.h"
#include "engine/features/preprocessor.h"
#include "engine/learners/fold_sample.h"
#include "engine/learners/trees/booster.h"
#include "engine/learners/trees/loss_slopes.h"
#include "engine/objectives/objective.h"
#include "engine/training/nested_outputs.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tabscope {
namespace {

/// A fold with no more rows than this is never sampled.
constexpr int fewestRowsSampled = 5000;

/// How much boosting a fold gets. It is counted in operations, never by the clock, so a seed gives the same trees.
struct BoostingPlan {
    int mostRows = 0; ///< Of a fold's training rows.
    int mostRounds = 0;
    int patience = 0;
    BoostingSettings settings;
};

int depthFor(double rows) {
    if (rows < 1500) {
        return 4;
    }
    return rows < 10'000 ? 6 : 8;
}

/// The work grows with the root of the rows, as the networks' does. Where that allows few rounds, each takes a longer
/// step, and only a table that is too large even for that is sampled.
BoostingPlan planBoosting(const FoldData& data) {
    constexpr double fewestRounds = 40;
    const Objective& objective = *data.targets.objective;
    const auto rows = static_cast<double>(data.folds.front().training.size());
    const double outputs = objective.outputs();
    // A row costs a tree about as much as 16 fields do, and its gradients take one loss for each output.
    const double workPerRow = outputs * (data.inputs.fields() + 16 + outputs);
    const double work =
        1.5e6 * std::sqrt(std::max<double>(rows, fewestRowsSampled) * outputs) / static_cast<double>(data.folds.size());

    BoostingPlan plan;
    plan.mostRows =
        static_cast<int>(std::min(rows, std::max<double>(work / workPerRow / fewestRounds, fewestRowsSampled)));
    const double rounds = std::clamp(work / workPerRow / plan.mostRows, fewestRounds, 1000.0);
    const double learningRate = std::clamp(30 / rounds, 0.1, 0.5);
    plan.mostRounds = static_cast<int>(rounds);
    plan.patience = static_cast<int>(std::max(2 / learningRate, 10.0));
    plan.settings = {.outputs = objective.outputs(),
                     .depth = depthFor(rows),
                     .learningRate = static_cast<float>(learningRate),
                     .rowShare = rows < 10'000 ? 0.8F : 1,
                     .fieldShare = 0.8F,
                     .rowCurvature = objective.curvature()};
    return plan;
}

Rows atMost(Rows rows, int count, Random random) {
    if (std::ssize(rows) > count) {
        random.shuffle(rows);
        rows.resize(count);
        std::ranges::sort(rows);
    }
    return rows;
}

/// Boosts until validation stops gaining, and keeps the best round.
Forest boostFold(const FoldData& data, const Fold& fold, const FieldBins& bins, const BoostingPlan& plan,
                 NestedOutputs& nested, RunContext& context) {
    const Vector start = data.targets.objective->constantOutputs(data.targets, fold.training);
    Booster booster(bins, data.inputs, fold, plan.settings);
    LossSlopes slopes(data.targets, fold.training);
    int bestRound = 1;
    float bestLoss = std::numeric_limits<float>::infinity();
    for (int round = 1; round <= std::min(plan.mostRounds, bestRound + plan.patience); ++round) {
        context.checkpoint();
        slopes.measureAt(booster.trainingOutputs().rowwise() + start.transpose());
        booster.boost(slopes.gradients(), slopes.curvatures());
        const Matrix outputs = booster.validationOutputs().rowwise() + start.transpose();
        nested.observe(data.targets, fold, outputs);
        if (const float loss = validate(data.targets, fold.validation, outputs).loss; loss < bestLoss) {
            bestLoss = loss;
            bestRound = round;
        }
        if (context.stopRequested()) {
            break;
        }
    }
    Forest forest(start, booster.trees(bestRound), data.preprocessor.schema());
    forest.clearSmallLeaves(data.inputs, fold.training, fewestRowsSharing);
    return forest;
}

/// The mean of a booster on each fold.
class TreeLearner final : public Learner {
public:
    std::string key() const override { return "xgboost"; }
    Message name(Task /*task*/) const override { return Message::verbatim("XGBoost"); }
    Message nameInSentence(Task task) const override { return name(task); }
    bool isSimple() const override { return false; }

    Fit fit(const FoldData& data, Random random, RunContext& context) const override {
        const InputSchema& schema = data.preprocessor.schema();
        BoostingPlan plan = planBoosting(data);
        const FieldBins bins(schema, data.inputs, atMost(allRowsOf(data.folds.front()), plan.mostRows, random));
        const auto folds = static_cast<float>(data.folds.size());
        std::vector<Forest> forests;
        Fit fit;
        for (const Fold& fold : data.folds) {
            plan.settings.seed = random.below(std::numeric_limits<int>::max() / 2);
            // A table that is cross-validated is too small to be sampled, so the parts still fit.
            const Fold sampled{atMost(fold.training, plan.mostRows, random),
                               atMost(fold.validation, std::max(plan.mostRows, fewestRowsSampled), random), fold.parts};
            NestedOutputs nested;
            const Forest& forest = forests.emplace_back(boostFold(data, sampled, bins, plan, nested, context));
            // Trees that were cut short would make the network look better than it is.
            if (context.stopRequested()) {
                return {};
            }
            const Matrix outputs = forest.outputs(data.inputs, fold.validation);
            const Validation own = validate(data.targets, fold.validation, outputs);
            fit.validation.loss += own.loss / folds;
            fit.validation.metric += own.metric / folds;
            fit.heldOut.push_back(fold.parts.empty() ? outputs : nested.outputs);
        }
        fit.fitted = Forest::mean(forests, schema);
        return fit;
    }

    std::shared_ptr<const FittedLearner> load(io::ArchiveReader& blocks, const io::Json& json,
                                              const Preprocessor& preprocessor, int outputs) const override {
        return Forest::load(blocks, json, preprocessor.schema(), outputs);
    }
};

} // namespace

const Learner& treeLearner() {
    static const TreeLearner learner;
    return learner;
}

} // namespace tabscope
