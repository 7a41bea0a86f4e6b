#pragma once

#include "engine/learners/trained_model.h"

#include <map>

namespace tabscope {

/// The validation rows that the network and all baselines held out, with what each gave for them. It lets another
/// model take the network's place without training again. It holds rows, so it stays out of model files.
struct HeldOut {
    /// Runs with the same problem read the same inputs, and their outputs mean the same, so they can be blended.
    std::string problem;
    ScoredRows scored;                       ///< By the network.
    std::vector<int> units;                  ///< Rows with the same number are copies or belong to one group.
    Matrix network;                          ///< rows x outputs, as Predictor::outputs gives them.
    std::map<std::string, Matrix> baselines; ///< The same, by each baseline's key.

    bool empty() const { return scored.size() == 0; }
    /// `places` count from 0 within these rows.
    HeldOut subset(RowSpan places) const;
    /// The rows as some outputs predict them, by an objective that is calibrated to those.
    ScoredRows scoredBy(const Matrix& outputs) const;
    std::vector<double> groups() const { return {units.begin(), units.end()}; }
};

} // namespace tabscope
