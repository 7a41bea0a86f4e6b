#pragma once

#include <optional>

namespace tabscope {

class Objective;
struct ValidationSummary;

/// What the two mistakes of a two-class model cost, in any one unit.
struct ErrorCosts {
    static constexpr double largest = 1e15;

    double falsePositive = 1; ///< Acting on a row that did not need it.
    double falseNegative = 1; ///< Not acting on one that did.

    /// The probability at which acting and not acting cost the same.
    double breakEven() const { return falsePositive / (falsePositive + falseNegative); }
    /// What acting on so many rows of each class saves, compared with acting on none.
    double profit(double positives, double negatives) const {
        return positives * falseNegative - negatives * falsePositive;
    }
    bool operator==(const ErrorCosts&) const = default;
};

/// At most `rows` of every `outOf` rows can be acted on.
struct Capacity {
    int rows = 0;
    int outOf = 1;

    double share() const { return static_cast<double>(rows) / outOf; }
    bool operator==(const Capacity&) const = default;
};

/// What the user has said about acting on a two-class model's predictions.
struct Stakes {
    std::optional<ErrorCosts> costs;
    std::optional<Capacity> capacity;

    bool empty() const { return !costs && !capacity; }
    /// Throws a UsageError for impossible costs or an impossible capacity.
    void check() const;
    /// Also throws if there are stakes, but the objective has no threshold.
    void checkFor(const Objective& objective) const;
    bool operator==(const Stakes&) const = default;
};

/// The threshold of least expected cost that keeps within the capacity. With a capacity alone, it fills the capacity.
/// `stakes` must not be empty.
double thresholdFor(const Stakes& stakes, const ValidationSummary& validation);

} // namespace tabscope
