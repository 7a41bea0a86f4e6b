#pragma once

#include "engine/core/message.h"
#include "engine/core/names.h"
#include "engine/objectives/predictions.h"

#include <span>

namespace tabscope {

struct LossComparison;

/// Whether a model beats a baseline, by log loss or RMSE.
struct Verdict {
    /// TooFewRows stands for every case in which the rows cannot give a verdict; the sentence says why.
    enum class Outcome { ModelWins, TooCloseToCall, BaselineWins, TooFewRows };

    Outcome outcome = Outcome::TooFewRows;
    std::string rival; ///< The baseline's key.
    double gain = 0;   ///< The share of the rival's error that the model removes; negative if it adds error.
    double low = 0;    ///< The gain's 95% bootstrap interval.
    double high = 0;
    Message sentence;

    Message rivalName; ///< As it stands within a sentence.
    bool rivalIsSimple = true;
    int rows = 0;
    double modelLoss = 0; ///< The weighted mean of the rows' losses.
    double rivalLoss = 0;
};

inline constexpr Names<Verdict::Outcome, 4> outcomeKeys{
    {"model_wins", "too_close_to_call", "baseline_wins", "too_few_rows"}};

/// What a model is compared with.
struct Rival {
    std::string key;
    Message name; ///< As it stands within a sentence.
    ScoredRows scored;
    bool isSimple = true;
};

/// Compares two sets of predictions for the same rows. `groups` is empty, or gives each of them a group (NaN for
/// none): rows of one group are alike, so they are drawn together.
Verdict judge(const ScoredRows& model, const Rival& rival, std::span<const double> groups = {});

/// The same from a summary of the rows' losses, with a normal interval. `rival` needs no rows.
Verdict judge(const LossComparison& losses, const Rival& rival, const Objective& objective);

/// One verdict from those against each baseline, of which at least one must be simple. It is the verdict against the
/// best simple baseline, unless boosted trees win, or are the stronger of two clear losers. The sentence names both.
Verdict overallVerdict(std::span<const Verdict> comparisons);

/// The same comparison with no outcome, for rows that would give a misleading one.
Verdict withoutOutcome(Verdict verdict, Message why);

} // namespace tabscope
