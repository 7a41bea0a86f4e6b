#pragma once

#include "engine/core/message.h"
#include "engine/models/predictor.h"
#include "engine/objectives/task.h"
#include "engine/training/member.h"

#include <span>
#include <string>

namespace tabscope {

/// The key of a model that has several ingredients.
inline constexpr const char* blendKey = "blend";

/// A part of a model that is exported in place of its run's network.
struct Ingredient {
    std::string key; ///< Of a baseline, or of a network's ModelKind.
    float share = 1;
    std::vector<Member> members; ///< Of another run's network. Empty for the run's own, and for a baseline.
};

/// A single ingredient's key, or `blendKey`.
std::string keyOf(std::span<const Ingredient> ingredients);
/// The name of a network, a baseline or a blend. Throws a UsageError for any other key.
Message nameOf(std::string_view key, Task task);
/// The name and, for a blend, each ingredient's share.
Message descriptionOf(std::span<const Ingredient> ingredients, Task task);

/// The weighted sum of some predictors' outputs. They must outlive it.
class Mixture final : public Predictor {
public:
    void add(const Predictor& predictor, float weight) { terms_.push_back({&predictor, weight}); }

    Matrix outputs(const Inputs& inputs, RowSpan rows) const override;
    void writeGraph(NetworkGraph& network) const override;

private:
    struct Term {
        const Predictor* predictor;
        float weight;
    };

    std::vector<Term> terms_;
};

} // namespace tabscope
