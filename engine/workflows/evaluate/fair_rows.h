#pragma once

#include "engine/learners/trained_model.h"
#include "engine/workflows/evaluate/corrections.h"

namespace tabscope {

/// The places in `values` of codes for "not measured", such as -999. Empty if the user has undone that correction.
Rows rowsWithMissingCodes(const std::string& target, std::span<const double> values, Corrections& corrections);

/// The rows on which a model can be scored fairly.
struct FairRows {
    Rows places;           ///< Counted within the rows that were given.
    bool flatters = false; ///< Whether they still include rows that the model learned from.
};

/// Rows that a model learned from, or may have.
struct SeenRows {
    Rows places; ///< Counted within the rows that were given, in rising order.
    bool isExact = true;
};

/// What `findSeenRows` needs to know of a row.
std::uint64_t markOf(const Provenance& origin, std::span<const Cell> row, double actual);

/// For a saved model, which does not hold its training rows. `marks` has the `markOf` each of `truth`'s
/// rows, and `fingerprint` is that of their table.
SeenRows findSeenRows(const Provenance& origin, const ScoredRows& truth, std::span<const std::uint64_t> marks,
                      const std::string& fingerprint);

/// Leaves out the rows whose target is a code for "not measured", and the `seen` ones unless no row would remain.
FairRows fairRows(const TargetCoding& target, const ScoredRows& truth, const SeenRows& seen, Corrections& corrections);

} // namespace tabscope
