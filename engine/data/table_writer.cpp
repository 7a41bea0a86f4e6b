#include "engine/data/table_writer.h"

#include "engine/data/values/text.h"
#include "engine/data/write/writers.h"

#include <set>

namespace tabscope {

void TableWriter::row(std::span<const std::string> cells) {
    for (const std::string& cell : cells) {
        text(cell);
    }
    endRow();
}

std::unique_ptr<TableWriter> openTableWriter(const std::filesystem::path& path, const WriteSettings& settings) {
    return folded(path.extension().string()) == ".xlsx" ? openXlsxWriter(path) : openCsvWriter(path, settings);
}

std::vector<std::string> avoidClashes(std::vector<std::string> names, std::span<const std::string> fixed) {
    const std::set<std::string> reserved(fixed.begin(), fixed.end());
    std::set<std::string> taken(names.begin(), names.end());
    taken.insert(fixed.begin(), fixed.end());
    for (std::string& name : names) {
        if (reserved.contains(name)) {
            while (!taken.insert(name).second) {
                name += "_input";
            }
        }
    }
    return names;
}

} // namespace tabscope
