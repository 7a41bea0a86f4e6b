#include "engine/formats/xlsx/workbook_parts.h"

#include <algorithm>

namespace tabscope {
namespace {

const std::string schemaRoot = "http://schemas.openxmlformats.org/";
const std::string officeRelationships = schemaRoot + "officeDocument/2006/relationships";
constexpr const char* spreadsheetSchema = "spreadsheetml/2006/main";

std::string partStart(const std::string& root, const char* schema) {
    return R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)"
           "\n<" +
           root + " xmlns=\"" + schemaRoot + schema + "\">";
}

std::string contentTypesPart() {
    const auto typeOf = [](const std::string& part, const std::string& kind) {
        return "<Override PartName=\"/" + part +
               R"(" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.)" + kind + "+xml\"/>";
    };
    return partStart("Types", "package/2006/content-types") +
           R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
           R"(<Default Extension="xml" ContentType="application/xml"/>)" +
           typeOf("xl/workbook.xml", "sheet.main") + typeOf(sheetPartName, "worksheet") +
           typeOf("xl/styles.xml", "styles") + "</Types>";
}

/// Each link is a kind and a target. Their ids count from rId1.
std::string relationshipsPart(const std::vector<std::pair<std::string, std::string>>& links) {
    std::string xml = partStart("Relationships", "package/2006/relationships");
    for (int id = 0; const auto& [kind, target] : links) {
        xml.append("<Relationship Id=\"rId")
            .append(std::to_string(++id))
            .append("\" Type=\"")
            .append(officeRelationships);
        xml.append("/").append(kind).append("\" Target=\"").append(target).append("\"/>");
    }
    return xml + "</Relationships>";
}

std::string sheetListPart() {
    return partStart("workbook", spreadsheetSchema) +
           R"(<bookViews><workbookView/></bookViews><sheets><sheet xmlns:r=")" + officeRelationships +
           R"(" name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>)";
}

std::string countedElement(const std::string& name, std::size_t count, const std::string& children) {
    return count == 0 ? "" : "<" + name + " count=\"" + std::to_string(count) + "\">" + children + "</" + name + ">";
}

std::string stylesPart(std::span<const std::string> numberFormats) {
    constexpr int firstCustomFormat = 164;
    const std::string plain = R"(<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>)";
    std::string formats;
    std::string styles = plain + R"(<xf numFmtId="0" fontId="1" fillId="0" borderId="0" applyFont="1"/>)";
    for (int id = firstCustomFormat; const std::string& code : numberFormats) {
        const std::string reference = "numFmtId=\"" + std::to_string(id++) + "\"";
        formats.append("<numFmt ").append(reference).append(" formatCode=\"").append(code).append("\"/>");
        styles.append("<xf ").append(reference).append(
            R"( fontId="0" fillId="0" borderId="0" applyNumberFormat="1"/>)");
    }
    const std::string font = R"(<sz val="11"/><name val="Calibri"/></font>)";
    return partStart("styleSheet", spreadsheetSchema) + countedElement("numFmts", numberFormats.size(), formats) +
           countedElement("fonts", 2, "<font>" + font + "<font><b/>" + font) +
           countedElement("fills", 2,
                          R"(<fill><patternFill patternType="none"/></fill>)"
                          R"(<fill><patternFill patternType="gray125"/></fill>)") +
           countedElement("borders", 1, "<border><left/><right/><top/><bottom/><diagonal/></border>") +
           countedElement("cellStyleXfs", 1, plain) +
           countedElement("cellXfs", firstNumberStyle + numberFormats.size(), styles) +
           countedElement("cellStyles", 1, R"(<cellStyle name="Normal" xfId="0" builtinId="0"/>)") + "</styleSheet>";
}

/// Whether the text starts like _x0041_, which a spreadsheet would read as the letter A.
bool startsLikeEscape(std::string_view text) {
    return text.starts_with("_x") && text.find_first_not_of("0123456789abcdefABCDEF", 2) >= 6 && text.size() >= 6;
}

/// The first character of `text` as XML, and its length in bytes. Empty if it needs no escape.
std::pair<std::string, std::size_t> escapedCharacter(std::string_view text) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    const auto first = static_cast<unsigned char>(text.front());
    switch (first) {
    case '&':
        return {"&amp;", 1};
    case '<':
        return {"&lt;", 1};
    case '>':
        return {"&gt;", 1};
    default:
        break;
    }
    if ((first < ' ' && first != '\t' && first != '\n') || startsLikeEscape(text)) {
        return {std::string("_x00") + hex[first / 16] + hex[first % 16] + '_', 1};
    }
    // XML has no way to write these two.
    if (text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF")) {
        return {text[2] == '\xBE' ? "_xFFFE_" : "_xFFFF_", 3};
    }
    return {};
}

} // namespace

std::vector<WorkbookPart> partsAroundSheet(std::span<const std::string> numberFormats) {
    return {{"[Content_Types].xml", contentTypesPart()},
            {"_rels/.rels", relationshipsPart({{"officeDocument", "xl/workbook.xml"}})},
            {"xl/workbook.xml", sheetListPart()},
            {"xl/_rels/workbook.xml.rels",
             relationshipsPart({{"worksheet", "worksheets/sheet1.xml"}, {"styles", "styles.xml"}})},
            {"xl/styles.xml", stylesPart(numberFormats)}};
}

std::string sheetPartStart(std::span<const std::size_t> widths) {
    std::string columns;
    for (int column = 0; const std::size_t width : widths) {
        const std::string number = std::to_string(++column);
        columns.append("<col min=\"").append(number).append("\" max=\"").append(number).append("\" width=\"");
        columns.append(std::to_string(std::clamp<std::size_t>(width + 3, 11, 40))).append(R"(" customWidth="1"/>)");
    }
    return partStart("worksheet", spreadsheetSchema) +
           R"(<sheetViews><sheetView workbookViewId="0">)"
           R"(<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>)" +
           (columns.empty() ? "" : "<cols>" + columns + "</cols>") + "<sheetData>";
}

void appendTextElement(std::string& xml, std::string_view text) {
    xml += text.find_first_of(" \t\n") == std::string_view::npos ? "<t>" : R"(<t xml:space="preserve">)";
    while (!text.empty()) {
        const auto [escape, length] = escapedCharacter(text);
        xml += escape.empty() ? text.substr(0, 1) : std::string_view(escape);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    xml += "</t>";
}

} // namespace tabscope
