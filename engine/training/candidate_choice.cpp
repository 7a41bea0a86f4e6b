#include "engine/training/candidate_choice.h"

#include <algorithm>

namespace tabscope {
namespace {

/// What averaging members averages, for each held-out row: the chance of its own class, or the error.
Eigen::ArrayXd heldOutScores(std::span<const Member> members, const Targets& targets) {
    std::vector<double> scores;
    for (const Member& member : members) {
        for (int at = 0; at < std::ssize(member.validationRows); ++at) {
            const double target = targets.values[member.validationRows[at]];
            const Eigen::ArrayXd outputs = member.validationOutputs.row(at).cast<double>();
            if (targets.task() == Task::Regression) {
                scores.push_back(outputs[0] - target);
            } else if (outputs.size() == 1) {
                scores.push_back(1 / (1 + std::exp(target > 0 ? -outputs[0] : outputs[0])));
            } else {
                scores.push_back(1 / (outputs - outputs[static_cast<int>(target)]).min(500).exp().sum());
            }
        }
    }
    return Eigen::Map<Eigen::ArrayXd>(scores.data(), std::ssize(scores));
}

Eigen::ArrayXd heldOutWeights(std::span<const Member> members, const Targets& targets) {
    std::vector<double> weights;
    for (const Member& member : members) {
        for (const int row : member.validationRows) {
            weights.push_back(targets.weights.empty() ? 1 : targets.weights[row]);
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
    std::vector<int> chosen;
    Eigen::ArrayXd sum = Eigen::ArrayXd::Zero(weights.size());
    double bestLoss = std::numeric_limits<double>::infinity();
    while (true) {
        int best = -1;
        for (int candidate = 0; candidate < std::ssize(scores); ++candidate) {
            const Eigen::ArrayXd mean = (sum + scores[candidate]) / static_cast<double>(chosen.size() + 1);
            const double loss = targets.task() == Task::Regression ? (weights * mean.square()).sum()
                                                                   : -(weights * mean.max(1e-15).log()).sum();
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
