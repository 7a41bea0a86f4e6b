#pragma once

#include "engine/core/names.h"
#include "engine/core/random.h"
#include "engine/core/rows.h"

#include <optional>
#include <string>
#include <vector>

namespace tabscope {

/// The rows that one member learns from, and those that tell it when to stop.
struct Fold {
    Rows training;
    Rows validation;
    /// In cross-validation, each validation row's part: see `NestedOutputs`. Otherwise empty.
    std::vector<int> parts;
    /// The share of new rows that will repeat a training row, which no validation row does.
    float recurringShare = 0;

    /// The loss to expect on new rows. Training keeps the step where it is least.
    float expectedLoss(float validationLoss, float trainingLoss) const {
        return validationLoss + recurringShare * (trainingLoss - validationLoss);
    }
};

/// How many parts a fold's validation rows are divided into.
inline constexpr int partsOfFold = 5;

enum class SplitKind {
    Stratified, ///< Random, with the target spread alike over the parts.
    Group,      ///< The same, but a group's rows stay together.
    Time        ///< The latest rows are held out.
};

/// Scripts and saved files depend on these words.
inline constexpr Names<SplitKind, 3> splitKeys{{"stratified", "group", "time"}};

inline constexpr double usualTestShare = 0.2;

struct SplitSettings {
    SplitKind kind = SplitKind::Stratified;
    std::string column; ///< Holds the groups or the times. A column of groups is not an input by default.
    /// 0 trains on all rows. If empty, a small table is cross-validated, and any other has the usual share.
    std::optional<double> testShare;
    bool crossValidated = false; ///< Set by training, which then holds back no test rows.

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

/// Numbers the groups of some rows from 0. `groups` is empty, or as `SplitKeys::keys`: a row without one counts alone.
std::vector<int> numberGroups(std::span<const double> groups, RowSpan rows);

} // namespace tabscope
