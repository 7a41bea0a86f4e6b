#include "engine/formats/records/build_table.h"

#include "engine/core/parallel.h"

#include <atomic>
#include <set>

namespace tabscope {
namespace {

template <class Choice>
Choice unanimous(std::span<const std::optional<Column>> columns, Choice ValueFormat::* part) {
    std::set<Choice> choices;
    for (const std::optional<Column>& column : columns) {
        choices.insert(column->provenFormat().*part);
    }
    choices.erase(Choice::Unknown);
    return choices.size() == 1 ? *choices.begin() : Choice::Unknown;
}

ColumnSettings commonSettings(const Dialect& dialect, const ReadSettings& settings) {
    ColumnSettings common{.format = settings.format, .mergeSpellings = settings.mergeSpellings};
    if (dialect.kind == FileKind::Workbook) {
        common.likelyFormat.decimal = DecimalMark::Point; // As the reader spells number cells.
    }
    const bool continental = dialect.kind != FileKind::Workbook && dialect.delimiter == ';';
    common.guessedFormat = continental ? ValueFormat{DecimalMark::Comma, DateOrder::DayFirst}
                                       : ValueFormat{DecimalMark::Point, DateOrder::MonthFirst};
    return common;
}

} // namespace

Table buildTable(std::span<const std::string> names, std::vector<Cells> cells, const Dialect& dialect,
                 const ReadSettings& settings, std::span<const ValueFormat> formats, RunContext& context) {
    const auto count = static_cast<int>(names.size());
    std::vector<std::optional<Column>> columns(count);
    std::atomic<int> done = 0;
    parallelFor(count, [&](int index) {
        context.throwIfCancelled();
        ColumnSettings own = commonSettings(dialect, settings);
        if (const auto chosen = settings.types.find(names[index]); chosen != settings.types.end()) {
            own.type = chosen->second;
        }
        if (!formats.empty()) {
            own.format = own.format.orElse(formats[index]);
        }
        columns[index].emplace(names[index], std::make_shared<const Cells>(std::move(cells[index])), own);
        context.report(Message::tr("Finding the columns' types"), static_cast<double>(++done) / count);
    });

    const ValueFormat agreed{unanimous(columns, &ValueFormat::decimal), unanimous(columns, &ValueFormat::dateOrder)};
    parallelFor(count, [&](int index) {
        context.throwIfCancelled();
        if (const Column column = *columns[index]; column.isAmbiguous() && agreed != ValueFormat()) {
            ColumnSettings own = column.settings();
            own.likelyFormat = own.likelyFormat.orElse(agreed);
            if (agreed.decimal == DecimalMark::Comma) {
                own.guessedFormat.dateOrder = DateOrder::DayFirst;
            }
            columns[index].emplace(column.name(), column.cells(), own);
        }
    });

    std::vector<Column> built;
    built.reserve(count);
    for (std::optional<Column>& column : columns) {
        built.push_back(std::move(*column));
    }
    return Table(std::move(built));
}

} // namespace tabscope
