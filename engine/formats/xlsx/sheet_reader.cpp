#include "engine/formats/xlsx/sheet_reader.h"

#include "engine/table/limits.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <charconv>

namespace tabscope {
namespace {

bool isTrue(std::string_view flag) {
    return flag == "1" || folded(flag) == "true";
}

/// From 0, for a reference such as AB12; -1 if it names no column.
int columnOf(std::string_view reference) {
    int column = 0;
    for (std::size_t at = 0; at < reference.size() && isLetter(reference[at]) && column <= limits::sheetColumns; ++at) {
        column = column * 26 + ((reference[at] | 0x20) - 'a' + 1);
    }
    return column - 1;
}

/// The 12 of AB12.
std::int64_t rowOf(std::string_view reference) {
    const std::string_view digits = reference.substr(std::min(reference.find_first_of("0123456789"), reference.size()));
    std::int64_t row = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), row);
    return row;
}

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

class MergedRangeReader : public XmlReader {
public:
    MergedRangeReader(const Archive& archive, const std::string& part, std::vector<MergedRange>& ranges)
        : XmlReader(archive, part), ranges_(ranges) {}

private:
    void open(const XmlTag& tag) override {
        if (tag.name != "mergeCell") {
            return;
        }
        const std::string_view corners = tag["ref"]; // Such as A2:A7.
        const MergedRange range{columnOf(corners), rowOf(corners), rowOf(corners.substr(corners.find(':') + 1))};
        if (range.lastRow > range.firstRow) {
            ranges_.push_back(range);
        }
    }

    std::vector<MergedRange>& ranges_;
};

} // namespace

SheetReader::SheetReader(const Archive& archive, const Workbook& workbook, const std::string& part)
    : Sheet({archive.name(), archive.size()}),
      XmlReader(archive, part),
      archive_(archive),
      workbook_(workbook),
      part_(part) {}

std::vector<MergedRange> SheetReader::mergedRanges() const {
    std::vector<MergedRange> ranges;
    if (mentionsMergedCells(archive_, part_)) {
        MergedRangeReader(archive_, part_, ranges).readAll();
    }
    return ranges;
}

void SheetReader::open(const XmlTag& tag) {
    value_.open(tag.name);
    if (tag.name == "row") {
        row_ = std::max<std::int64_t>(tag.integer("r", 0), row_ + 1);
        hidden_ = isTrue(tag["hidden"]);
        column_ = -1;
    } else if (tag.name == "c") {
        column_ = std::max(columnOf(tag["r"]), column_ + 1);
        type_ = tag["t"];
        style_ = tag.integer("s", 0);
        hasFormula_ = false;
    }
    hasFormula_ = hasFormula_ || tag.name == "f";
}

void SheetReader::close(std::string_view name) {
    value_.close(name);
    if (name == "c") {
        const std::string value = value_.take();
        require(column_ >= 0 && column_ < limits::sheetColumns);
        if (std::string cell = value.empty() ? "" : spell(value); !cell.empty()) {
            addCell({column_, std::move(cell), isNumberCell()});
        }
        uncalculated_ += hasFormula_ && value.empty() && type_ != "str" ? 1 : 0;
    } else if (name == "row") {
        endRow(row_, hidden_);
    }
}

std::string SheetReader::spell(const std::string& value) const {
    if (type_ == "s") {
        int index = -1;
        std::from_chars(value.data(), value.data() + value.size(), index);
        require(index >= 0 && index < workbook_.strings.size());
        return std::string(workbook_.strings[index]);
    }
    if (type_ == "b") {
        return value == "0" || folded(value) == "false" ? "FALSE" : "TRUE";
    }
    if (type_ == "e") { // Spreadsheets keep adding error values, and all of them mean "no value".
        return isGapInText(value) ? value : "#N/A";
    }
    return isNumberCell() ? workbook_.spell(value, style_) : value;
}

} // namespace tabscope
