#pragma once

#include "engine/core/run_context.h"
#include "engine/features/matching.h"
#include "engine/learners/trained_model.h"
#include "engine/scoring/slices/group_scores.h"

#include <cstdint>

namespace tabscope {

/// The rows that meet one or two conditions.
struct Slice {
    Message rule;
    std::vector<std::string> columns; ///< Those in the rule.
    Rows rows;                        ///< Of the table.
    GroupScores scores;
    /// Of the hypothesis that chance explains its errors, corrected for the number of slices tried.
    double pValue = 1;

    bool isWorseThanChance() const;
};

struct SliceReport {
    TargetCoding target;
    Slice all;
    std::vector<Slice> slices; ///< The highest error first.
    std::string by;            ///< The column whose groups they are. Empty if they come from a search.
    std::int64_t tried = 0;
    bool isMiscalibrated = false; ///< See `SliceSearch`.
};

/// How the table meets the model, as when `scored` was made.
struct SliceSettings {
    ColumnMapping mapping;
    Undone undone;
};

// In both, `scored` holds the model's predictions for some rows of `table`, as an Evaluation does.

/// The slices, by the model's input columns, where it is worse than chance explains. There may be none.
SliceReport findWeakSlices(const TrainedModel& model, const Table& table, const ScoredRows& scored,
                           const SliceSettings& settings, RunContext& context);
/// One slice for each level or range of any column of the table. Throws an Error if there is no such column.
SliceReport scoreByColumn(const TrainedModel& model, const Table& table, const ScoredRows& scored,
                          const std::string& column, RunContext& context);

/// Says what was tried and what was found, also if that is nothing.
Message describeSearch(const SliceReport& report);
/// Sets a slice's error beside that of all rows.
Message describeSlice(const SliceReport& report, const Slice& slice);

/// The slices as the window, the report and the command line list them.
struct SliceTable {
    struct Heading {
        Message name;
        Message help;
    };
    std::vector<Heading> headings;
    std::vector<std::vector<Message>> lines; ///< One for each slice, and then one for all rows.
};

SliceTable tabulate(const SliceReport& report);

} // namespace tabscope
