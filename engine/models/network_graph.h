#pragma once

#include "engine/nn/graph.h"

#include <optional>

namespace tabscope {

/// What `Predictor::writeGraph` is given, and what it fills in.
struct NetworkGraph {
    // fields x rows: the two parts of each Cell.
    Symbol positions;
    Symbol values;

    /// outputs x rows: logits, or the standardised target.
    std::optional<Symbol> outputs;

    struct Step {
        Symbol mask;     ///< columns x rows
        Symbol decision; ///< Its sum for a row is the step's weight.
    };
    /// Of a model with attention.
    std::vector<Step> steps;
};

} // namespace tabscope
