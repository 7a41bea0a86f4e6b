#include "engine/formats/databases/table_choice.h"

#include "engine/table/values/text.h"

namespace tabscope {
namespace {

std::string listOfTables(std::span<const std::string> tables) {
    constexpr std::size_t mostListed = 20;
    std::string list;
    for (const std::string& table : tables.first(std::min(tables.size(), mostListed))) {
        list.append(list.empty() ? "“" : ", “").append(excerpt(table)).append("”");
    }
    return tables.size() > mostListed ? list + ", …" : list;
}

} // namespace

std::size_t chosenTable(const TableSource& source, std::span<const std::string> tables) {
    if (tables.empty()) {
        throw Error(Message::tr("The database “%1” has no table that can be read.").with(source.name()));
    }
    if (source.table.empty()) {
        if (tables.size() > 1) {
            throw Error(Message::tr("The database “%1” has several tables: %2. Choose one (--table), or write a query "
                                    "(--query).")
                            .with(source.name(), listOfTables(tables)));
        }
        return 0;
    }
    auto found = std::ranges::find(tables, source.table);
    if (found == tables.end()) {
        found = std::ranges::find(tables, folded(source.table), folded);
    }
    if (found == tables.end()) {
        throw Error(
            Message::tr("The database has no table “%1”. It has: %2.").with(source.table, listOfTables(tables)));
    }
    return found - tables.begin();
}

Error notAQuery() {
    return Error(Message::tr("The database is opened read-only, so the query must be one statement that only reads "
                             "rows, such as SELECT."));
}

} // namespace tabscope
