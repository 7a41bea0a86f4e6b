#include "engine/training/catch_up.h"

#include "engine/objectives/objective.h"
#include "engine/training/rounds.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// No rows are left to say when to stop, so the length follows from how long the member took to reach its best.
/// If the latest rows are unlike the others, that best comes at once and there is most to learn, so there is a floor.
Options catchUpOptions(const Member& member) {
    constexpr double shareOfLength = 0.5;
    constexpr double shareOfRate = 0.5;
    const auto& points = member.curve.points;
    const double epochs = std::ceil(shareOfLength * std::max(points[member.curve.best].epoch, points.back().epoch / 2));
    return member.options.with({{"epochs", std::max(epochs, 1.0)},
                                {"patience", 0.0},
                                {"schedule", "cosine"},
                                {"learning_rate", shareOfRate * member.options.real("learning_rate")}});
}

double shareDone(std::span<const Trainer> trainers, std::span<const TrainerState> states) {
    double done = 0;
    double all = 0;
    for (std::size_t member = 0; member < trainers.size(); ++member) {
        done += states[member].step;
        all += trainers[member].schedule().totalSteps();
    }
    return done / all;
}

} // namespace

void catchUpOnLatestRows(const EnsemblePlan& plan, const std::optional<LabelledRows>& projected,
                         std::span<Member> members, RunContext& context) {
    constexpr std::uint64_t ownStream = std::uint64_t{1} << 32U;
    const Rows& latest = plan.folds.front().validation;
    const Fold realRows{allRows(plan.inputs.rows()), latest};
    const Fold projectedRows{allRows(projected ? projected->inputs.rows() : 0), latest};
    std::vector<std::unique_ptr<Model>> models;
    std::vector<Trainer> trainers;
    std::vector<TrainerState> states;
    for (const Member& member : members) {
        const Model& model =
            *models.emplace_back(plan.kind.build(member.options, plan.schema, plan.targets.objective->outputs()));
        const Trainer::Job job = projected && states.size() % 2 == 1
                                     ? Trainer::Job{model, projected->inputs, projected->targets, projectedRows}
                                     : Trainer::Job{model, plan.inputs, plan.targets, realRows};
        trainers.emplace_back(job, catchUpOptions(member), Random(plan.seed).stream(ownStream + states.size()));
        states.push_back(trainers.back().start(member.weights));
    }
    while (!std::ranges::all_of(states, &TrainerState::finished)) {
        context.checkpoint();
        if (context.stopRequested()) {
            return;
        }
        runRound(trainers, states, std::chrono::milliseconds(100));
        context.report(Message::tr("Learning from the latest rows"), shareDone(trainers, states));
    }
    for (std::size_t member = 0; member < members.size(); ++member) {
        members[member].weights = std::move(states[member].best);
    }
}

} // namespace tabscope
