#include "engine/workflows/train/alternatives.h"

#include "engine/core/number_text.h"
#include "engine/workflows/prepare/prepared_run.h"
#include "engine/workflows/train/blend_shares.h"
#include "engine/workflows/train/run_ending.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

bool canBeBlended(const TrainResult& run, const TrainResult& other) {
    return &other != &run && !other.heldOut.empty() && other.heldOut.problem == run.heldOut.problem &&
           other.model.preprocessor().schema() == run.model.preprocessor().schema();
}

/// Where those of `rows` are that are also among `wanted`. Both are in rising order.
Rows placesOfShared(RowSpan rows, RowSpan wanted) {
    Rows places = allRows(static_cast<int>(rows.size()));
    std::erase_if(places, [&](int place) { return !std::ranges::binary_search(wanted, rows[place]); });
    return places;
}

/// The models that a blend may draw on, with their outputs for the rows that all of them held out.
struct BlendSources {
    HeldOut heldOut;
    std::vector<Ingredient> ingredients; ///< The run's own network is first.
    std::vector<Matrix> outputs;
};

BlendSources blendSources(const TrainResult& run, std::span<const TrainResult* const> otherRuns) {
    BlendSources sources{run.heldOut};
    std::vector<const TrainResult*> partners;
    for (const TrainResult* other : otherRuns) {
        const Rows shared = placesOfShared(sources.heldOut.scored.rows, other->heldOut.scored.rows);
        // A run with other folds must not leave too few rows to choose on.
        if (canBeBlended(run, *other) && 4 * std::ssize(shared) >= run.heldOut.scored.size()) {
            sources.heldOut = sources.heldOut.subset(shared);
            partners.push_back(other);
        }
    }
    const auto add = [&](Ingredient ingredient, Matrix outputs) {
        sources.ingredients.push_back(std::move(ingredient));
        sources.outputs.push_back(std::move(outputs));
    };
    add({run.model.key()}, sources.heldOut.network);
    for (const TrainResult* other : partners) {
        const Rows places = placesOfShared(other->heldOut.scored.rows, sources.heldOut.scored.rows);
        add({.key = other->model.key(), .members = other->model.parts().members},
            other->heldOut.network(places, Eigen::all));
    }
    for (const auto& [key, outputs] : sources.heldOut.baselines) {
        if (findLearner(key)->readsInputs()) {
            add({key}, outputs);
        }
    }
    return sources;
}

double errorOfPredictions(const ScoredRows& scored) {
    return computeScore(errorMetric(*scored.objective), scored).value.value_or(0);
}

void addAlternative(Alternatives& alternatives, std::vector<Ingredient> ingredients, const Matrix& outputs) {
    Alternative alternative{.key = keyOf(ingredients), .scored = alternatives.heldOut.scoredBy(outputs)};
    const Task task = alternative.scored.objective->task();
    alternative.name = nameOf(alternative.key, task);
    alternative.description = descriptionOf(ingredients, task);
    alternative.ingredients = std::move(ingredients);
    alternative.error = errorOfPredictions(alternative.scored);
    alternative.gain = alternatives.networkError > 0 ? 1 - alternative.error / alternatives.networkError : 0;
    alternatives.list.push_back(std::move(alternative));
}

Message withGain(const Message& pattern, const Alternative& alternative) {
    return pattern.with(alternative.description, fixedText(100 * std::abs(alternative.gain), 1),
                        metricInfo(errorMetric(*alternative.scored.objective)).labelInSentence);
}

std::optional<Evaluation> testAgain(const TrainResult& run, const TrainedModel& model, const TrainRequest& request,
                                    RunContext& context) {
    if (!run.test) {
        return std::nullopt;
    }
    const EvaluateSettings settings{.onlyTestRows = !request.testTable, .undone = request.settings.undone};
    return evaluate(model, request.testTable.value_or(sourceTableOf(request)), settings, context);
}

} // namespace

const Alternative* Alternatives::find(std::string_view key) const {
    const auto found = std::ranges::find(list, key, &Alternative::key);
    return found == list.end() ? nullptr : &*found;
}

const Alternative* Alternatives::recommended() const {
    constexpr double leastGain = 0.01;
    const Alternative* best = nullptr;
    for (const Alternative& each : list) {
        const bool mustBeatBest = best != nullptr && each.key == blendKey;
        const double bar = (1 - leastGain) * (mustBeatBest ? best->error : networkError);
        if (each.error < bar && (best == nullptr || each.error < best->error)) {
            best = &each;
        }
    }
    return best;
}

Message Alternatives::summary() const {
    if (const Alternative* best = recommended()) {
        return withGain(Message::tr("%1 has %2% lower %3 than the network on the validation rows."), *best);
    }
    return Message::tr("No baseline or blend is even 1% better than the network on the validation rows.");
}

Message Alternatives::label(const Alternative& alternative) {
    return withGain(alternative.gain >= 0 ? Message::tr("%1: %2% lower %3") : Message::tr("%1: %2% higher %3"),
                    alternative);
}

bool canHaveAlternatives(const TrainResult& run) {
    return !run.heldOut.empty() && run.model.preprocessor().schema().monotone.empty();
}

Alternatives findAlternatives(const TrainResult& run, std::span<const TrainResult* const> otherRuns) {
    if (!canHaveAlternatives(run)) {
        return {};
    }
    const BlendSources sources = blendSources(run, otherRuns);
    Alternatives alternatives{sources.heldOut, errorOfPredictions(sources.heldOut.scored)};
    const Blend blend = blendOutputs(sources.heldOut, sources.outputs, run.model.isCrossValidated());
    std::vector<Ingredient> blended;
    for (std::size_t index = 0; index < sources.ingredients.size(); ++index) {
        const Ingredient& ingredient = sources.ingredients[index];
        if (findLearner(ingredient.key) != nullptr) {
            addAlternative(alternatives, {ingredient}, sources.outputs[index]);
        }
        if (blend.shares[index] > 0) {
            blended.push_back({ingredient.key, blend.shares[index], ingredient.members});
        }
    }
    if (blended.size() > 1) {
        std::ranges::stable_sort(blended, std::greater(), &Ingredient::share);
        addAlternative(alternatives, std::move(blended), blend.outputs);
    }
    return alternatives;
}

TrainResult withAlternative(const TrainResult& run, const Alternatives& alternatives, const Alternative& chosen,
                            const TrainRequest& request, RunContext& context) {
    ModelParts parts = run.model.parts();
    parts.ingredients = chosen.ingredients;
    adoptOutOfFold(parts, chosen.scored);
    parts.comparisons = compareOnHeldOut(parts, chosen.scored, alternatives.heldOut);

    TrainResult result = run;
    result.heldOut = {};
    result.model = TrainedModel(std::move(parts)).withStakes(run.model.stakes());
    result.validation = result.model.validation().scoresAt(result.model.threshold());
    result.test = result.model.isCrossValidated() ? crossValidation(result.model, chosen.scored, alternatives.heldOut)
                                                  : testAgain(run, result.model, request, context);
    return result;
}

} // namespace tabscope
