#include "engine/workflows/explain/explain.h"

#include "engine/explain/mask_store.h"
#include "engine/explain/permutation.h"
#include "engine/table/fingerprint.h"
#include "engine/table/labels.h"
#include "engine/workflows/prepare/replay.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tabscope {
namespace {

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

std::vector<double> readActual(const TargetCoding& target, const Table& matched, RowSpan rows) {
    std::vector<double> actual(rows.size(), unknown);
    if (matched.find(target.name)) {
        actual = valuesAt(target.read(matched), rows);
        std::ranges::replace_if(actual, [&](double value) { return !target.objective->isPossible(value); }, unknown);
    }
    return actual;
}

Rows sampleForBrowsing(const ExplainData& data, const ExplainSettings& settings) {
    const double limit = std::min<double>(settings.mostBrowsedRows, MaskStore::rowsThatFit(data.subject));
    if (static_cast<double>(data.tableRows.size()) <= limit) {
        return data.tableRows;
    }
    const Rows favoured = sampleRows(settings.favouredRows, std::ceil(limit / 10));
    Rows sample;
    std::ranges::set_union(sampleRows(data.tableRows, limit - static_cast<double>(favoured.size())), favoured,
                           std::back_inserter(sample));
    return sample;
}

} // namespace

Subject subjectOf(const TrainedModel& model) {
    Subject subject{.schema = model.preprocessor().schema(),
                    .objective = model.target().objective,
                    .combine = [model](std::span<const Matrix> outputs) { return model.combine(outputs); },
                    .background = model.background()};
    for (int member = 0; member < model.memberCount(); ++member) {
        subject.members.push_back(&model.predictor(member));
    }
    subject.operationsPerRow = model.operationsPerRow();
    subject.hasTrees = !subject.members.front()->treeLayers().empty();
    if (model.preprocessor().pairsLevels()) {
        subject.reconcile = std::bind_front(&Preprocessor::withPairsRescored, model.preprocessor());
    }
    return subject;
}

Table inputsWithModelTypes(const Table& matched, const Preprocessor& preprocessor) {
    std::vector<Column> columns;
    for (const FittedColumn& fitted : preprocessor.columns()) {
        const Column& column = matched.column(fitted.name);
        columns.push_back(column.type() == fitted.type ? column : column.as(fitted.type));
    }
    return Table(std::move(columns));
}

std::optional<int> ExplainData::rowAt(int tableRow) const {
    const auto found = std::ranges::lower_bound(tableRows, tableRow);
    return found != tableRows.end() && *found == tableRow ? std::optional(static_cast<int>(found - tableRows.begin()))
                                                          : std::nullopt;
}

Rows ExplainData::labelledRows() const {
    Rows labelled = allRows(rows());
    std::erase_if(labelled, [&](int row) { return std::isnan(actual[row]); });
    return labelled;
}

double ExplainData::predicted(int row) const {
    return subject.objective->decide(predictions, row, model.threshold());
}

double ExplainData::error(int row) const {
    const double distance = std::abs(predicted(row) - actual[row]);
    return classes() > 0 && distance > 0 ? 1 : distance;
}

double ExplainData::output(int row, std::optional<int> chosenClass) const {
    return predictions(row, explainedOutput(predictions, row, chosenClass));
}

ExplainData prepareExplanation(const TrainedModel& model, const Table& table, const ExplainSettings& settings,
                               RunContext& context) {
    const Message stage = Message::tr("Preparing the rows");
    context.report(stage, 0);
    TableMatch match;
    const Table matched = matchToModel(model, table, settings.mapping, match, settings.undone);
    ExplainData data{.model = model,
                     .subject = subjectOf(model),
                     .table = inputsWithModelTypes(matched, model.preprocessor()),
                     .tableRows = settings.rows.value_or(allRows(table.rows())),
                     .heldOut = settings.heldOut,
                     .warnings = match.warnings(),
                     .checks = match.checks(),
                     .names = RowNames(table),
                     .source = {table, settings.mapping, settings.undone}};
    if (data.tableRows.empty()) {
        throw Error(Message::tr("There are no rows to explain."));
    }
    if (settings.forBrowsing) {
        Rows sample = sampleForBrowsing(data, settings);
        data.rowsLeftOut = static_cast<int>(data.tableRows.size() - sample.size());
        data.tableRows = std::move(sample);
    }
    data.inputs = model.preprocessor().transform(matched, data.tableRows);
    data.actual = readActual(model.target(), matched, data.tableRows);
    data.predictions.resize(data.rows(), data.subject.objective->predictionColumns());
    const Rows rows = allRows(data.rows());
    forEachPiece(data.rows(), itemsPerPiece(data.subject, 1), context, stage, [&](int first, int count) {
        data.predictions.middleRows(first, count) =
            data.subject.predict(data.inputs, RowSpan(rows).subspan(first, count));
    });
    return data;
}

std::optional<Rows> testRowsIn(const Table& table, const TrainedModel& model) {
    const Provenance& origin = model.parts().provenance;
    const bool holdsThem = !origin.testRows.empty() && origin.testRows.back() < table.rows();
    return holdsThem && fingerprint(table) == origin.fingerprint ? std::optional(origin.testRows) : std::nullopt;
}

int explainedOutput(const Predictions& predictions, int row, std::optional<int> chosenClass) {
    const int last = static_cast<int>(predictions.cols()) - 1;
    int likeliest = 0;
    predictions.row(row).maxCoeff(&likeliest);
    return chosenClass.value_or(last <= 1 ? last : likeliest);
}

std::vector<int> explainedOutputs(const Predictions& predictions, RowSpan rows, std::optional<int> chosenClass) {
    std::vector<int> outputs(rows.size());
    std::ranges::transform(rows, outputs.begin(),
                           [&](int row) { return explainedOutput(predictions, row, chosenClass); });
    return outputs;
}

int classNamed(const TrainedModel& model, const std::string& label) {
    const std::vector<std::string>& classes = model.target().classes;
    if (classes.empty()) {
        throw UsageError(Message::tr("This model predicts a number, so it has no class to choose."));
    }
    if (const auto exact = std::ranges::find(classes, label); exact != classes.end()) {
        return static_cast<int>(exact - classes.begin());
    }
    if (const int found = matchLabels(Table::fromRows({"class"}, {{label}}).column(0), classes).front(); found >= 0) {
        return found;
    }
    std::string list;
    for (const std::string& name : classes) {
        list += (list.empty() ? "" : ", ") + name;
    }
    throw UsageError(Message::tr("The model has no class “%1”. Its classes are: %2.").with(label, list));
}

} // namespace tabscope
