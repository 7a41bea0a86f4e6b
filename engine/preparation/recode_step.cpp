#include "engine/core/names.h"
#include "engine/preparation/columns.h"
#include "engine/preparation/makers.h"
#include "engine/preparation/step_words.h"
#include "engine/table/values/spellings.h"

namespace tabscope {
namespace {

constexpr Names<RecodeStep::Kind, 3> recodeKeys{{"merge-levels", "order-levels", "missing-codes"}};
constexpr Names<RecodeStep::Kind, 3> recodeForms{
    {"COLUMN:NEW=OLD,OLD...", "COLUMN=LOWEST,...,HIGHEST", "COLUMN=CODE,CODE..."}};

LabelIndex indexOfValues(const RecodeStep& recode) {
    LabelIndex index;
    for (int place = 0; place < std::ssize(recode.values); ++place) {
        index.add(recode.values[place], place);
    }
    return index;
}

std::shared_ptr<const Cells> cellsWithValuesAs(const RecodeStep& recode, const Column& column,
                                               std::string_view replacement) {
    const LabelIndex index = indexOfValues(recode);
    return changedCells(
        column, [&](const Spellings::Entry& cell) { return index.find(cell.text) >= 0 ? replacement : cell.text; });
}

Column ranksOfLevels(const RecodeStep& recode, const Column& column, Tallies& tallies) {
    const LabelIndex index = indexOfValues(recode);
    std::vector<std::string> ranks;
    while (ranks.size() < recode.values.size()) {
        ranks.push_back(std::to_string(ranks.size() + 1));
    }
    int unordered = 0;
    std::shared_ptr<const Cells> cells = changedCells(column, [&](const Spellings::Entry& cell) {
        const int place = index.find(cell.text);
        unordered += place == LabelIndex::unknown ? cell.rows : 0;
        return place >= 0 ? std::string_view(ranks[place]) : std::string_view();
    });
    tallies.add(Message::tr("Cells of “%1” that are not among its ordered levels, and count as missing: %2.")
                    .with(column.name()),
                unordered);
    return {column.name(), std::move(cells), {.type = ColumnType::Number}};
}

} // namespace

RecodeStep RecodeStep::parse(Kind kind, std::string_view text) {
    RecodeStep recode{kind};
    const std::string form = recodeForms[kind];
    StepWords words(recode.key(), form, text);
    recode.column = words.column(kind == Kind::Merge ? ":" : "=");
    if (kind == Kind::Merge) {
        words.expect(':');
        recode.into = words.word("=");
    }
    words.expect('=');
    recode.values = words.list();
    return recode;
}

std::string_view RecodeStep::key() const {
    return recodeKeys.words.at(static_cast<std::size_t>(kind));
}

std::string RecodeStep::text() const {
    return stepWord(column) + (kind == Kind::Merge ? ':' + stepWord(into) : "") + '=' + stepWords(values);
}

Message RecodeStep::description() const {
    if (kind == Kind::Order) {
        return Message::tr("Order the levels of “%1”: %2").with(column, someWords(values));
    }
    if (kind == Kind::Missing) {
        return Message::tr("In “%1”, count %2 as missing").with(column, someWords(values));
    }
    return (values.size() == 1 ? Message::tr("In “%1”, rename %2 to “%3”") : Message::tr("In “%1”, merge %2 into “%3”"))
        .with(column, someWords(values), into);
}

Column recoded(const RecodeStep& recode, const Column& column, Tallies& tallies) {
    if (recode.kind == RecodeStep::Kind::Order) {
        return ranksOfLevels(recode, column, tallies);
    }
    ColumnSettings settings = column.settings();
    if (recode.kind == RecodeStep::Kind::Merge) {
        settings.type = ColumnType::Category;
    }
    return {column.name(), cellsWithValuesAs(recode, column, recode.into), settings};
}

} // namespace tabscope
