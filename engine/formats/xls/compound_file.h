#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace tabscope {

/// The little-endian number at `offset`. Throws std::out_of_range if the bytes end before it does.
template <class Number>
Number numberAt(std::string_view bytes, std::size_t offset) {
    if (offset + sizeof(Number) > bytes.size()) {
        throw std::out_of_range("numberAt");
    }
    Number number{};
    std::memcpy(&number, bytes.data() + offset, sizeof number);
    return number;
}

/// The container of Microsoft's old formats: a small file system, whose streams are chains of sectors.
/// Whatever points outside the file throws std::out_of_range.
class CompoundFile {
public:
    /// Where a stream's bytes lie in the file, in order.
    using Pieces = std::vector<std::span<char>>;

    /// The bytes must outlive this.
    explicit CompoundFile(std::span<char> bytes);

    std::optional<Pieces> stream(std::u16string_view name) const;
    static std::string join(const Pieces& pieces);

private:
    std::span<char> sector(std::uint32_t index) const;
    Pieces sectorsFrom(std::uint32_t first) const;
    Pieces smallSectorsFrom(std::uint32_t first) const;

    std::span<char> bytes_;
    std::string_view header_;
    std::size_t sectorBytes_;
    std::string links_; ///< Each sector's successor.
    std::string directory_;
};

} // namespace tabscope
