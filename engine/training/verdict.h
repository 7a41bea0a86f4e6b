#pragma once

#include "engine/core/message.h"
#include "engine/core/names.h"
#include "engine/training/baselines.h"
#include "engine/training/predictions.h"

namespace tabscope {

/// Whether a model beats the better baseline, by log loss or RMSE.
struct Verdict {
    enum class Outcome { ModelWins, TooCloseToCall, BaselineWins, TooFewRows };

    Outcome outcome = Outcome::TooFewRows;
    Baseline rival = Baseline::Constant;
    double gain = 0; ///< The share of the rival's error that the model removes; negative if it adds error.
    double low = 0;  ///< The gain's 95% bootstrap interval.
    double high = 0;
    Message sentence;
};

inline constexpr Names<Verdict::Outcome, 4> outcomeKeys{
    {"model_wins", "too_close_to_call", "baseline_wins", "too_few_rows"}};

/// Compares two sets of predictions for the same rows. `groups` is empty, or gives each of them a group (NaN for
/// none): rows of one group are alike, so they are drawn together.
Verdict judge(const ScoredRows& model, const ScoredRows& rival, Baseline rivalKind,
              std::span<const double> groups = {});

} // namespace tabscope
