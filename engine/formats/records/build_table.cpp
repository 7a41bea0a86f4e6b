#include "engine/formats/records/build_table.h"

#include "engine/core/parallel.h"
#include "engine/table/values/numbers.h"

#include <algorithm>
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

/// The kinds of correction that are undone for a column: by "read:units:mass", or for all columns by "read:units".
Undone undoneFor(const std::string& column, const Undone& keys) {
    Undone kinds;
    for (const std::string& key : keys) {
        const std::size_t end = key.find(':', key.find(':') + 1);
        if (end == std::string::npos || key.substr(end + 1) == column) {
            kinds.insert(key.substr(0, end));
        }
    }
    return kinds;
}

ColumnSettings settingsFor(const std::string& column, const Dialect& dialect, const ReadSettings& settings) {
    ColumnSettings own{.format = settings.format,
                       .mergeSpellings = settings.mergeSpellings,
                       .undone = undoneFor(column, settings.undone)};
    own.guessedFormat = dialect.delimiter == ';' ? ValueFormat{DecimalMark::Comma, DateOrder::DayFirst}
                                                 : ValueFormat{DecimalMark::Point, DateOrder::MonthFirst};
    if (const auto chosen = settings.types.find(column); chosen != settings.types.end()) {
        own.type = chosen->second;
    }
    return own;
}

bool hasFractionalNumberCells(const RawColumn& column) {
    for (int row = 0; row < std::ssize(column.numberCells); ++row) {
        if (column.numberCells[row] && column.cells[row].find('.') != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

Cells textCellsOf(const RawColumn& column) {
    Cells texts;
    for (int row = 0; row < column.cells.size(); ++row) {
        texts.push(column.numberCells[row] ? std::string_view() : column.cells[row]);
    }
    return texts;
}

/// Respells the text cells that a decimal point would misread, so that one mark serves the whole column.
Cells withDecimalPoints(const RawColumn& column) {
    Cells respelled;
    for (int row = 0; row < column.cells.size(); ++row) {
        std::string text(column.cells[row]);
        if (ScannedNumber number; !column.numberCells[row] && scanNumber(text, number) && number.ambiguous) {
            std::erase(text, '.');
            std::ranges::replace(text, ',', '.');
        }
        respelled.push(text);
    }
    return respelled;
}

/// Joins a column's number cells with its text cells, whose decimal mark is `textMark`.
Column withNumberCells(const std::string& name, RawColumn raw, DecimalMark textMark, ColumnSettings settings) {
    settings.format.decimal = DecimalMark::Point;
    Cells cells = textMark == DecimalMark::Comma ? withDecimalPoints(raw) : std::move(raw.cells);
    return {name, std::make_shared<const Cells>(std::move(cells)), settings};
}

} // namespace

Table buildTable(std::span<const std::string> names, std::vector<RawColumn> raw, const Dialect& dialect,
                 const ReadSettings& settings, std::span<const ValueFormat> formats, RunContext& context) {
    const auto count = static_cast<int>(names.size());
    std::vector<std::optional<Column>> columns(count);
    std::vector<char> textOnly(count); // Number cells say nothing about the mark of text cells, so they join later.
    std::atomic<int> done = 0;
    parallelFor(count, [&](int index) {
        context.throwIfCancelled();
        ColumnSettings own = settingsFor(names[index], dialect, settings);
        if (!formats.empty()) {
            own.format = own.format.orElse(formats[index]);
        }
        textOnly[index] = static_cast<char>(hasFractionalNumberCells(raw[index]));
        Cells cells = textOnly[index] != 0 ? textCellsOf(raw[index]) : std::move(raw[index].cells);
        columns[index].emplace(names[index], std::make_shared<const Cells>(std::move(cells)), own);
        context.report(Message::tr("Finding the columns' types"), static_cast<double>(++done) / count);
    });

    const ValueFormat agreed{unanimous(columns, &ValueFormat::decimal), unanimous(columns, &ValueFormat::dateOrder)};
    parallelFor(count, [&](int index) {
        context.throwIfCancelled();
        const Column column = *columns[index];
        ColumnSettings own = column.settings();
        if (textOnly[index] != 0) {
            const DecimalMark textMark = column.provenFormat().orElse(agreed).decimal;
            columns[index] = withNumberCells(column.name(), std::move(raw[index]), textMark, own);
        } else if (column.isAmbiguous() && !agreed.isOpen()) {
            own.likelyFormat = agreed;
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
