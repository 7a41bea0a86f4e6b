#include "engine/workflows/prepare/prepare.h"

#include <algorithm>

namespace tabscope {

LoadedTable readSecondTable(const SecondTable& table, RunContext& context) {
    if (std::error_code ignored; !is_regular_file(table.path, ignored)) {
        throw Error(
            Message::tr("A preparation step reads the file “%1”, which is not there. Put it back, or beside the "
                        "model or project.")
                .with(TableSource::file(table.path).path.string()));
    }
    ReadSettings settings;
    if (!table.sheet.empty()) {
        settings.sheet = table.sheet;
    }
    return readTable(TableSource::file(table.path), settings, context);
}

SharedPreparedTable prepareTable(const Table& table, PreparationSteps steps, RunContext& context, OnFailure onFailure) {
    if (steps.empty()) {
        return nullptr;
    }
    for (PreparationStep& step : steps) {
        SecondTable* second = secondTableOf(step);
        if (std::error_code ignored; second != nullptr && exists(second->path, ignored)) {
            second->path = absolute(second->path).lexically_normal();
        }
    }
    const auto read = [&context](const SecondTable& second) { return readSecondTable(second, context).table; };
    return std::make_shared<PreparedTable>(applySteps(table, steps, read, context, onFailure));
}

Message outcomeOf(const PreparationStep& step, const StepReport& report) {
    if (std::holds_alternative<FilterStep>(step)) {
        return Message::tr("%1 of %2 rows kept").with(report.rowsAfter, report.rowsBefore);
    }
    if (std::holds_alternative<AppendStep>(step)) {
        return counted(report.rowsAfter - report.rowsBefore, Message::tr("%1 row added"), Message::tr("%1 rows added"));
    }
    if (std::holds_alternative<RecodeStep>(step)) {
        return Message::tr("1 column changed");
    }
    return counted(columnsMade(step).size(), Message::tr("%1 column added"), Message::tr("%1 columns added"));
}

StepPreview previewStep(const PreparedTable& before, const PreparationStep& step, const SecondTableReader& read,
                        RunContext& context) {
    const bool appends = std::holds_alternative<AppendStep>(step);
    PreparedTable after = applySteps(appends ? before.source : before.table, {step}, read, context);
    StepPreview preview{.step = after.steps.front(),
                        .sourceRows = std::move(after.sourceRows),
                        .outcome = outcomeOf(after.steps.front(), after.reports.front()),
                        .warnings = after.warnings()};
    if (!appends) {
        std::ranges::transform(preview.sourceRows, preview.sourceRows.begin(),
                               [&](int row) { return before.sourceRows[row]; });
    }
    std::vector<Column> columns = after.table.columns();
    for (const std::vector<std::string>& first : {columnsRead(preview.step), columnsMade(preview.step)}) {
        std::ranges::stable_partition(
            columns, [&](const Column& column) { return std::ranges::count(first, column.name()) > 0; });
    }
    preview.table = Table(std::move(columns));
    return preview;
}

} // namespace tabscope
