#pragma once

#include "engine/core/matrix.h"
#include "engine/core/options.h"
#include "engine/core/rows.h"
#include "engine/nn/weights.h"
#include "engine/table/splits.h"

#include <vector>

namespace tabscope {

/// Losses are log loss, or the squared error of the standardised target.
struct CurvePoint {
    int step = 0;
    float epoch = 0;
    float trainingLoss = 0;
    float validationLoss = 0;
    float validationMetric = 0; ///< Accuracy, or the RMSE of the standardised target.

    bool operator==(const CurvePoint&) const = default;
};

struct Curve {
    std::vector<CurvePoint> points;
    int best = -1; ///< The point whose weights are kept.

    bool operator==(const Curve&) const = default;
};

/// One trained model of an ensemble. Members may differ in their options, and so in their shape.
struct Member {
    Options options;
    Weights weights;
    Curve curve;
    Rows validationRows;
    /// validationRows x outputs, as Predictor::outputs gives them; in cross-validation, its NestedOutputs.
    Matrix validationOutputs;
    bool pretrained = false; ///< Whether it started from an encoder. This is not saved.
};

} // namespace tabscope
