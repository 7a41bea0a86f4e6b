#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/table_flags.h"
#include "engine/formats/read_keys.h"
#include "engine/table/roles.h"
#include "engine/table/values/dates.h"

#include <nlohmann/json.hpp>

namespace tabscope::cli {
namespace {

using Json = nlohmann::ordered_json;

bool hasValues(const Column& column) {
    return column.isNumeric() && column.summary().gaps < column.rows();
}

Json columnJson(const Column& column, const ColumnRole& role) {
    const ColumnSummary& summary = column.summary();
    Json json{{"name", column.name()}, {"type", typeName(column.type())}, {"missing", summary.gaps}};
    if (!column.isNumeric()) {
        json["levels"] = column.levelCount();
    } else if (hasValues(column) && column.type() == ColumnType::Number) {
        json.update({{"mean", summary.mean}, {"min", summary.min}, {"max", summary.max}});
    } else if (hasValues(column)) {
        json.update({{"min", formatDate(summary.min)}, {"max", formatDate(summary.max)}});
    }
    if (const std::string unit = unitOf(column.format().rules); !unit.empty()) {
        json["unit"] = unit;
    }
    json["role"] = role.role == Role::Input ? "input" : "ignored";
    if (!role.reason.empty()) {
        json["reason"] = role.reason.text();
    }
    return json;
}

Json dialectJson(const Dialect& dialect) {
    if (dialect.declaresColumns) {
        return dialect.table.empty() ? Json{{"format", dialect.format}}
                                     : Json{{"format", dialect.format}, {"table", dialect.table}};
    }
    Json json{{"format", dialect.format}, {"skip_lines", dialect.skipLines}, {"header", dialect.header}};
    if (dialect.isWorkbook()) {
        json.update({{"sheet", dialect.sheet}, {"sheets", dialect.sheets}});
    } else {
        json.update({{"encoding", dialect.encoding},
                     {"delimiter", characterKey(dialect.delimiter)},
                     {"quote", characterKey(dialect.quote)}});
    }
    return json;
}

void printJson(const LoadedTable& loaded, const std::vector<ColumnRole>& roles) {
    const Table& table = loaded.table;
    Json json{{"rows", table.rows()}, {"warnings", Json::array()}, {"columns", Json::array()}};
    for (const Check& check : loaded.checks()) {
        json["warnings"].push_back(checkText(check));
    }
    for (const Message& warning : loaded.warnings()) {
        json["warnings"].push_back(warning.text());
    }
    for (int index = 0; index < table.columnCount(); ++index) {
        json["columns"].push_back(columnJson(table.column(index), roles[index]));
    }
    const std::optional<int> target = suggestTarget(table);
    json["suggested_target"] = target ? Json(table.column(*target).name()) : Json();
    json["detected"] = dialectJson(loaded.report.dialect);
    json["skipped_lines"] = loaded.report.skippedLines;
    json["skipped"] = Json::array();
    for (const SkippedLines& lines : loaded.report.skipped) {
        json["skipped"].push_back(
            {{"first", lines.first}, {"last", lines.last}, {"reason", skipReasonKeys[lines.reason]}});
    }
    print(json.dump(2, ' ', false, Json::error_handler_t::replace));
}

std::vector<std::string> columnRow(const Column& column) {
    const ColumnSummary& summary = column.summary();
    const auto spell = [&](double value) {
        if (!hasValues(column)) {
            return std::string();
        }
        return column.type() == ColumnType::Date ? formatDate(value) : Message("%1", {}).with(value).text();
    };
    return {column.name(),
            std::string(typeName(column.type())),
            std::to_string(summary.gaps),
            column.isNumeric() ? "" : std::to_string(column.levelCount()),
            spell(summary.min),
            column.type() == ColumnType::Number ? spell(summary.mean) : "",
            spell(summary.max)};
}

void printSkipped(const ReadReport& report) {
    constexpr std::size_t mostListed = 20;
    say(Message::tr("Lines left out: %1.").with(report.skippedLines));
    for (const SkippedLines& lines : std::span(report.skipped).first(std::min(report.skipped.size(), mostListed))) {
        const std::string last = lines.last > lines.first ? "-" + std::to_string(lines.last) : "";
        const std::string text = lines.text.empty() ? "" : ": " + lines.text;
        say(Message("  %1%2  %3%4", {}).with(lines.first, last, describe(lines.reason).text(), text));
    }
}

Message headline(const Table& table, const Dialect& dialect) {
    if (dialect.declaresColumns) {
        return Message::tr("Rows: %1. Columns: %2. Format: %3.")
            .with(table.rows(), table.columnCount(), dialect.format);
    }
    if (dialect.isWorkbook()) {
        return Message::tr("Rows: %1. Columns: %2. Sheet: “%3”, one of %4.")
            .with(table.rows(), table.columnCount(), dialect.sheet, dialect.sheets.size());
    }
    return Message::tr("Rows: %1. Columns: %2. Encoding: %3. Delimiter: %4.")
        .with(table.rows(), table.columnCount(), dialect.encoding, characterKey(dialect.delimiter));
}

void printText(const LoadedTable& loaded, const std::vector<ColumnRole>& roles) {
    const Table& table = loaded.table;
    say(headline(table, loaded.report.dialect));
    std::vector<std::vector<std::string>> rows{{"column", "type", "missing", "levels", "min", "mean", "max"}};
    std::ranges::transform(table.columns(), std::back_inserter(rows), columnRow);
    print("");
    printTable(rows);
    print("");
    for (int index = 0; index < table.columnCount(); ++index) {
        if (roles[index].role == Role::Ignored) {
            say(Message::tr("“%1” is set aside. %2").with(table.column(index).name(), roles[index].reason.text()));
        }
    }
    if (const std::optional<int> target = suggestTarget(table)) {
        say(Message::tr("Suggested target: “%1”.").with(table.column(*target).name()));
    }
    if (loaded.report.skippedLines > 0) {
        printSkipped(loaded.report);
    }
}

class InspectCommand : public Command {
public:
    std::string name() const override { return "inspect"; }
    std::string summary() const override { return "Show how a table is read: its columns, and the lines left out"; }

    void declare(Flags& flags) override {
        flags.toggle("--json", json_, "Print the results as JSON");
        table_.addTo(flags);
    }

    void run(RunContext& context) override {
        const LoadedTable loaded = table_.read(context);
        (json_ ? printJson : printText)(loaded, suggestRoles(loaded.table));
    }

private:
    TableFlags table_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeInspectCommand() {
    return std::make_unique<InspectCommand>();
}

} // namespace tabscope::cli
