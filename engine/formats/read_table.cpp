#include "engine/formats/read_table.h"

#include "engine/formats/records/byte_source.h"
#include "engine/formats/table_format.h"

#include <algorithm>
#include <limits>

namespace tabscope {

std::vector<Message> LoadedTable::warnings() const {
    std::vector<Message> all = report.warnings;
    for (const Column& column : table.columns()) {
        all.insert(all.end(), column.warnings().begin(), column.warnings().end());
    }
    return all;
}

std::vector<Check> LoadedTable::checks() const {
    std::vector<Check> all = report.checks;
    for (const Column& column : table.columns()) {
        all.insert(all.end(), column.checks().begin(), column.checks().end());
    }
    return all;
}

std::vector<Message> LoadedTable::notices() const {
    std::vector<Message> all;
    std::ranges::transform(checks(), std::back_inserter(all), &Check::sentences);
    std::ranges::copy(warnings(), std::back_inserter(all));
    return all;
}

LoadedTable readTable(const TableSource& source, const ReadSettings& settings, RunContext& context) {
    try {
        const std::unique_ptr<BatchReader> reader = openTable(rereadable(source), settings, context);
        TableBatch all = reader->read(std::numeric_limits<std::size_t>::max(), {}, context);
        ReadReport report = reader->report();
        report.raggedRows = std::move(all.raggedRows);
        return {std::move(all.table), std::move(report)};
    } catch (const std::bad_alloc&) {
        throw Error(
            Message::tr("There is not enough memory to hold “%1”. Try a part of its rows.").with(source.name()));
    }
}

LoadedTable readTable(const TableSource& source, const ReadSettings& settings) {
    RunContext context;
    return readTable(source, settings, context);
}

} // namespace tabscope
