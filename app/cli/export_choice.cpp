#include "app/cli/export_choice.h"

#include "app/cli/console.h"

#include <algorithm>

namespace tabscope::cli {

void ExportChoice::addTo(Flags& flags) {
    std::vector<std::string> keys{"network"};
    for (const Learner* learner : baselineLearners()) {
        if (learner->readsInputs()) {
            keys.push_back(learner->key());
        }
    }
    keys.insert(keys.end(), {blendKey, "best"});
    flags.choice(
        "--export", keys, [this](const std::string& key) { key_ = key; },
        "The model to save (default: network). A blend may include the other runs of --project. best chooses on the "
        "validation rows");
}

void ExportChoice::checkFor(const TrainSettings& settings) const {
    if (key_ != "network" && !settings.monotone.empty()) {
        throw UsageError(Message::tr("Only the network is monotone in “%1”, so no other model can be saved. Leave out "
                                     "--export.")
                             .with(settings.monotone.begin()->first));
    }
}

const Alternative* ExportChoice::among(const Alternatives& alternatives) const {
    if (key_ == "network") {
        return nullptr;
    }
    if (key_ == "best") {
        return alternatives.recommended();
    }
    if (const Alternative* found = alternatives.find(key_)) {
        return found;
    }
    // Training may have taken long, so the run is not thrown away.
    if (key_ == blendKey) {
        warn(Message::tr("No blend is better than the best single model, so that model is saved."));
        const auto best = std::ranges::max_element(alternatives.list, {}, &Alternative::gain);
        return best != alternatives.list.end() && best->gain > 0 ? &*best : nullptr;
    }
    warn(Message::tr("The run was stopped before this baseline was fitted, so the network is saved."));
    return nullptr;
}

} // namespace tabscope::cli
