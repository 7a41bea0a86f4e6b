#pragma once

#include "engine/core/message.h"
#include "engine/core/names.h"
#include "engine/objectives/predictions.h"

namespace tabscope {

/// Whether a model beats the better baseline, by log loss or RMSE.
struct Verdict {
    /// TooFewRows stands for every case in which the rows cannot give a verdict; the sentence says why.
    enum class Outcome { ModelWins, TooCloseToCall, BaselineWins, TooFewRows };

    Outcome outcome = Outcome::TooFewRows;
    std::string rival; ///< The baseline's key.
    double gain = 0;   ///< The share of the rival's error that the model removes; negative if it adds error.
    double low = 0;    ///< The gain's 95% bootstrap interval.
    double high = 0;
    Message sentence;
};

inline constexpr Names<Verdict::Outcome, 4> outcomeKeys{
    {"model_wins", "too_close_to_call", "baseline_wins", "too_few_rows"}};

/// What a model is compared with.
struct Rival {
    std::string key;
    Message name; ///< As it stands within a sentence.
    ScoredRows scored;
};

/// Compares two sets of predictions for the same rows. `groups` is empty, or gives each of them a group (NaN for
/// none): rows of one group are alike, so they are drawn together.
Verdict judge(const ScoredRows& model, const Rival& rival, std::span<const double> groups = {});

/// The same comparison with no outcome, for rows that would give a misleading one.
Verdict withoutOutcome(const Verdict& verdict, Message why);

} // namespace tabscope
