#include "engine/core/run_context.h"
#include "engine/features/preprocessor.h"
#include "engine/learners/fold_sample.h"
#include "engine/learners/trees/booster.h"
#include "engine/learners/trees/boosting_plan.h"
#include "engine/learners/trees/loss_slopes.h"
#include "engine/objectives/objective.h"
#include "engine/training/nested_outputs.h"

#include <algorithm>
#include <limits>

namespace tabscope {
namespace {

Rows atMost(Rows rows, int count, Random random) {
    if (std::ssize(rows) > count) {
        random.shuffle(rows);
        rows.resize(count);
        std::ranges::sort(rows);
    }
    return rows;
}

/// A forest as it grows from the constant guess, on a fold's training rows. The arguments must outlive it.
class GrowingForest {
public:
    GrowingForest(const FoldData& data, const Fold& fold, const FieldBins& bins, const BoostingSettings& settings)
        : data_(data),
          rows_(fold.training),
          start_(data.targets.objective->constantOutputs(data.targets, rows_)),
          booster_(bins, data.inputs, fold, settings),
          slopes_(data.targets, rows_) {}

    void addRound() {
        slopes_.measureAt(trainingOutputs());
        booster_.boost(slopes_.gradients(), slopes_.curvatures());
    }

    Matrix trainingOutputs() const { return booster_.trainingOutputs().rowwise() + start_.transpose(); }
    Matrix validationOutputs() const { return booster_.validationOutputs().rowwise() + start_.transpose(); }

    Forest after(int rounds) const {
        Forest forest(start_, booster_.trees(rounds), data_.preprocessor.schema());
        forest.clearSmallLeaves(data_.inputs, rows_, fewestRowsSharing);
        return forest;
    }

private:
    const FoldData& data_;
    RowSpan rows_;
    Vector start_;
    Booster booster_;
    LossSlopes slopes_;
};

/// Boosts on each fold until validation stops gaining.
class TreeFitting {
public:
    TreeFitting(const FoldData& data, Random random, RunContext& context)
        : data_(data),
          random_(random),
          context_(context),
          plan_(planBoosting(data)),
          bins_(data.preprocessor.schema(), data.inputs,
                atMost(allRowsOf(data.folds.front()), plan_.mostRows, random)) {}

    Learner::Fit run() {
        for (const Fold& fold : data_.folds) {
            boostFold(fold);
        }
        if (gainsByRefitting()) {
            refitOnAllRows();
        }
        // Trees that were cut short would make the network look better than it is.
        if (!context_.stopRequested()) {
            fit_.fitted = Forest::mean(forests_, data_.preprocessor.schema());
        }
        return std::move(fit_);
    }

private:
    BoostingSettings nextSettings() {
        BoostingSettings settings = plan_.settings;
        settings.seed = random_.below(std::numeric_limits<int>::max() / 2);
        return settings;
    }

    bool mayGoOn() const {
        context_.checkpoint();
        return !context_.stopRequested();
    }

    void boostFold(const Fold& fold) {
        // A table that is cross-validated is too small to be sampled, so the parts still fit.
        const Fold sampled{atMost(fold.training, plan_.mostRows, random_),
                           atMost(fold.validation, std::max(plan_.mostRows, fewestRowsSampled), random_), fold.parts,
                           fold.recurringShare};
        GrowingForest growing(data_, sampled, bins_, nextSettings());
        NestedOutputs nested;
        int bestRound = 1;
        float bestLoss = std::numeric_limits<float>::infinity();
        for (int round = 1; round <= std::min(plan_.mostRounds, bestRound + plan_.patience); ++round) {
            if (!mayGoOn()) {
                return;
            }
            growing.addRound();
            const Matrix outputs = growing.validationOutputs();
            const float trainingLoss =
                fold.recurringShare > 0 ? validate(data_.targets, sampled.training, growing.trainingOutputs()).loss : 0;
            nested.observe(data_.targets, sampled, outputs, trainingLoss);
            const float loss =
                fold.expectedLoss(validate(data_.targets, sampled.validation, outputs).loss, trainingLoss);
            if (loss < bestLoss) {
                bestLoss = loss;
                bestRound = round;
            }
        }
        mostRoundsKept_ = std::max(mostRoundsKept_, bestRound);
        const Matrix outputs = forests_.emplace_back(growing.after(bestRound)).outputs(data_.inputs, fold.validation);
        const Validation own = validate(data_.targets, fold.validation, outputs);
        fit_.validation.loss += own.loss / static_cast<float>(data_.folds.size());
        fit_.validation.metric += own.metric / static_cast<float>(data_.folds.size());
        fit_.heldOut.push_back(fold.parts.empty() ? outputs : nested.outputs);
    }

    /// The mean over many folds has learned from all rows already. With few, stopping early must have left the time.
    bool gainsByRefitting() const {
        const bool isSampled = std::ssize(data_.folds.front().training) > plan_.mostRows;
        return data_.folds.size() <= 2 && !isSampled && 2 * mostRoundsKept_ <= plan_.mostRounds;
    }

    void refitOnAllRows() {
        const Fold& first = data_.folds.front();
        const Fold all{allRowsOf(first), first.validation};
        GrowingForest growing(data_, all, bins_, nextSettings());
        for (int round = 0; round < mostRoundsKept_; ++round) {
            if (!mayGoOn()) {
                return;
            }
            growing.addRound();
        }
        forests_.clear();
        forests_.push_back(growing.after(mostRoundsKept_));
    }

    const FoldData& data_;
    Random random_;
    RunContext& context_;
    BoostingPlan plan_;
    FieldBins bins_;
    std::vector<Forest> forests_;
    int mostRoundsKept_ = 1;
    Learner::Fit fit_;
};

class TreeLearner final : public Learner {
public:
    std::string key() const override { return "xgboost"; }
    Message name(Task /*task*/) const override { return Message::verbatim("XGBoost"); }
    Message nameInSentence(Task task) const override { return name(task); }
    bool isSimple() const override { return false; }

    Fit fit(const FoldData& data, Random random, RunContext& context) const override {
        return TreeFitting(data, random, context).run();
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
