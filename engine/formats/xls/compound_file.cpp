#include "engine/formats/xls/compound_file.h"

#include <algorithm>

namespace tabscope {
namespace {

// Offsets in the file's header, and in an entry of its directory.
constexpr std::size_t sectorShiftAt = 30, linkSectorCountAt = 44, directoryAt = 48, smallLinksAt = 60;
constexpr std::size_t moreLinkSectorsAt = 68, linkSectorsAt = 76, headerBytes = 512;
constexpr std::size_t nameBytesAt = 64, firstSectorAt = 116, streamBytesAt = 120, entryBytes = 128;

constexpr std::uint32_t endOfChain = 0xFFFFFFFE;
constexpr std::size_t linkBytes = sizeof(std::uint32_t);

void requireInside(bool inside) {
    if (!inside) {
        throw std::out_of_range("CompoundFile");
    }
}

std::string_view viewOfPiece(std::span<const char> piece) {
    return {piece.data(), piece.size()};
}

std::vector<std::uint32_t> chainFrom(std::uint32_t first, std::string_view links, std::size_t longest) {
    std::vector<std::uint32_t> chain;
    for (std::uint32_t at = first; at != endOfChain; at = numberAt<std::uint32_t>(links, at * linkBytes)) {
        chain.push_back(at);
        requireInside(chain.size() <= longest); // Or else it runs in a circle.
    }
    return chain;
}

CompoundFile::Pieces firstBytesOf(CompoundFile::Pieces pieces, std::size_t bytes) {
    for (std::span<char>& piece : pieces) {
        piece = piece.first(std::min(piece.size(), bytes));
        bytes -= piece.size();
    }
    requireInside(bytes == 0);
    return pieces;
}

} // namespace

CompoundFile::CompoundFile(std::span<char> bytes)
    : bytes_(bytes),
      header_(viewOfPiece(bytes).substr(0, headerBytes)),
      sectorBytes_(numberAt<std::uint16_t>(header_, sectorShiftAt) == 12 ? 4096 : 512) {
    const std::size_t linkSectors = numberAt<std::uint32_t>(header_, linkSectorCountAt);
    requireInside(linkSectors <= bytes.size() / sectorBytes_);
    // The header lists the first sectors of links. Each further list ends with the place of the next.
    std::string list(header_.substr(linkSectorsAt));
    for (auto next = numberAt<std::uint32_t>(header_, moreLinkSectorsAt); list.size() < linkSectors * linkBytes;) {
        const std::string_view more = viewOfPiece(sector(next));
        next = numberAt<std::uint32_t>(more, sectorBytes_ - linkBytes);
        list += more.substr(0, sectorBytes_ - linkBytes);
    }
    for (std::size_t index = 0; index < linkSectors; ++index) {
        links_ += viewOfPiece(sector(numberAt<std::uint32_t>(list, index * linkBytes)));
    }
    directory_ = join(sectorsFrom(numberAt<std::uint32_t>(header_, directoryAt)));
}

std::optional<CompoundFile::Pieces> CompoundFile::stream(std::u16string_view name) const {
    constexpr std::size_t smallestInFullSectors = 4096;
    const std::string_view wanted(reinterpret_cast<const char*>(name.data()), name.size() * sizeof(char16_t));
    for (std::size_t at = 0; at + entryBytes <= directory_.size(); at += entryBytes) {
        const std::string_view entry = std::string_view(directory_).substr(at, entryBytes);
        if (entry.starts_with(wanted) && numberAt<std::uint16_t>(entry, nameBytesAt) == wanted.size() + 2) {
            const auto first = numberAt<std::uint32_t>(entry, firstSectorAt);
            const auto size = numberAt<std::uint32_t>(entry, streamBytesAt);
            return firstBytesOf(size < smallestInFullSectors ? smallSectorsFrom(first) : sectorsFrom(first), size);
        }
    }
    return std::nullopt;
}

std::string CompoundFile::join(const Pieces& pieces) {
    std::string whole;
    for (const std::span<char> piece : pieces) {
        whole += viewOfPiece(piece);
    }
    return whole;
}

std::span<char> CompoundFile::sector(std::uint32_t index) const {
    const std::size_t start = (std::size_t{index} + 1) * sectorBytes_;
    requireInside(start + sectorBytes_ <= bytes_.size());
    return bytes_.subspan(start, sectorBytes_);
}

CompoundFile::Pieces CompoundFile::sectorsFrom(std::uint32_t first) const {
    Pieces pieces;
    for (const std::uint32_t index : chainFrom(first, links_, bytes_.size() / sectorBytes_)) {
        pieces.push_back(sector(index));
    }
    return pieces;
}

/// Small streams share the stream of the directory's first entry.
CompoundFile::Pieces CompoundFile::smallSectorsFrom(std::uint32_t first) const {
    constexpr std::size_t smallBytes = 64;
    const Pieces shared = sectorsFrom(numberAt<std::uint32_t>(directory_, firstSectorAt));
    const std::string links = join(sectorsFrom(numberAt<std::uint32_t>(header_, smallLinksAt)));
    Pieces pieces;
    for (const std::uint32_t index : chainFrom(first, links, bytes_.size() / smallBytes)) {
        const std::size_t start = index * smallBytes;
        pieces.push_back(shared.at(start / sectorBytes_).subspan(start % sectorBytes_, smallBytes));
    }
    return pieces;
}

} // namespace tabscope
