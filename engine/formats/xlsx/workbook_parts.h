#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

// The XML of a workbook with one sheet.

inline constexpr const char* sheetPartName = "xl/worksheets/sheet1.xml";
inline constexpr std::string_view sheetPartEnd = "</sheetData></worksheet>";
/// Style 0 is plain and style 1 is bold. The number formats follow.
inline constexpr int boldStyle = 1;
inline constexpr int firstNumberStyle = 2;

struct WorkbookPart {
    std::string name;
    std::string xml;
};

/// Every part but the sheet.
std::vector<WorkbookPart> partsAroundSheet(std::span<const std::string> numberFormats);
/// The sheet up to its first row, with the header frozen. `widths` are in characters.
std::string sheetPartStart(std::span<const std::size_t> widths);

/// Appends a `<t>` element that a spreadsheet reads back as exactly `text`.
void appendTextElement(std::string& xml, std::string_view text);

} // namespace tabscope
