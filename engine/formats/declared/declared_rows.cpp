#include "engine/formats/declared/declared_rows.h"

#include "engine/formats/declared/declared_reader.h"
#include "engine/formats/records/unicode.h"
#include "engine/table/column_names.h"
#include "engine/table/limits.h"
#include "engine/table/values/text.h"

namespace tabscope {
namespace {

/// Columns of a fixed width pad their text, and delimited text loses its padding too.
std::string_view withoutPadding(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

} // namespace

DeclaredRows::DeclaredRows(std::string name, Dialect dialect, std::span<const DeclaredColumn> columns,
                           RunContext& context)
    : table_{.name = name, .report = {std::move(dialect)}}, spool_(std::move(name)), context_(context) {
    if (columns.empty()) {
        throw Error(Message::tr("“%1” is empty.").with(table_.name));
    }
    if (std::ssize(columns) > limits::columns) {
        throw Error(
            Message::tr("The table has %1 columns, and the limit is %2.").with(columns.size(), limits::columns));
    }
    for (const DeclaredColumn& column : columns) {
        table_.names.push_back(validUtf8(column.name));
        table_.kinds.push_back(column.kind);
    }
    table_.names = distinctNames(table_.names, table_.report.warnings);
    table_.counts.resize(columns.size());
    table_.report.dialect.declaresColumns = true;
}

void DeclaredRows::addNumber(std::string_view digits) {
    ++table_.counts[column_].numbers;
    add(digits, true);
}

void DeclaredRows::addText(std::string_view text) {
    text = withoutPadding(text);
    table_.counts[column_].texts += text.empty() ? 0 : 1;
    if (std::ranges::all_of(text, isAscii)) {
        add(text, false);
    } else {
        add(validUtf8(text), false);
    }
}

void DeclaredRows::addBinary() {
    ++table_.counts[column_].binaries;
    addGap();
}

void DeclaredRows::add(std::string_view text, bool isNumber) {
    if (text.size() > limits::cellBytes) {
        throw Error(Message::tr("Row %1 has a cell longer than the limit of %2 MB, in the column “%3”.")
                        .with(table_.rows + 1, limits::cellBytes >> 20U, excerpt(table_.names[column_])));
    }
    const auto header = static_cast<CellHeader>(2 * text.size() + (isNumber ? 1 : 0));
    spool_.write({reinterpret_cast<const char*>(&header), sizeof header});
    spool_.write(text);
    bytesSinceReport_ += sizeof header + text.size();
    if (++column_ == table_.names.size()) {
        endRow();
    }
}

void DeclaredRows::endRow() {
    constexpr std::size_t reportedBytes = std::size_t{1} << 18U;
    if (table_.rows == limits::rows) {
        throw Error(Message::tr("The table has more than the limit of %1 rows.").with(limits::rows));
    }
    column_ = 0;
    ++table_.rows;
    if (bytesSinceReport_ >= reportedBytes) {
        bytesSinceReport_ = 0;
        const double done = expectedRows_ > 0 ? std::min(1.0, table_.rows / static_cast<double>(expectedRows_)) : 0;
        context_.report(Message::tr("Reading %1: %2 rows so far").with(table_.name, table_.rows), done);
        context_.checkpoint();
    }
}

std::unique_ptr<BatchReader> DeclaredRows::finish(const ReadSettings& settings) {
    if (table_.rows == 0) {
        throw Error(Message::tr("“%1” gave no rows.").with(table_.name));
    }
    for (std::size_t column = 0; column < table_.names.size(); ++column) {
        if (table_.counts[column].binaries > 0) {
            warn(Message::tr("The column “%1” holds binary data, which counts as missing. To use it, turn it into text "
                             "or numbers in a query.")
                     .with(table_.names[column]));
        }
    }
    table_.cells = spool_.finish();
    return readDeclaredTable(std::make_shared<const DeclaredTable>(std::move(table_)), settings);
}

} // namespace tabscope
