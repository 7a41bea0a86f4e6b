#include "engine/workflows/evaluate/objective_text.h"

#include "engine/core/number_text.h"

#include <algorithm>

namespace tabscope {
namespace {

Message describeLoss(const TargetCoding& target) {
    const RegressionLoss loss = target.objective->regressionLoss().value_or(RegressionLoss::Squared);
    const LossInfo& info = lossInfo(loss);
    if (target.lossTrials.empty()) {
        return loss == RegressionLoss::Squared ? Message() : Message::tr("Loss: %1. %2").with(info.name, info.help);
    }
    return Message::tr("Loss: %1. “%2” is skewed, so short trial runs chose the loss on the validation rows.")
        .with(info.name, target.name);
}

Message describeDirection(const TargetCoding& target, const std::string& column, Direction direction) {
    const bool rises = direction == Direction::Up;
    if (target.classes.empty()) {
        return (rises ? Message::tr("As “%1” rises, the prediction never falls.")
                      : Message::tr("As “%1” rises, the prediction never rises."))
            .with(column);
    }
    return (rises ? Message::tr("As “%1” rises, the probability of “%2” never falls.")
                  : Message::tr("As “%1” rises, the probability of “%2” never rises."))
        .with(column, target.classes.back());
}

} // namespace

std::vector<Message> describeObjective(const TrainedModel& model) {
    std::vector<Message> sentences{describeLoss(model.target())};
    std::erase(sentences, Message());
    for (const auto& [name, direction] : model.preprocessor().monotone()) {
        sentences.push_back(describeDirection(model.target(), name, direction));
    }
    return sentences;
}

Message describeCoverage(const TrainedModel& model, const Evaluation& evaluation) {
    const std::optional<RowInterval> interval = rowInterval(model.validation());
    if (!interval || !evaluation.coverage) {
        return {};
    }
    const auto percent = [](double share) { return roundedText(100 * share, 3); };
    Message overall = Message::tr("The %1% prediction interval contains the actual value in %2% of these rows.")
                          .with(100 * defaultIntervalLevel, percent(*evaluation.coverage));
    const std::vector<double> fifths = coverageByFifth(evaluation.scored, *interval);
    if (fifths.empty()) {
        return overall;
    }
    const auto [least, most] = std::ranges::minmax(fifths);
    return Message::tr("%1 From the lowest fifth of the predictions to the highest, that share is between %2% and %3%.")
        .with(overall, percent(least), percent(most));
}

} // namespace tabscope
