#include "engine/preparation/makers.h"

#include "engine/preparation/formula/formula.h"

namespace tabscope {

ColumnMaker makerOf(const PreparationStep& step, const SecondTableReader& read) {
    if (const auto* join = std::get_if<JoinStep>(&step)) {
        return joinMaker(*join, read(join->table));
    }
    return [step](const Table& table, Tallies& tallies) -> std::vector<Column> {
        if (const auto* derive = std::get_if<DeriveStep>(&step)) {
            return {computeColumn(derive->name, derive->formula, table, tallies)};
        }
        if (const auto* recode = std::get_if<RecodeStep>(&step)) {
            return {recoded(*recode, table.column(recode->column), tallies)};
        }
        return {};
    };
}

Table withColumns(const Table& table, std::vector<Column> made) {
    std::vector<Column> columns = table.columns();
    for (Column& column : made) {
        if (const std::optional<int> index = table.find(column.name())) {
            columns[*index] = std::move(column);
        } else {
            columns.push_back(std::move(column));
        }
    }
    return Table(std::move(columns));
}

} // namespace tabscope
