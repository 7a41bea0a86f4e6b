#pragma once

#include "engine/core/message.h"
#include "engine/core/names.h"
#include "engine/core/random.h"
#include "engine/data/inputs.h"
#include "engine/data/targets.h"
#include "engine/training/member.h"

#include <array>
#include <string_view>

namespace tabscope {

class Preprocessor;
class RunContext;

/// The simple models that a trained one has to beat.
enum class Baseline { Constant, Linear };
inline constexpr std::array allBaselines{Baseline::Constant, Baseline::Linear};

inline constexpr Names<Baseline, 2> baselineKeys{{"constant", "linear"}};

Message baselineName(Baseline baseline, Task task);

struct Baselines {
    Vector constant; ///< The outputs of the constant guess.
    /// outputs x features: a bias, each number's rank and value, then each category's levels.
    Matrix linear;
    bool readsUnscaled = false; ///< Whether those values are `Preprocessor::unscaled`, and not the model's own.

    /// rows x outputs, as Predictor::outputs gives them.
    Matrix outputs(Baseline baseline, const Preprocessor& preprocessor, const Inputs& inputs, RowSpan rows) const;
};

/// A baseline's level on the training curves, in the units of CurvePoint.
struct BaselineMark {
    Baseline baseline = Baseline::Constant;
    float validationLoss = 0;
    float validationMetric = 0;

    bool operator==(const BaselineMark&) const = default;
};

struct FittedBaselines {
    Baselines baselines;
    std::vector<BaselineMark> marks;
};

/// Chooses the linear model's values and penalty and measures the marks on the folds, then fits on all their rows.
/// Of a large table it takes a sample and one fold, so as to cost little beside the model.
FittedBaselines fitBaselines(const Preprocessor& preprocessor, const Inputs& inputs, const Targets& targets,
                             std::span<const Fold> folds, Random random, RunContext& context);

} // namespace tabscope
