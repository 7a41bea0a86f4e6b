#include "engine/core/parallel.h"
#include "engine/preparation/columns.h"
#include "engine/preparation/makers.h"
#include "engine/preparation/step_words.h"
#include "engine/table/limits.h"

#include <algorithm>

namespace tabscope {
namespace {

std::vector<std::string> namesOnlyIn(const Table& table, const Table& other) {
    std::vector<std::string> names = table.names();
    std::erase_if(names, [&](const std::string& name) { return other.find(name).has_value(); });
    return names;
}

void requireSameColumns(const AppendStep& append, const Table& table, const Table& more) {
    if (const std::vector<std::string> lacking = namesOnlyIn(table, more); !lacking.empty()) {
        throw Error(Message::tr("“%1” cannot be appended, because it lacks these columns: %2. Give both files the same "
                                "columns.")
                        .with(append.table.name(), someWords(lacking)));
    }
    if (const std::vector<std::string> extra = namesOnlyIn(more, table); !extra.empty()) {
        throw Error(Message::tr("“%1” cannot be appended, because only it has these columns: %2. Give both files the "
                                "same columns.")
                        .with(append.table.name(), someWords(extra)));
    }
    if (more.rows() > limits::rows - table.rows()) {
        throw Error(
            Message::tr("With “%1” the table would have more than %2 rows.").with(append.table.name(), limits::rows));
    }
}

/// Whether the files prove different decimal marks or date orders, so that no one format could read both.
bool formatsConflict(const Column& first, const Column& second) {
    const ValueFormat one = first.provenFormat().orElse(second.provenFormat());
    const ValueFormat other = second.provenFormat().orElse(first.provenFormat());
    return first.isNumeric() && first.type() == second.type() &&
           (one.decimal != other.decimal || one.dateOrder != other.dateOrder);
}

Column oneAfterAnother(const Column& first, const Column& second) {
    if (formatsConflict(first, second)) {
        std::vector<double> values = first.numbers();
        std::ranges::copy(second.readAs(first.type(), first.format()).numbers(), std::back_inserter(values));
        return columnOfValues(first.name(), first.type(), values);
    }
    auto cells = std::make_shared<Cells>();
    for (const Column* part : {&first, &second}) {
        for (int row = 0; row < part->rows(); ++row) {
            cells->push(part->text(row));
        }
    }
    cells->shrink();
    return {first.name(), std::move(cells), first.settings()};
}

} // namespace

AppendStep AppendStep::parse(std::string_view text) {
    StepWords words(key(), "FILE[:sheet=NAME]", text);
    AppendStep append{{words.word(":")}};
    if (words.take(':')) {
        words.require(words.word("=") == "sheet");
        words.expect('=');
        append.table.sheet = words.word(",");
    }
    words.require(words.rest().empty());
    return append;
}

std::string AppendStep::text() const {
    return stepWord(table.path.string()) + (table.sheet.empty() ? "" : ":sheet=" + stepWord(table.sheet));
}

Message AppendStep::description() const {
    return Message::tr("Append the rows of “%1”").with(table.name());
}

Table appended(const AppendStep& append, const Table& table, const Table& more) {
    requireSameColumns(append, table, more);
    std::vector<Column> columns = table.columns();
    parallelFor(table.columnCount(), [&](int index) {
        columns[index] = oneAfterAnother(columns[index], more.column(columns[index].name()));
    });
    return Table(std::move(columns));
}

} // namespace tabscope
