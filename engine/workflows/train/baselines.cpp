#include "engine/workflows/train/baselines.h"

#include "engine/core/archive.h"
#include "engine/table/fingerprint.h"
#include "engine/workflows/train/random_streams.h"

#include <algorithm>
#include <set>

namespace tabscope {
namespace {

Rows validationRowsOf(std::span<const Fold> folds) {
    std::set<int> covered;
    for (const Fold& fold : folds) {
        covered.insert(fold.validation.begin(), fold.validation.end());
    }
    return {covered.begin(), covered.end()};
}

/// The first of the members' folds: as many as a steady score needs, or in cross-validation enough to cover all rows.
std::span<const Fold> foldsForBaselines(const TrainingData& data) {
    constexpr int rowsOverAllFolds = 10'000;
    constexpr std::size_t mostFolds = 5;
    if (data.splitSettings.kind == SplitKind::Time) {
        return std::span(data.folds).first(1); // They are all alike.
    }
    if (!data.splitSettings.crossValidated) {
        const auto wanted = std::clamp<std::size_t>(rowsOverAllFolds / data.shape.rows, 1, mostFolds);
        return std::span(data.folds).first(std::min(wanted, data.folds.size()));
    }
    std::span folds(data.folds);
    while (std::ssize(validationRowsOf(folds.first(folds.size() - 1))) == data.shape.rows) {
        folds = folds.first(folds.size() - 1);
    }
    return folds;
}

/// For each training row, the mean of the outputs from the folds that held it out.
class FoldMeans {
public:
    explicit FoldMeans(const TrainingData& data)
        : sums_(Matrix::Zero(data.shape.rows, data.target.outputs())), counts_(Vector::Zero(data.shape.rows)) {}

    void add(const Rows& rows, const Matrix& outputs) {
        sums_(rows, Eigen::all) += outputs;
        counts_(rows).array() += 1;
    }
    Matrix of(const Rows& rows) const {
        const Vector counts = counts_(rows);
        return sums_(rows, Eigen::all).array().colwise() / counts.array();
    }

private:
    Matrix sums_;
    Vector counts_;
};

std::string problemOf(const TrainingData& data) {
    const auto digest = [](const auto& values) {
        const auto bytes = std::as_bytes(std::span(values));
        return fingerprint({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    };
    io::Json objective = io::Json::object();
    data.target.objective->save(objective);
    const auto cells = static_cast<std::size_t>(data.inputs.rows()) * data.inputs.fields();
    return fingerprint(data.fingerprint + objective.dump() + digest(data.split.training) +
                       digest(std::span(data.inputs.row(0).data(), cells)) + digest(data.targets.values) +
                       digest(data.targets.weights) + (data.splitSettings.crossValidated ? "folds" : "test"));
}

} // namespace

BaselineFits::BaselineFits(const TrainingData& data, std::uint64_t seed)
    : data_(data), seed_(seed), folds_(foldsForBaselines(data)) {}

void BaselineFits::fitEach(bool simple, RunContext& context) {
    for (const Learner* learner : baselineLearners()) {
        if (learner->isSimple() != simple) {
            continue;
        }
        Learner::Fit fit = learner->fit({data_.preprocessor, data_.inputs, data_.targets, folds_},
                                        randomFor(seed_, Purpose::Baselines), context);
        if (fit.fitted) {
            entries_.push_back({{learner, fit.validation.loss, fit.validation.metric}, std::move(fit)});
        }
    }
}

std::vector<BaselineMark> BaselineFits::marks() const {
    std::vector<BaselineMark> marks(entries_.size());
    std::ranges::transform(entries_, marks.begin(), &Entry::mark);
    return marks;
}

HeldOut BaselineFits::heldOut(std::span<const Member> members, const ScoredRows& outOfFold) const {
    const Rows rows = validationRowsOf(folds_);
    Rows places;
    for (const int row : rows) {
        const auto found = std::ranges::lower_bound(outOfFold.rows, data_.split.training[row]);
        places.push_back(static_cast<int>(found - outOfFold.rows.begin()));
    }
    HeldOut held{.problem = problemOf(data_), .scored = outOfFold.subset(places)};
    held.units = numberGroups(data_.truth.groups, held.scored.rows);

    FoldMeans network(data_);
    for (const Member& member : members) {
        network.add(member.validationRows, member.validationOutputs);
    }
    held.network = network.of(rows);
    for (const Entry& entry : entries_) {
        FoldMeans own(data_);
        for (std::size_t fold = 0; fold < folds_.size(); ++fold) {
            own.add(folds_[fold].validation, entry.fit.heldOut[fold]);
        }
        held.baselines[entry.mark.baseline->key()] = own.of(rows);
    }
    return held;
}

std::vector<Baseline> BaselineFits::baselines(const HeldOut& heldOut) const {
    std::vector<Baseline> baselines;
    for (const Entry& entry : entries_) {
        const ScoredRows scored = heldOut.scoredBy(heldOut.baselines.at(entry.mark.baseline->key()));
        Baseline& baseline = baselines.emplace_back(Baseline{entry.mark, entry.fit.fitted, scored.objective});
        if (scored.objective->hasThreshold()) {
            baseline.thresholds = RuleThresholds::of(scored);
        }
        if (data_.splitSettings.crossValidated) {
            baseline.crossValidation =
                summariseValidation(scored, baseline.thresholds.value_or(RuleThresholds()).usual);
        }
    }
    return baselines;
}

} // namespace tabscope
