#pragma once

#include "engine/core/message.h"
#include "engine/core/names.h"
#include "engine/explain/importance.h"
#include "engine/scoring/verdict.h"

#include <optional>
#include <vector>

namespace tabscope {

enum class CheckOutcome { Passed, Doubtful, Failed, NotChecked };
enum class CheckKind { Baseline, Members, Permutation, Hiding };
enum class TrustLevel { Trustworthy, Doubtful, Untrustworthy };

// Scripts depend on these words.
inline constexpr Names<CheckOutcome, 4> checkOutcomeKeys{{"passed", "doubtful", "failed", "not_checked"}};
inline constexpr Names<CheckKind, 4> checkKeys{{"baseline", "members", "permutation", "hiding"}};
inline constexpr Names<TrustLevel, 3> trustLevelKeys{{"trustworthy", "doubtful", "untrustworthy"}};

struct TrustCheck {
    CheckKind kind = CheckKind::Baseline;
    CheckOutcome outcome = CheckOutcome::NotChecked;
    std::optional<double> value; ///< A share of the error, a correlation, a correlation, or a ratio.
    Message sentence;

    Message question() const;
};

/// How far predictions move on average, as more and more columns of each row are hidden.
struct HidingCurve {
    std::vector<int> hidden;
    std::vector<double> top;    ///< When they are the row's top columns.
    std::vector<double> random; ///< When they are random ones.
};

/// A hidden cell takes the value of a random background row.
HidingCurve hideColumns(const Subject& subject, const Inputs& inputs, RowSpan rows, RunContext& context);

/// Says what `overallVerdict` says of the comparisons with each baseline, of which the constant guess is the first.
/// A model that is level with its best baseline passes, provided that it beats the constant guess.
TrustCheck checkBaseline(std::span<const Verdict> comparisons);
TrustCheck checkMembers(const Importance& importance);
/// `permutation` is empty if the rows have no target.
TrustCheck checkPermutation(const Importance& importance, const Eigen::VectorXd& permutation);
TrustCheck checkHiding(const HidingCurve& curve);

/// The checks, with the evidence for each.
struct TrustReport {
    std::vector<TrustCheck> checks;   ///< In the order of CheckKind.
    std::vector<Verdict> comparisons; ///< With each baseline, on rows that the model did not learn from.
    Importance importance;
    Eigen::VectorXd permutation;
    HidingCurve hiding;
    Message remark; ///< Set if the baseline check had to use other rows than those given.

    /// Untrustworthy if the model has learned nothing, or if two checks fail.
    TrustLevel level() const;
    Message sentence() const;
};

/// Permutation importance on the scale of importance: loss grows with the square of an effect, so these are shares
/// of its square root. A column whose shuffling helps gets 0.
Eigen::VectorXd permutationShares(const Eigen::VectorXd& permutation);

} // namespace tabscope
