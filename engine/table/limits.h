#pragma once

#include <cstddef>
#include <cstdint>

/// What a table may hold. Past these a file is refused, rather than left to exhaust the machine.
namespace tabscope::limits {

constexpr int columns = 100'000;
constexpr int rows = 1'000'000'000;
constexpr std::size_t cellBytes = std::size_t{1} << 20U;
constexpr std::size_t rowBytes = std::size_t{64} << 20U;
constexpr int levels = 1'000'000;
constexpr std::int64_t unpackedBytes = std::int64_t{16} << 30U;
/// Beyond `freelyUnpackedBytes`, a compressed file may grow by this factor. Real tables stay under 50.
constexpr std::int64_t unpackingRatio = 250;
constexpr std::int64_t freelyUnpackedBytes = std::int64_t{128} << 20U;
/// The same factor holds for the cells of a workbook, beyond this many bytes.
constexpr std::int64_t freeSheetBytes = std::int64_t{48} << 20U;
/// An xls workbook is held in memory whole.
constexpr std::int64_t xlsBytes = std::int64_t{256} << 20U;
/// Beyond `freelyPaddedCells`, short rows may be filled up to this many times the fields that the file has.
constexpr std::int64_t paddingRatio = 100;
constexpr std::int64_t freelyPaddedCells = 20'000'000;

// No spreadsheet program writes more than these, so a workbook past them counts as damaged.
constexpr int sheetColumns = 16'384;
constexpr std::int64_t sheetRows = std::int64_t{1} << 24U;
constexpr std::size_t sheets = 10'000;
constexpr std::size_t cellStyles = 1'000'000;
constexpr int xmlDepth = 256;

} // namespace tabscope::limits
