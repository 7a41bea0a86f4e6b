#pragma once

#include "engine/core/run_context.h"
#include "engine/explain/subject.h"
#include "engine/explain/trust.h"
#include "engine/features/matching.h"
#include "engine/learners/trained_model.h"
#include "engine/table/row_names.h"

#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace tabscope {

class TableWriter;

/// It keeps the model alive.
Subject subjectOf(const TrainedModel& model);

/// The model's input columns, in its order and with its types. `matched` has them under the model's names.
Table inputsWithModelTypes(const Table& matched, const Preprocessor& preprocessor);

/// A table as it was given, with how it is to be read.
struct ExplainedSource {
    Table table;
    ColumnMapping mapping;
    Undone undone;
};

/// Rows of a table, made ready for a model to explain. All that follows counts rows within these, from 0.
struct ExplainData {
    TrainedModel model;
    Subject subject;
    Table table;    ///< The model's input columns, in its order and with its types.
    Rows tableRows; ///< Where each row is in `table`.
    Inputs inputs;
    Predictions predictions;
    std::vector<double> actual;    ///< The class's number or the target's value; NaN where it is not known.
    bool heldOut = false;          ///< Whether the rows are known to be new to the model.
    std::vector<Message> warnings; ///< About cells that the model has not seen the like of.
    std::vector<Check> checks;
    int rowsLeftOut = 0;
    RowNames names;         ///< Of the rows of `table`.
    ExplainedSource source; ///< Its table has no columns if the rows are from none.

    int rows() const { return inputs.rows(); }
    int classes() const { return model.target().classCount(); }
    /// The row that has this place in `table`, if there is one. `tableRows` must rise.
    std::optional<int> rowAt(int tableRow) const;
    /// The rows whose target is known.
    Rows labelledRows() const;
    /// The predicted class's number, or the predicted value.
    double predicted(int row) const;
    /// 1 for a wrong class and 0 for the right one, or the prediction's distance from the target. NaN without a target.
    double error(int row) const;
    /// What is explained: the probability of the class that `explainedOutput` gives, or the predicted value.
    double output(int row, std::optional<int> chosenClass) const;
};

struct ExplainSettings {
    ColumnMapping mapping;
    std::optional<Rows> rows; ///< Of the table; all of them if empty.
    bool heldOut = false;
    bool forBrowsing = false; ///< Takes a random sample of the rows, if their masks would not fit in a MaskStore.
    Undone undone;
    int mostBrowsedRows = std::numeric_limits<int>::max(); ///< A lower limit for that sample.
    Rows favouredRows; ///< Rising. That sample includes these, as long as they are at most a tenth of it.
};

/// Throws an Error if the table lacks one of the model's columns. It need not have the target.
ExplainData prepareExplanation(const TrainedModel& model, const Table& table, const ExplainSettings& settings,
                               RunContext& context);

/// If this is the very table that the model was trained on, the rows that were held back, provided there are any.
std::optional<Rows> testRowsIn(const Table& table, const TrainedModel& model);

/// The column of a row's Predictions to explain: the chosen class, else the last of two, else the predicted one.
int explainedOutput(const Predictions& predictions, int row, std::optional<int> chosenClass);
std::vector<int> explainedOutputs(const Predictions& predictions, RowSpan rows, std::optional<int> chosenClass);
/// Throws a UsageError that lists the classes.
int classNamed(const TrainedModel& model, const std::string& label);

// The tables of `tabscope-cli explain`. Rows are written as they are computed; the caller commits the writer.

void writeMasks(const ExplainData& data, bool withSteps, TableWriter& writer, RunContext& context);
void writeImportance(const ExplainData& data, TableWriter& writer, RunContext& context);
/// `paths` is as for ShapleySampler.
void writeContributions(const ExplainData& data, std::optional<int> chosenClass, int paths, TableWriter& writer,
                        RunContext& context);
/// For a model made of trees: the choice of columns by layer and level, and each layer's role.
void writeChoices(const ExplainData& data, TableWriter& writer);
void writeLayers(const ExplainData& data, TableWriter& writer, RunContext& context);

/// Makes the four checks. That on the baselines is the verdict of `evaluate` on the source table. If that has no
/// rows with a target that are new to the model, it uses the rows that the members held out in training.
TrustReport checkTrust(const ExplainData& data, RunContext& context);

} // namespace tabscope
