#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

class Table;

/// Sixteen hexadecimal digits that change with any name or cell of the table, but not with its file's format.
/// Saved models and projects hold it, so it must never be computed differently.
std::string fingerprint(const Table& table);
std::string fingerprint(std::string_view bytes);

/// The fingerprint of a table that is read in batches.
class TableFingerprint {
public:
    /// Takes the next rows. Every batch must have the same columns.
    void add(const Table& batch);
    std::string digits() const;

private:
    std::vector<std::uint64_t> columns_;
};

} // namespace tabscope
