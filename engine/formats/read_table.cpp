#include "engine/formats/read_table.h"

#include "engine/formats/records/build_table.h"
#include "engine/formats/records/byte_source.h"
#include "engine/formats/records/row_reader.h"

#include <limits>

namespace tabscope {

std::vector<Message> LoadedTable::warnings() const {
    std::vector<Message> all = report.warnings;
    for (const Column& column : table.columns()) {
        all.insert(all.end(), column.warnings().begin(), column.warnings().end());
    }
    return all;
}

LoadedTable readTable(const TableSource& source, const ReadSettings& settings, RunContext& context) {
    try {
        RowReader reader(rereadable(source), settings);
        std::vector<Cells> cells = reader.read(std::numeric_limits<std::size_t>::max(), context);
        ReadReport report = reader.report();
        Table table = buildTable(reader.names(), std::move(cells), report.dialect, settings, {}, context);
        return {std::move(table), std::move(report)};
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
