#include "engine/training/nested_outputs.h"

#include "engine/training/validation.h"

#include <limits>

namespace tabscope {

void NestedOutputs::observe(const Targets& targets, const Fold& fold, const Matrix& latest, float trainingLoss) {
    if (fold.parts.empty()) {
        return;
    }
    if (outputs.rows() != latest.rows() || outputs.cols() != latest.cols()) {
        outputs = latest;
    }
    leastLosses.resize(partsOfFold, std::numeric_limits<float>::max());
    for (int part = 0; part < partsOfFold; ++part) {
        Rows ownPlaces;
        Rows otherPlaces;
        Rows otherRows;
        for (int place = 0; place < std::ssize(fold.parts); ++place) {
            if (fold.parts[place] == part) {
                ownPlaces.push_back(place);
            } else {
                otherPlaces.push_back(place);
                otherRows.push_back(fold.validation[place]);
            }
        }
        // With no other rows to choose a step, the last one counts.
        const float otherLoss =
            otherRows.empty() ? 0 : validate(targets, otherRows, latest(otherPlaces, Eigen::all)).loss;
        const float loss = fold.expectedLoss(otherLoss, trainingLoss);
        if (loss <= leastLosses[part]) {
            leastLosses[part] = loss;
            outputs(ownPlaces, Eigen::all) = latest(ownPlaces, Eigen::all);
        }
    }
}

} // namespace tabscope
