#pragma once

#include "engine/formats/read_table.h"

#include <readstat.h>

#include <functional>

namespace tabscope {

using ParseFunction = readstat_error_t (*)(readstat_parser_t*, const char*, void*);

/// What to do with the parts of a file. Each may be left empty, and may throw.
struct StatisticsHandlers {
    /// The count is negative if the file does not state it.
    std::function<void(std::int64_t rows, int variables)> size;
    std::function<void(const readstat_variable_t& variable, std::string_view labelSet)> variable;
    std::function<void(std::string_view labelSet, readstat_value_t value, std::string_view label)> label;
    /// Without this, the rows are passed over.
    std::function<void(readstat_variable_t& variable, readstat_value_t value)> value;
};

/// Runs one of ReadStat's parsers over the source. Throws an Error if that fails. Returns false if the file ended
/// in the middle of a read, which some parsers expect and others overlook.
bool parseStatistics(ParseFunction parse, const TableSource& source, const ReadSettings& settings,
                     const StatisticsHandlers& handlers);

Error damagedStatistics(const std::string& name);

} // namespace tabscope
