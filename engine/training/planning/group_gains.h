#pragma once

#include "engine/training/planning/scouts.h"

namespace tabscope {

/// Estimates what a column saves a group of rows, from terms that can be summed over any group.
/// Measured gains are too noisy for a small group, so the expected gain counts unless the targets clearly refute it.

/// rows x terms. `confirmedShare` has an entry for each of the table's columns, and `columns` are those of `gains`.
Matrix gainTerms(const ColumnGains& gains, std::span<const int> columns, std::span<const float> confirmedShare);

/// The loss that the column at `place` saves in all, given the sum of a group's terms.
double gainOfGroup(const Eigen::VectorXd& summedTerms, int place);

} // namespace tabscope
