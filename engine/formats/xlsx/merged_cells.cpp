#include "engine/formats/xlsx/merged_cells.h"

#include <algorithm>
#include <charconv>

namespace tabscope {
namespace {

/// Searching the bytes is much quicker than parsing them, and most sheets merge nothing.
bool mentionsMergedCells(const Archive& archive, const std::string& part) {
    constexpr std::string_view tag = "mergeCell";
    const std::unique_ptr<ByteSource> bytes = archive.open(part);
    std::string window;
    for (bool more = true; more;) {
        window.erase(0, window.size() - std::min(window.size(), tag.size()));
        more = bytes->append(window, std::size_t{1} << 16U);
        if (window.find(tag) != std::string::npos) {
            return true;
        }
    }
    return false;
}

/// The 12 of AB12.
std::int64_t rowOf(std::string_view reference) {
    const std::string_view digits = reference.substr(std::min(reference.find_first_of("0123456789"), reference.size()));
    std::int64_t row = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), row);
    return row;
}

class MergedRangeReader : public XmlReader {
public:
    MergedRangeReader(const Archive& archive, const std::string& part, std::vector<MergedCells::Range>& ranges)
        : XmlReader(archive, part), ranges_(ranges) {}

private:
    void open(const XmlTag& tag) override {
        if (tag.name != "mergeCell") {
            return;
        }
        const std::string_view corners = tag["ref"]; // Such as A2:A7.
        const MergedCells::Range range{columnOf(corners), rowOf(corners), rowOf(corners.substr(corners.find(':') + 1))};
        if (range.lastRow > range.firstRow) {
            ranges_.push_back(range);
        }
    }

    std::vector<MergedCells::Range>& ranges_;
};

} // namespace

MergedCells::MergedCells(const Archive& archive, const std::string& part) {
    if (mentionsMergedCells(archive, part)) {
        MergedRangeReader(archive, part, ranges_).readAll();
        std::ranges::sort(ranges_, std::greater(), &Range::firstRow);
    }
}

void MergedCells::fill(SheetRow& row) {
    const auto placeOf = [&](int column) {
        return std::ranges::lower_bound(row.cells, column, {}, &SheetCell::column);
    };
    std::erase_if(begun_, [&](const auto& entry) { return entry.second.lastRow < row.number; });
    for (const auto& [column, begun] : begun_) {
        if (const auto place = placeOf(column); place == row.cells.end() || place->column != column) {
            row.cells.insert(place, begun.cell);
            firstFilledRow_ = filled_++ == 0 ? row.number : firstFilledRow_;
        }
    }
    for (; !ranges_.empty() && ranges_.back().firstRow <= row.number; ranges_.pop_back()) {
        const Range& range = ranges_.back();
        const auto cell = placeOf(range.column);
        if (range.firstRow == row.number && cell != row.cells.end() && cell->column == range.column) {
            begun_[range.column] = {range.lastRow, *cell};
        }
    }
}

} // namespace tabscope
