#include "engine/formats/xlsx/sheet_reader.h"

#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <charconv>
#include <utility>

namespace tabscope {
namespace {

constexpr int mostColumns = 16384;

bool isTrue(std::string_view flag) {
    return flag == "1" || folded(flag) == "true";
}

} // namespace

int columnOf(std::string_view reference) {
    int column = 0;
    for (std::size_t at = 0; at < reference.size() && isLetter(reference[at]) && column <= mostColumns; ++at) {
        column = column * 26 + ((reference[at] | 0x20) - 'a' + 1);
    }
    return column - 1;
}

SheetReader::SheetReader(const Archive& archive, const Workbook& workbook, const std::string& part)
    : XmlReader(archive, part), name_(archive.name()), workbook_(workbook) {}

const SheetRow* SheetReader::peek(std::size_t ahead) {
    while (rows_.size() <= ahead && advance()) {
    }
    return ahead < rows_.size() ? &rows_[ahead] : nullptr;
}

SheetRow SheetReader::take() {
    SheetRow row = std::move(rows_.front());
    rows_.pop_front();
    return row;
}

void SheetReader::open(const XmlTag& tag) {
    value_.open(tag.name);
    if (tag.name == "row") {
        row_.number = std::max<std::int64_t>(tag.integer("r", 0), row_.number + 1);
        row_.hidden = isTrue(tag["hidden"]);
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
        if (column_ < 0 || column_ >= mostColumns) {
            throw damagedWorkbook(name_);
        }
        if (std::string cell = value.empty() ? "" : spell(value); !cell.empty()) {
            row_.cells.push_back({column_, std::move(cell), isNumberCell()});
        }
        uncalculated_ += hasFormula_ && value.empty() && type_ != "str" ? 1 : 0;
    } else if (name == "row" && !row_.cells.empty()) {
        rows_.push_back({row_.number, row_.hidden, std::exchange(row_.cells, {})});
    }
}

std::string SheetReader::spell(const std::string& value) const {
    if (type_ == "s") {
        int index = -1;
        std::from_chars(value.data(), value.data() + value.size(), index);
        if (index < 0 || index >= workbook_.strings.size()) {
            throw damagedWorkbook(name_);
        }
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
