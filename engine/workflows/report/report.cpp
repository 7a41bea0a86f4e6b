#include "engine/workflows/report/report.h"

#include "engine/core/atomic_file.h"
#include "engine/core/version.h"
#include "engine/report/pdf.h"
#include "engine/table/fingerprint.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/text.h"
#include "engine/workflows/evaluate/compare.h"
#include "engine/workflows/explain/explain.h"
#include "engine/workflows/monitor/new_rows.h"
#include "engine/workflows/prepare/replay.h"
#include "engine/workflows/report/report_decisions.h"
#include "engine/workflows/report/report_summary.h"
#include "engine/workflows/report/report_targets.h"

#include <algorithm>
#include <limits>

namespace tabscope {
namespace {

std::optional<Evaluation> evaluateIfPossible(const ReportRequest& request, bool isTrainingTable, RunContext& context) {
    const TrainedModel& model = request.model;
    const Provenance& origin = model.parts().provenance;
    const Table& table = request.table;
    if ((isTrainingTable && origin.testRows.empty()) || !targetIn(model, table)) {
        return std::nullopt;
    }
    const EvaluateSettings settings{.onlyTestRows = isTrainingTable, .undone = request.undone};
    return evaluate(model, rowsNewTo({.model = model}, table, settings), context);
}

ExplainData rowsToExplain(const Report& report, RunContext& context) {
    constexpr int mostRows = 5000;
    const TrainedModel& model = report.model();
    const Table& table = report.request.table;
    if (table.columnCount() == 0) {
        const Inputs& inputs = model.background();
        return {.model = model,
                .subject = subjectOf(model),
                .tableRows = allRows(inputs.rows()),
                .inputs = inputs,
                .predictions = model.predict(inputs),
                .actual = std::vector(inputs.rows(), std::numeric_limits<double>::quiet_NaN())};
    }
    const Rows rows = report.evaluation ? report.evaluation->scored.rows : allRows(table.rows());
    return prepareExplanation(model, table,
                              {.rows = sampleRows(rows, mostRows),
                               .heldOut = report.isTrainingTable && report.evaluation,
                               .undone = report.request.undone},
                              context);
}

Message describeSplit(const SplitSettings& split) {
    switch (split.kind) {
    case SplitKind::Group:
        return Message::tr("At random, keeping together the rows that share a value of “%1”").with(split.column);
    case SplitKind::Time:
        return Message::tr("By “%1”, with the latest rows used for testing").with(split.column);
    case SplitKind::Stratified:
        break;
    }
    return split.crossValidated ? Message::tr("Cross-validation, in random folds that are stratified by the target")
                                : Message::tr("At random, stratified by the target");
}

std::vector<Html> describeColumn(const Report& report, const FittedColumn& column) {
    if (column.type == ColumnType::Category) {
        return {column.name, report.say(Message::tr("Category")),
                report.say(counted(column.levels.size() + column.rare.count, Message::tr("%1 different value"),
                                   Message::tr("%1 different values")))};
    }
    if (column.type == ColumnType::Text) {
        return {column.name, report.say(Message::tr("Text")), ""};
    }
    const bool isDate = column.type == ColumnType::Date;
    const Html type = report.say(isDate ? Message::tr("Date") : Message::tr("Number"));
    const std::vector<double>& points = column.numbers.points;
    // The ends of an exact range are the values of two single rows.
    if (points.empty() || column.numbers.exact) {
        return {column.name, type, ""};
    }
    const Message range = Message::tr("%1 to %2");
    return {column.name, type,
            report.say(isDate ? range.with(formatDate(points.front()), formatDate(points.back()))
                              : range.with(points.front(), points.back()))};
}

Html dataSection(const Report& report) {
    const ModelParts& parts = report.model().parts();
    const Provenance& origin = parts.provenance;
    std::vector<std::vector<Html>> facts;
    const auto add = [&](const Message& label, const std::string& value) {
        facts.push_back({report.say(label), value});
    };
    if (report.isTrainingTable) {
        add(Message::tr("Table"), report.request.tableName);
    }
    add(Message::tr("Data fingerprint"), origin.fingerprint);
    add(Message::tr("Target"), parts.target.name);
    if (parts.target.classCount() > 0) {
        add(Message::tr("Classes"), std::to_string(parts.target.classCount()));
    }
    for (const SavedStep& saved : parts.preparation) {
        add(Message::tr("Preparation step"), report.say(describeStep(saved.step)));
    }
    add(Message::tr("Split"), report.say(describeSplit(origin.split)));
    add(Message::tr("Training and validation rows"), std::to_string(origin.trainingRows));
    add(Message::tr("Test rows"), std::to_string(origin.testRows.size()));

    std::vector<std::vector<Html>> columns;
    for (const FittedColumn& column : parts.preprocessor.columns()) {
        columns.push_back(describeColumn(report, column));
    }
    const std::vector<Html> headings{report.say(Message::tr("Input column")), report.say(Message::tr("Type")),
                                     report.say(Message::tr("In the training rows"))};
    return report.heading(Message::tr("Data and split")) + htmlTable({}, facts, "facts") +
           htmlTable(headings, columns, "columns");
}

Html optionsSection(const Report& report) {
    const std::vector<SettingRow> settings = compareSettings({&report.model(), 1});
    std::vector<std::vector<Html>> rows;
    // The settings before the test share are already shown in the data section.
    for (auto row = std::ranges::find(settings, "test-share", &SettingRow::key); row != settings.end(); ++row) {
        const bool changed = report.model().parts().changes.contains(row->key);
        rows.push_back({report.say(row->label), changed ? element("b", row->values.front()) : row->values.front(),
                        element("code", row->key, {{"class", "soft"}})});
    }
    return report.heading(Message::tr("Options")) +
           report.paragraph(Message::tr("Options that differ from the preset are in bold.")) +
           htmlTable({}, rows, "facts");
}

ReportFindings findingsOf(const Report& report, RunContext& context) {
    constexpr int fewestRowsForDrift = 30; // The shares of fewer rows would be close to those rows' records.
    const ReportRequest& request = report.request;
    ReportFindings findings{rowsToExplain(report, context)};
    findings.drivers = findDrivers(findings.data, context);
    findings.trust = checkTrust(findings.data, context);
    findings.slices = weakSlicesOf(report, context);
    if (!report.isTrainingTable && request.table.rows() >= fewestRowsForDrift) {
        findings.drift = measureDrift(request.model, request.table, {.undone = request.undone}, context);
    }
    return findings;
}

std::string reportPage(const ReportRequest& request, RunContext& context) {
    const TrainedModel& model = request.model;
    const bool isTrainingTable = fingerprint(request.table) == model.parts().provenance.fingerprint;
    const Report report{request, evaluateIfPossible(request, isTrainingTable, context), isTrainingTable};
    const ReportFindings findings = findingsOf(report, context);

    const std::string subject = report.say(Message::tr("%1 predicting “%2”").with(model.name(), model.target().name));
    const std::string title = request.title.empty() ? subject : request.title;
    Html body = element("h1", title) + (request.title.empty() ? Html() : element("p", subject, {{"class", "soft"}}));
    body +=
        summaryPage(report, findings) + scoresSection(report) + targetsSection(report, context) + worthSection(report);
    body += findings.slices ? slicesSection(report, *findings.slices) : Html();
    body += findings.drift ? driftSection(report, *findings.drift) : Html();
    body += explanationSections(report, findings, context);
    body += curvesSection(report) + dataSection(report) + optionsSection(report);
    body += report.paragraph(Message::tr("Written by TabScope %1.").with(version()));
    return htmlPage(request.language, title, body);
}

} // namespace

void writeReport(const ReportRequest& request, const std::filesystem::path& path, RunContext& context) {
    const bool asPdf = folded(path.extension().string()) == ".pdf";
    if (asPdf) {
        requirePdfPrinter();
    }
    AtomicFile file(path);
    const std::string page = reportPage(request, context);
    file.write(asPdf ? printToPdf(page, context) : page);
    file.commit();
}

} // namespace tabscope
