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

} // namespace tabscope::limits
