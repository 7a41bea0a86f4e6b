#include "engine/workflows/train/run_ending.h"

#include "engine/scoring/classification.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

std::vector<Rival> heldOutRivals(const ModelParts& parts, const HeldOut& heldOut) {
    return rivalsOf(parts,
                    [&](const Learner& baseline) { return heldOut.scoredBy(heldOut.baselines.at(baseline.key())); });
}

void mirrorLadder(std::vector<IntervalAtLevel>& ladder) {
    for (auto& [level, interval] : ladder) {
        if (std::isfinite(interval.below)) {
            const double reach = std::max(-interval.below, interval.above);
            interval = {-reach, reach};
        }
    }
}

/// In a split by time, the validation errors lean one way because of their one period, from which the members then
/// learn. The next period's may lean as far the other way, so each interval gets its longer side on both sides.
void mirrorIntervals(ValidationSummary& validation) {
    mirrorLadder(validation.intervals);
    for (ErrorBand& band : validation.errorProfile.bands) {
        mirrorLadder(band.ladder);
    }
}

} // namespace

void adoptOutOfFold(ModelParts& parts, const ScoredRows& outOfFold) {
    parts.target.objective = outOfFold.objective;
    parts.usualThreshold = usualThreshold(outOfFold);
    parts.validation = summariseValidation(outOfFold, parts.usualThreshold);
    if (parts.provenance.split.kind == SplitKind::Time) {
        mirrorIntervals(parts.validation);
    }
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
