#include "engine/formats/ods/ods_sheet.h"

#include "engine/formats/sheets/cell_styles.h"
#include "engine/table/limits.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tabscope {
namespace {

/// From a duration such as PT07H30M00S. NaN if it is none.
double daysInDuration(std::string_view duration) {
    constexpr auto units = std::to_array<std::pair<char, double>>({{'D', 1}, {'H', 24}, {'M', 1440}, {'S', 86400}});
    const double sign = duration.starts_with('-') ? -1 : 1;
    double days = 0;
    for (const auto& [letter, inDay] : units) {
        duration.remove_prefix(std::min(duration.find_first_not_of("-PT"), duration.size()));
        if (const std::size_t end = duration.find(letter); end != std::string_view::npos) {
            days += parseNumber(duration.substr(0, end), DecimalMark::Point) / inDay;
            duration.remove_prefix(end + 1);
        }
    }
    return duration.empty() ? sign * days : NAN;
}

const char* valueAttributeOf(std::string_view type) {
    for (const auto& [known, attribute] : {std::pair("string", "string-value"),
                                           {"date", "date-value"},
                                           {"time", "time-value"},
                                           {"boolean", "boolean-value"}}) {
        if (type == known) {
            return attribute;
        }
    }
    return "value";
}

int countIn(const XmlTag& tag, std::string_view attribute) {
    return std::max(tag.integer(attribute, 1), 1);
}

} // namespace

OdsSheet::OdsSheet(const Archive& archive, std::size_t index)
    : Sheet({archive.name(), archive.size()}), XmlReader(archive, odsContentPart), sheetsToPass_(index) {}

void OdsSheet::open(const XmlTag& tag) {
    if (ended_ || skippedDepth_ > 0 || depth() < odsSheetDepth) {
        return;
    }
    if (depth() == odsSheetDepth) {
        const bool isSheet = tag.name == "table";
        const bool isWanted = isSheet && sheetsToPass_ == 0;
        sheetsToPass_ -= isSheet && !isWanted ? 1 : 0;
        skippedDepth_ = isWanted ? 0 : depth();
    } else if (cell_.depth > 0) {
        openInCell(tag);
    } else if (tag.name == "table-row") {
        rowRepeats_ = countIn(tag, "number-rows-repeated");
        hidden_ = tag["visibility"] == "collapse" || tag["visibility"] == "filter";
        column_ = 0;
    } else if (tag.name == "table-cell" || tag.name == "covered-table-cell") {
        openCell(tag);
    } else if (tag.name == "shapes") {
        skippedDepth_ = depth();
    }
}

void OdsSheet::openCell(const XmlTag& tag) {
    const std::string_view type = tag["value-type"];
    cell_ = {.type = std::string(type),
             .value = std::string(tag[valueAttributeOf(type)]),
             .repeats = countIn(tag, "number-columns-repeated"),
             .rowsSpanned = countIn(tag, "number-rows-spanned"),
             .depth = depth(),
             .hasFormula = !tag["formula"].empty()};
}

void OdsSheet::openInCell(const XmlTag& tag) {
    const bool isChild = depth() == cell_.depth + 1;
    if (isChild && (tag.name == "p" || tag.name == "h")) {
        appendToCell(cell_.shown, cell_.paragraphs++ > 0 ? "\n" : "");
    } else if (isChild || tag.name == "annotation" || tag.name == "ruby-text") {
        skippedDepth_ = depth(); // Comments, drawings and phonetic guides.
    } else if (tag.name == "s") {
        appendToCell(cell_.shown, std::string(std::min<std::size_t>(countIn(tag, "c"), limits::cellBytes), ' '));
    } else if (tag.name == "tab" || tag.name == "line-break") {
        appendToCell(cell_.shown, tag.name == "tab" ? "\t" : "\n");
    }
}

void OdsSheet::text(std::string_view characters) {
    if (skippedDepth_ == 0 && cell_.depth > 0 && depth() > cell_.depth) {
        appendToCell(cell_.shown, characters);
    }
}

void OdsSheet::close(std::string_view name) {
    if (ended_ || depth() < odsSheetDepth) {
        return;
    }
    if (skippedDepth_ > 0) {
        skippedDepth_ = depth() == skippedDepth_ ? 0 : skippedDepth_;
    } else if (depth() == odsSheetDepth) {
        ended_ = true;
    } else if (depth() == cell_.depth) {
        closeCell();
    } else if (cell_.depth == 0 && name == "table-row") {
        endRow(row_, hidden_, rowRepeats_);
        row_ += rowRepeats_;
    }
}

void OdsSheet::closeCell() {
    // Empty cells and rows are repeated up to the edge of the sheet, and cost nothing.
    if (const std::string text = spellCell(); !text.empty()) {
        require(column_ + cell_.repeats <= limits::sheetColumns && row_ - 1 + rowRepeats_ <= limits::sheetRows);
        for (int repeat = 0; repeat < cell_.repeats; ++repeat) {
            addCell({static_cast<int>(column_) + repeat, text, isNumberCell(), cell_.rowsSpanned});
        }
    } else if (cell_.hasFormula && cell_.type.empty() && cell_.paragraphs == 0) {
        ++uncalculated_;
    }
    column_ += cell_.repeats;
    cell_.depth = 0;
}

bool OdsSheet::isNumberCell() const {
    return !cell_.value.empty() && (cell_.type == "float" || cell_.type == "percentage" || cell_.type == "currency");
}

std::string OdsSheet::spellCell() const {
    constexpr double longestDays = 1e6;
    const std::string& value = cell_.value;
    const std::string& shown = cell_.shown;
    if (cell_.hasFormula && shown.starts_with("Err:")) {
        return "#N/A";
    }
    if (value.empty()) {
        return shown;
    }
    if (isNumberCell()) {
        const bool isPaddedCode =
            shown.ends_with(value) && shown.find_first_not_of('0') == shown.size() - value.size() && isDigit(value[0]);
        return isPaddedCode ? shown : spellNumberCell(value);
    }
    if (cell_.type == "boolean") {
        return value == "true" ? "TRUE" : "FALSE";
    }
    if (cell_.type == "date") {
        const std::optional<double> seconds = parseDate(value, DateOrder::YearFirst);
        return seconds ? formatDate(*seconds) : value;
    }
    if (cell_.type == "time") {
        const double days = daysInDuration(value);
        return std::abs(days) < longestDays ? clockText(days) : shown;
    }
    return value;
}

} // namespace tabscope
