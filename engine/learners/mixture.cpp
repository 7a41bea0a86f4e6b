#include "engine/learners/mixture.h"

#include "engine/learners/learner.h"
#include "engine/models/network_graph.h"
#include "engine/models/registry.h"

#include <cmath>

namespace tabscope {

std::string keyOf(std::span<const Ingredient> ingredients) {
    return ingredients.size() == 1 ? ingredients.front().key : blendKey;
}

Message nameOf(std::string_view key, Task task) {
    if (key == blendKey) {
        return Message::tr("Blend");
    }
    const Learner* baseline = findLearner(key);
    return baseline != nullptr ? baseline->name(task) : Message::verbatim(modelKind(key).name);
}

Message descriptionOf(std::span<const Ingredient> ingredients, Task task) {
    if (ingredients.size() == 1) {
        return nameOf(ingredients.front().key, task);
    }
    Message list;
    for (const Ingredient& ingredient : ingredients) {
        const Message own =
            Message::tr("%1 %2%").with(nameOf(ingredient.key, task), std::lround(100 * ingredient.share));
        list = list.empty() ? own : Message::tr("%1, %2").with(list, own);
    }
    return Message::tr("Blend (%1)").with(list);
}

Matrix Mixture::outputs(const Inputs& inputs, RowSpan rows) const {
    Matrix sum = terms_.front().weight * terms_.front().predictor->outputs(inputs, rows);
    for (const Term& term : std::span(terms_).subspan(1)) {
        sum += term.weight * term.predictor->outputs(inputs, rows);
    }
    return sum;
}

void Mixture::writeGraph(NetworkGraph& network) const {
    std::optional<Symbol> sum;
    for (const Term& term : terms_) {
        NetworkGraph own{network.positions, network.values};
        term.predictor->writeGraph(own);
        if (!own.outputs) {
            return;
        }
        const Symbol share = *own.outputs * term.weight;
        sum = sum ? *sum + share : share;
    }
    network.outputs = sum;
}

} // namespace tabscope
