#pragma once

#include "engine/core/names.h"
#include "engine/core/random.h"
#include "engine/core/rows.h"

#include <string>
#include <vector>

namespace tabscope {

/// The rows that one member learns from, and those that tell it when to stop.
struct Fold {
    Rows training;
    Rows validation;
};

enum class SplitKind {
    Stratified, ///< Random, with the target spread alike over the parts.
    Group,      ///< The same, but a group's rows stay together.
    Time        ///< The latest rows are held out.
};

/// Scripts and saved files depend on these words.
inline constexpr Names<SplitKind, 3> splitKeys{{"stratified", "group", "time"}};

struct SplitSettings {
    SplitKind kind = SplitKind::Stratified;
    std::string column;     ///< Holds the groups or the times. A column of groups is not an input by default.
    double testShare = 0.2; ///< 0 trains on all rows.

    bool operator==(const SplitSettings&) const = default;
};

/// What a split has to respect, for each row of a table.
struct SplitKeys {
    SplitKind kind = SplitKind::Stratified;
    std::vector<int> strata;  ///< From 0: the class, or the target's band.
    std::vector<double> keys; ///< The group or the time. NaN is a group of its own, and earlier than any time.
};

/// Turns the keys of a stratified or group split into groups that keep each row with its original. `originals` has, for
/// each row, the first of which it is a copy, or itself. Groups that share a row become one.
SplitKeys keepingTogether(SplitKeys keys, RowSpan originals);

struct Split {
    Rows training; ///< With the validation rows.
    Rows test;
};

// Both take and give rows in rising order. They throw an Error if all rows share one group or time.

/// Holds back about `testShare` of the rows, and at least one unless that is 0.
Split splitRows(const SplitKeys& keys, RowSpan rows, double testShare, Random random);

/// Each member validates on about `validationShare` of the rows: each on different ones until all are used or, in a
/// split by time, all on the latest. A share of 0 means 1 / members, or 15% for a single member or a split by time.
std::vector<Fold> makeFolds(const SplitKeys& keys, RowSpan rows, int members, double validationShare, Random random);

} // namespace tabscope
