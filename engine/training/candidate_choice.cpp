#include "engine/training/candidate_choice.h"

#include "engine/objectives/objective.h"

#include <algorithm>

namespace tabscope {
namespace {

/// Returns `Objective::ensembleValue` for each validation row of each member.
Eigen::ArrayXd heldOutScores(std::span<const Member> members, const Targets& targets) {
    std::vector<double> scores;
    for (const Member& member : members) {
        for (int at = 0; at < std::ssize(member.validationRows); ++at) {
            const float target = targets.values[member.validationRows[at]];
            scores.push_back(targets.objective->ensembleValue(member.validationOutputs, at, target));
        }
    }
    return Eigen::Map<Eigen::ArrayXd>(scores.data(), std::ssize(scores));
}

Eigen::ArrayXd heldOutWeights(std::span<const Member> members, const Targets& targets) {
    std::vector<double> weights;
    for (const Member& member : members) {
        for (const int row : member.validationRows) {
            weights.push_back(targets.weight(row));
        }
    }
    return Eigen::Map<Eigen::ArrayXd>(weights.data(), std::ssize(weights));
}

} // namespace

std::vector<int> chooseCandidates(std::span<const Member> members, int folds, const Targets& targets) {
    std::vector<Eigen::ArrayXd> scores;
    for (std::size_t first = 0; first < members.size(); first += folds) {
        scores.push_back(heldOutScores(members.subspan(first, folds), targets));
    }
    const Eigen::ArrayXd weights = heldOutWeights(members.first(folds), targets);
    const auto lossOf = [&](double value) { return targets.objective->lossOfEnsembleValue(value); };
    std::vector<int> chosen;
    Eigen::ArrayXd sum = Eigen::ArrayXd::Zero(weights.size());
    double bestLoss = std::numeric_limits<double>::infinity();
    while (true) {
        int best = -1;
        for (int candidate = 0; candidate < std::ssize(scores); ++candidate) {
            const Eigen::ArrayXd mean = (sum + scores[candidate]) / static_cast<double>(chosen.size() + 1);
            const double loss = (weights * mean.unaryExpr(lossOf)).sum();
            if (loss < bestLoss && std::ranges::find(chosen, candidate) == chosen.end()) {
                bestLoss = loss;
                best = candidate;
            }
        }
        if (best < 0) {
            return chosen;
        }
        chosen.push_back(best);
        sum += scores[best];
    }
}

} // namespace tabscope
