#pragma once

#include "engine/core/check.h"
#include "engine/core/run_context.h"
#include "engine/learners/trained_model.h"

#include <filesystem>
#include <functional>

namespace tabscope {

struct ReportRequest {
    TrainedModel model;
    /// The table to score and explain. If the model was trained on it, only its test rows are used.
    /// Without columns, the report has validation scores, and explains the model's synthetic background rows.
    Table table;
    std::string tableName;
    std::string title; ///< Such as the run's name; may be empty.
    /// Turns messages into the reader's language. If empty, they are in English.
    std::function<std::string(const Message&)> translate;
    std::string language = "en"; ///< That language's tag.
    Undone undone;
    /// The run's own test predictions for rows of `table`, if they are at hand. A cross-validated model has learned
    /// from all its table's rows, so only these can show its weak slices.
    std::optional<ScoredRows> heldOut;
};

/// Writes one file that needs no other: a page for a manager, then the scores, explanations, data and options.
/// It is a PDF if `path` ends in .pdf, and otherwise HTML.
/// It is meant to be passed on, so it shows counts and means over groups of rows, and never a single row.
void writeReport(const ReportRequest& request, const std::filesystem::path& path, RunContext& context);

} // namespace tabscope
