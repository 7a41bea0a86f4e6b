#include "engine/workflows/decide/counterfactuals.h"

#include "engine/core/parallel.h"
#include "engine/formats/table_writer.h"
#include "engine/plots/amount_text.h"
#include "engine/table/cells.h"
#include "engine/table/column_names.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// The model then knows the column's ranks, which are not what the file holds.
bool isOrderedByStep(const SavedSteps& steps, const std::string& column) {
    return std::ranges::any_of(steps, [&](const SavedStep& saved) {
        const auto* recode = std::get_if<RecodeStep>(&saved.step);
        return recode != nullptr && recode->kind == RecodeStep::Kind::Order && recode->column == column;
    });
}

void writeChangedRow(const Table& table, int row, const Counterfactual& answer, TableWriter& writer) {
    for (int column = 0; column < table.columnCount(); ++column) {
        const auto edit = std::ranges::find(answer.edits, column, &Counterfactual::Edit::column);
        edit == answer.edits.end() ? writer.cell(table.column(column), row) : writer.text(edit->text);
    }
    answer.found ? writer.number(static_cast<double>(answer.edits.size())) : writer.text("");
    writer.endRow();
}

} // namespace

CounterfactualFinder::CounterfactualFinder(TrainedModel model, Table table, const CounterfactualSettings& settings)
    : model_(std::move(model)),
      table_(std::move(table)),
      replay_(model_, table_.names(), settings.mapping),
      wanted_(settings.wantedClass) {
    if (wanted_ < 0 || wanted_ >= model_.target().classCount()) {
        throw UsageError(Message::tr("A counterfactual needs one of the model's classes to aim for."));
    }
    const ReplayedTable made = replayed(replay_, table_);
    matchTable(made.table, model_.preprocessor(), model_.target().name, made.mapping, match_, settings.undone);
    match_.stepWarnings = made.warnings;
    warnings_ = match_.warnings();
    fixFormats();
    for (const std::string& name : settings.vary) {
        addVariable(name);
    }
    if (variables_.empty()) {
        throw UsageError(Message::tr("None of the columns that may change is a number, a date or a category that the "
                                     "model uses. Choose one that is."));
    }
}

std::vector<std::string> CounterfactualFinder::changeableColumns(const TrainedModel& model,
                                                                 const std::vector<std::string>& fileNames,
                                                                 const ColumnMapping& mapping) {
    ColumnMapping ofInputs = mapping; // The rest is about columns that only preparation steps read.
    std::erase_if(ofInputs,
                  [&](const auto& pair) { return std::ranges::count(model.preprocessor().names(), pair.first) == 0; });
    const TableMatch match = matchColumns(fileNames, model.preprocessor(), model.target().name, ofInputs);
    std::vector<std::string> names;
    for (std::size_t input = 0; input < match.inputs.size(); ++input) {
        const std::optional<int> source = match.inputs[input].source;
        if (source && model.preprocessor().columns()[input].type != ColumnType::Text) {
            names.push_back(fileNames[*source]);
        }
    }
    return names;
}

/// Copies of one row could not show the decimal mark or the date order that the whole column does.
void CounterfactualFinder::fixFormats() {
    for (std::size_t input = 0; input < match_.inputs.size(); ++input) {
        const int place = *match_.inputs[input].source;
        if (place >= table_.columnCount()) { // A derived column has the format of its step.
            continue;
        }
        const Column& column = table_.column(place);
        ColumnSettings settings = column.settings();
        settings.format = model_.preprocessor().steps()[input]->formatFor(column);
        if (settings.format.decimal != column.format().decimal ||
            settings.format.dateOrder != column.format().dateOrder) {
            table_ = table_.with(place, Column(column.name(), column.cells(), settings));
        }
    }
}

void CounterfactualFinder::addVariable(const std::string& name) {
    const std::string inTable = matchName(table_.names(), name);
    const int column = table_.indexOf(inTable.empty() ? name : inTable);
    if (std::ranges::count(variables_, column, &Variable::column) > 0) {
        return;
    }
    const auto input = std::ranges::find(match_.inputs, std::optional(column), &ColumnMatch::source);
    if (input == match_.inputs.end() && replay_.reads(column)) {
        warnings_.push_back(
            Message::tr("The model knows no values that the column “%1” could be given, so it is left as it is.")
                .with(name));
        return;
    }
    if (input == match_.inputs.end()) {
        warnings_.push_back(Message::tr("The model does not use the column “%1”, so it is left as it is.").with(name));
        return;
    }
    const SharedStep& step = model_.preprocessor().steps()[input - match_.inputs.begin()];
    PlausibleValues values(step, step->formatFor(table_.column(column)));
    if (values.texts().empty() || isOrderedByStep(model_.parts().preparation, input->name)) {
        warnings_.push_back(
            Message::tr("The model knows no values that the column “%1” could be given, so it is left as it is.")
                .with(name));
        return;
    }
    variables_.push_back({column, input->cellsIn(table_), std::move(values)});
}

Table CounterfactualFinder::copiesOf(int row, std::span<const RowChange> changes) const {
    std::vector<Column> columns = table_.select(Rows(changes.size(), row)).columns();
    for (int variable = 0; variable < std::ssize(variables_); ++variable) {
        const std::vector<std::string>& texts = variables_[variable].values.texts();
        Column& column = columns[variables_[variable].column];
        const auto cells = std::make_shared<Cells>();
        for (const RowChange& change : changes) {
            const auto move = std::ranges::find(change, variable, &CellMove::column);
            cells->push(move == change.end() ? column.text(0) : texts[move->value]);
        }
        column = Column(column.name(), cells, column.settings());
    }
    return Table(std::move(columns));
}

Predictions CounterfactualFinder::predictAfter(int row, std::span<const RowChange> changes) const {
    const Table matched = matchedTable(replay_.apply(copiesOf(row, changes)), match_, model_.target().name);
    return model_.predict(model_.preprocessor().transform(matched));
}

/// The merit is the log odds against the strongest other class, which still moves where a probability is nearly 0.
ChangeOutcome CounterfactualFinder::outcomeOf(const Predictions& predictions, int index) const {
    constexpr double leastProbability = 1e-300;
    double rival = leastProbability;
    for (int label = 0; label < predictions.cols(); ++label) {
        rival = label == wanted_ ? rival : std::max(rival, predictions(index, label));
    }
    return {.isWanted = model_.target().objective->decide(predictions, index, model_.threshold()) == wanted_,
            .merit = std::log(std::max(predictions(index, wanted_), leastProbability) / rival)};
}

std::vector<ChangeOutcome> CounterfactualFinder::outcomesAfter(int row, std::span<const RowChange> changes,
                                                               RunContext& context) const {
    constexpr std::size_t blockRows = 1024;
    std::vector<ChangeOutcome> outcomes;
    for (std::size_t first = 0; first < changes.size(); first += blockRows) {
        context.throwIfCancelled();
        const Predictions predictions =
            predictAfter(row, changes.subspan(first, std::min(blockRows, changes.size() - first)));
        for (int index = 0; index < predictions.rows(); ++index) {
            outcomes.push_back(outcomeOf(predictions, index));
        }
    }
    return outcomes;
}

Counterfactual CounterfactualFinder::find(int row, RunContext& context) const {
    const Predictions asItIs = predictAfter(row, std::vector<RowChange>(1));
    Counterfactual answer{
        .found = outcomeOf(asItIs, 0).isWanted, .before = asItIs(0, wanted_), .after = asItIs(0, wanted_)};
    if (answer.found) {
        return answer;
    }
    MoveDistances distances;
    for (const Variable& variable : variables_) {
        distances.push_back(variable.values.distancesFrom(variable.own.text(row)));
    }
    const std::optional<RowChange> change = smallestChange(
        distances, [&](std::span<const RowChange> changes) { return outcomesAfter(row, changes, context); });
    if (!change) {
        return answer;
    }
    answer.found = true;
    answer.after = predictAfter(row, {&*change, 1})(0, wanted_);
    for (const CellMove move : *change) {
        const Variable& variable = variables_[move.column];
        answer.edits.push_back({variable.column, variable.values.texts()[move.value]});
    }
    return answer;
}

CounterfactualCounts writeCounterfactuals(const CounterfactualFinder& finder, TableWriter& writer,
                                          RunContext& context) {
    constexpr int blockRows = 64;
    const Table& table = finder.table();
    const std::vector<std::string> added{"changed"};
    std::vector<std::string> header = avoidClashes(table.names(), added);
    header.push_back(added.front());
    writer.row(header);

    CounterfactualCounts counts;
    for (int first = 0; first < table.rows(); first += blockRows) {
        context.checkpoint();
        context.report(Message::tr("Searching for changes"), static_cast<double>(first) / table.rows());
        std::vector<Counterfactual> answers(std::min(blockRows, table.rows() - first));
        parallelFor(static_cast<int>(answers.size()),
                    [&](int index) { answers[index] = finder.find(first + index, context); });
        int row = first;
        for (const Counterfactual& answer : answers) {
            writeChangedRow(table, row++, answer, writer);
            counts.notFound += answer.found ? 0 : 1;
            counts.changed += answer.edits.empty() ? 0 : 1;
        }
    }
    counts.alreadyWanted = table.rows() - counts.changed - counts.notFound;
    return counts;
}

Message CounterfactualCounts::sentence(const std::string& wantedLabel) const {
    return Message::tr("Rows changed to give “%1”: %2. Rows that give it already: %3. Rows for which no change was "
                       "found: %4.")
        .with(wantedLabel, changed, alreadyWanted, notFound);
}

Message describeCounterfactual(const Counterfactual& answer, const std::string& wantedLabel) {
    if (!answer.found) {
        return Message::tr("No plausible change of these columns was found that makes the model predict “%1”. Allow "
                           "more columns to change.")
            .with(wantedLabel);
    }
    if (answer.edits.empty()) {
        return Message::tr("The model already predicts “%1” for this row.").with(wantedLabel);
    }
    return Message::tr("With this change, the model predicts “%1”: its probability goes from %2 to %3.")
        .with(wantedLabel, plots::shareText(answer.before), plots::shareText(answer.after));
}

} // namespace tabscope
