#include "engine/workflows/train/run_ending.h"

#include "engine/scoring/classification.h"

namespace tabscope {
namespace {

std::vector<Rival> heldOutRivals(const ModelParts& parts, const HeldOut& heldOut) {
    return rivalsOf(parts,
                    [&](const Learner& baseline) { return heldOut.scoredBy(heldOut.baselines.at(baseline.key())); });
}

} // namespace

void adoptOutOfFold(ModelParts& parts, const ScoredRows& outOfFold) {
    parts.target.objective = outOfFold.objective;
    parts.usualThreshold = usualThreshold(outOfFold);
    parts.validation = summariseValidation(outOfFold, parts.usualThreshold);
}

std::vector<Verdict> compareOnHeldOut(const ModelParts& parts, const ScoredRows& scored, const HeldOut& heldOut) {
    std::vector<Verdict> comparisons;
    for (const Rival& rival : heldOutRivals(parts, heldOut)) {
        comparisons.push_back(judge(scored, rival, heldOut.groups()));
    }
    return comparisons;
}

Evaluation crossValidation(const TrainedModel& model, const ScoredRows& scored, const HeldOut& heldOut) {
    return evaluatePredictions(model, scored, heldOutRivals(model.parts(), heldOut), model.parts().comparisons);
}

} // namespace tabscope
