#include "engine/workflows/train/held_out.h"

namespace tabscope {

HeldOut HeldOut::subset(RowSpan places) const {
    const Rows chosen(places.begin(), places.end());
    HeldOut part{.problem = problem, .scored = scored.subset(places), .network = network(chosen, Eigen::all)};
    for (const int place : places) {
        part.units.push_back(units[place]);
    }
    for (const auto& [key, outputs] : baselines) {
        part.baselines[key] = outputs(chosen, Eigen::all);
    }
    return part;
}

ScoredRows HeldOut::scoredBy(const Matrix& outputs) const {
    ScoredRows other = scored;
    other.predicted = scored.objective->bounded(TargetCoding{.objective = scored.objective}.decode(outputs));
    return scored.objective->calibrated(std::move(other));
}

} // namespace tabscope
