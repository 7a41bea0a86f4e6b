#include "engine/learners/trained_model.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

void require(bool condition) {
    if (!condition) {
        throw Error(Message::tr("The parts of the model do not fit together."));
    }
}

void checkOtherTargets(const ModelParts& parts) {
    const std::vector<std::string> inputs = parts.preprocessor.names();
    const auto isInput = [&](const std::string& name) { return std::ranges::count(inputs, name) > 0; };
    for (const TrainedModel& other : parts.otherTargets) {
        require(other.otherTargets().empty() && std::ranges::all_of(other.preprocessor().names(), isInput));
    }
}

void checkParts(const ModelParts& parts) {
    const InputSchema& schema = parts.preprocessor.schema();
    require(!parts.members.empty() && schema.columns > 0);
    require(!parts.baselines.empty() && parts.baselines.front().mark.baseline == &constantLearner());
    checkOtherTargets(parts);
    require(parts.background.rows() > 0 && parts.background.fields() == std::ssize(schema.fields));
    require(std::ranges::all_of(parts.provenance.trainedRows.fields,
                                [&](int field) { return field >= 0 && field < std::ssize(schema.fields); }));
}

const Baseline& findBaseline(const ModelParts& parts, const Learner& learner) {
    const auto found =
        std::ranges::find(parts.baselines, &learner, [](const Baseline& each) { return each.mark.baseline; });
    require(found != parts.baselines.end());
    return *found;
}

/// An ensemble's members, ready to predict.
struct Networks {
    std::vector<std::unique_ptr<const Model>> models;
    std::vector<std::unique_ptr<const Predictor>> predictors; ///< After the models, which must outlive them.
    double operationsPerRow = 0;
};

Networks buildNetworks(const std::string& kind, std::span<const Member> members, const ModelParts& parts) {
    Networks networks;
    for (const Member& member : members) {
        const Model& built = *networks.models.emplace_back(
            modelKind(kind).build(member.options, parts.preprocessor.schema(), parts.target.outputs()));
        require(std::ssize(member.weights.parameters) == built.layout().parameterCount() &&
                std::ssize(member.weights.statistics) == built.layout().statisticCount());
        networks.predictors.push_back(built.predictor(member.weights));
        networks.operationsPerRow += built.operationsPerRow();
    }
    return networks;
}

} // namespace

std::vector<BaselineMark> ModelParts::baselineMarks() const {
    std::vector<BaselineMark> marks(baselines.size());
    std::ranges::transform(baselines, marks.begin(), &Baseline::mark);
    return marks;
}

struct TrainedModel::Shared {
    ModelParts parts;
    const ModelKind* kind = nullptr;
    Networks own;
    std::vector<Networks> borrowed; ///< From other runs, for a blend.
    Mixture mixture;
    double operationsPerRow = 0;

    void mix(const Ingredient& ingredient);
};

void TrainedModel::Shared::mix(const Ingredient& ingredient) {
    require(ingredient.share > 0 && ingredient.share <= 1);
    if (const Learner* learner = findLearner(ingredient.key)) {
        const FittedLearner& fitted = *findBaseline(parts, *learner).fitted;
        mixture.add(fitted, ingredient.share);
        operationsPerRow += fitted.operationsPerRow();
        return;
    }
    require(!ingredient.members.empty() || ingredient.key == parts.kind);
    const Networks& networks = ingredient.members.empty()
                                   ? own
                                   : borrowed.emplace_back(buildNetworks(ingredient.key, ingredient.members, parts));
    for (const auto& predictor : networks.predictors) {
        mixture.add(*predictor, ingredient.share / static_cast<float>(networks.predictors.size()));
    }
    operationsPerRow += networks.operationsPerRow;
}

TrainedModel::TrainedModel(ModelParts parts, double threshold) : threshold_(threshold) {
    checkParts(parts);
    require(threshold >= 0 && threshold <= 1);
    auto shared = std::make_shared<Shared>();
    shared->parts = std::move(parts);
    shared_ = shared;
    shared->kind = &modelKind(shared->parts.kind);
    shared->own = buildNetworks(kind().key, shared->parts.members, shared->parts);
    shared->operationsPerRow = isNetwork() ? shared->own.operationsPerRow : 0;
    for (const Ingredient& ingredient : shared->parts.ingredients) {
        shared->mix(ingredient);
    }
}

const ModelParts& TrainedModel::parts() const {
    return shared_->parts;
}

const ModelKind& TrainedModel::kind() const {
    return *shared_->kind;
}

std::span<const TrainedModel> TrainedModel::otherTargets() const {
    return parts().otherTargets;
}

TrainedModel TrainedModel::withOtherTargets(std::vector<TrainedModel> others) const {
    ModelParts changed = parts();
    changed.otherTargets = std::move(others);
    return TrainedModel(std::move(changed)).withStakes(stakes_).withThreshold(threshold_);
}

TrainedModel TrainedModel::forTarget(std::string_view name) const {
    std::string names = target().name;
    for (const TrainedModel& other : otherTargets()) {
        if (other.target().name == name) {
            return other;
        }
        names += ", " + other.target().name;
    }
    if (name != target().name) {
        throw UsageError(Message::tr("The model does not predict “%1”. Its targets are: %2.").with(name, names));
    }
    return withOtherTargets({});
}

std::string TrainedModel::key() const {
    return isNetwork() ? kind().key : keyOf(parts().ingredients);
}

Message TrainedModel::describeOrigin() const {
    if (isNetwork()) {
        return {};
    }
    return Message::tr("This model is %1. It takes the place of the run's %2 network.")
        .with(descriptionOf(parts().ingredients, target().task()), kind().name);
}

int TrainedModel::memberCount() const {
    return isNetwork() ? static_cast<int>(parts().members.size()) : 1;
}

double TrainedModel::operationsPerRow() const {
    return shared_->operationsPerRow;
}

const Model& TrainedModel::model(int member) const {
    return *shared_->own.models.at(member);
}

const Predictor& TrainedModel::predictor(int member) const {
    return isNetwork() ? *shared_->own.predictors.at(member) : shared_->mixture;
}

Predictions TrainedModel::predict(const Inputs& inputs, RowSpan rows) const {
    std::vector<Matrix> outputs(memberCount());
    for (int member = 0; member < memberCount(); ++member) {
        outputs[member] = predictor(member).outputs(inputs, rows);
    }
    return combine(outputs);
}

Predictions TrainedModel::combine(std::span<const Matrix> memberOutputs) const {
    // Divided first, so that targets near the largest double do not overflow.
    const auto count = static_cast<double>(memberOutputs.size());
    Predictions mean = target().decode(memberOutputs.front()) / count;
    for (const Matrix& outputs : memberOutputs.subspan(1)) {
        mean += target().decode(outputs) / count;
    }
    return target().objective->bounded(std::move(mean));
}

Predictions TrainedModel::predictBaseline(const Learner& baseline, const Inputs& inputs, RowSpan rows) const {
    const Baseline& found = findBaseline(parts(), baseline);
    const TargetCoding coding{.objective = found.objective};
    return found.objective->bounded(coding.decode(found.fitted->outputs(inputs, rows)));
}

double TrainedModel::thresholdOf(const Learner& baseline) const {
    const std::optional<RuleThresholds>& own = findBaseline(parts(), baseline).thresholds;
    return own ? own->matching(threshold_, {parts().usualThreshold, validation().bestThresholds}) : threshold_;
}

TrainedModel TrainedModel::withThreshold(double threshold) const {
    if (std::isnan(threshold) || threshold < 0 || threshold > 1) {
        throw UsageError(Message::tr("The threshold must be from 0 to 1, not %1.").with(threshold));
    }
    TrainedModel changed = *this;
    changed.threshold_ = threshold;
    return changed;
}

TrainedModel TrainedModel::withStakes(const Stakes& stakes) const {
    stakes.checkFor(*target().objective);
    TrainedModel changed = withThreshold(stakes.empty() ? parts().usualThreshold : thresholdFor(stakes, validation()));
    changed.stakes_ = stakes;
    return changed;
}

} // namespace tabscope
