#include "engine/formats/xlsx/workbook.h"

#include "engine/formats/xlsx/xml_reader.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace tabscope {
namespace {

/// Where a part's links lead.
class Relationships : public XmlReader {
public:
    Relationships(const Archive& archive, const std::filesystem::path& owner)
        : XmlReader(archive, (owner.parent_path() / "_rels" / (owner.filename().string() + ".rels")).string()),
          folder_(owner.parent_path()) {}

    std::map<std::string, std::string, std::less<>> sheetsById;
    std::map<std::string, std::string, std::less<>> byKind;

private:
    void open(const XmlTag& tag) override {
        if (tag.name == "Relationship") {
            std::string target(tag["Target"]);
            std::ranges::replace(target, '\\', '/');
            const std::string part = (folder_ / target).lexically_normal().relative_path().string();
            const std::string_view kind = tag["Type"].substr(tag["Type"].rfind('/') + 1);
            byKind.emplace(kind, part);
            if (kind == "worksheet") {
                sheetsById.emplace(tag["Id"], part);
            }
        }
    }

    std::filesystem::path folder_;
};

class SheetList : public XmlReader {
public:
    SheetList(const Archive& archive, const std::string& part, const Relationships& links, Workbook& workbook)
        : XmlReader(archive, part), links_(links), workbook_(workbook) {}

private:
    void open(const XmlTag& tag) override {
        if (tag.name == "workbookPr") {
            workbook_.datesFrom1904 |= tag["date1904"] == "1" || tag["date1904"] == "true";
        } else if (const auto part = links_.sheetsById.find(tag["id"]);
                   tag.name == "sheet" && part != links_.sheetsById.end()) {
            const bool hidden = tag["state"] == "hidden" || tag["state"] == "veryHidden";
            workbook_.sheets.push_back({std::string(tag["name"]), part->second, hidden});
        }
    }

    const Relationships& links_;
    Workbook& workbook_;
};

class SharedStrings : public XmlReader {
public:
    SharedStrings(const Archive& archive, const std::string& part, Cells& strings)
        : XmlReader(archive, part), strings_(strings) {}

private:
    void open(const XmlTag& tag) override { item_.open(tag.name); }
    void text(std::string_view characters) override { item_.add(characters); }
    void close(std::string_view name) override {
        item_.close(name);
        if (name == "si") {
            strings_.push(item_.take());
        }
    }

    Cells& strings_;
    RichText item_;
};

CellStyle builtInStyle(int format) {
    const auto within = [&](int first, int last) { return format >= first && format <= last; };
    if (within(18, 21) || within(32, 33) || within(45, 47)) {
        return {CellStyle::Kind::TimeOfDay};
    }
    return {within(14, 22) || within(27, 36) || within(50, 58) ? CellStyle::Kind::Date : CellStyle::Kind::Number};
}

class Styles : public XmlReader {
public:
    Styles(const Archive& archive, const std::string& part, std::vector<CellStyle>& styles)
        : XmlReader(archive, part), styles_(styles) {}

private:
    void open(const XmlTag& tag) override {
        const int format = tag.integer("numFmtId", 0);
        if (tag.name == "numFmt") {
            custom_.emplace(format, styleOfFormat(tag["formatCode"]));
        } else if (tag.name == "xf" && inCellStyles_) {
            styles_.push_back(custom_.contains(format) ? custom_[format] : builtInStyle(format));
        }
        inCellStyles_ = inCellStyles_ || tag.name == "cellXfs";
    }
    void close(std::string_view name) override { inCellStyles_ = inCellStyles_ && name != "cellXfs"; }

    std::vector<CellStyle>& styles_;
    std::map<int, CellStyle> custom_;
    bool inCellStyles_ = false;
};

/// A format without its literal text, colours and locales.
std::string placeholdersOf(std::string_view format) {
    std::string letters;
    for (std::size_t at = 0; at < format.size() && format[at] != ';'; ++at) {
        const char c = format[at];
        if (c == '"' || c == '[') {
            const std::size_t end = std::min(format.find(c == '"' ? '"' : ']', at + 1), format.size());
            const std::string inside = folded(format.substr(at + 1, end - at - 1));
            const bool elapsedTime = c == '[' && !inside.empty() && inside.find_first_not_of("hms") == inside.npos;
            letters += elapsedTime ? "h:" : "";
            at = end;
        } else if (c == '\\' || c == '_' || c == '*') {
            ++at;
        } else {
            letters += c;
        }
    }
    return folded(letters);
}

std::string twoDigits(std::int64_t number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

/// A time of day or a duration, as 07:30:00 or 45:10:05.25.
std::string clockText(double days) {
    const std::int64_t milliseconds = std::llround(std::abs(days) * 86'400'000);
    const std::int64_t seconds = milliseconds / 1000;
    const std::string fraction = formatNumber(static_cast<double>(milliseconds % 1000) / 1000).substr(1);
    return (days < 0 ? "-" : "") + twoDigits(seconds / 3600) + ":" + twoDigits(seconds / 60 % 60) + ":" +
           twoDigits(seconds % 60) + fraction;
}

} // namespace

CellStyle styleOfFormat(std::string_view format) {
    const std::string letters = placeholdersOf(format);
    const auto hasAny = [&](const char* wanted) { return letters.find_first_of(wanted) != std::string::npos; };
    if (letters.size() > 1 && letters.size() < 30 && letters.find_first_not_of('0') == std::string::npos) {
        return {CellStyle::Kind::Number, static_cast<int>(letters.size())};
    }
    if (letters.find("general") != std::string::npos || letters.find("standard") != std::string::npos) {
        return {};
    }
    if (hasAny("yd") || (hasAny("m") && !hasAny("hs0#"))) {
        return {CellStyle::Kind::Date};
    }
    return {hasAny("hs") && hasAny(":m") ? CellStyle::Kind::TimeOfDay : CellStyle::Kind::Number};
}

std::string Workbook::spell(std::string_view digits, int style) const {
    constexpr double day = 86400;
    constexpr double calendarDays = 2958466; // Up to the end of the year 9999.
    const double number = parseNumber(digits, DecimalMark::Point);
    const CellStyle cell = style >= 0 && style < std::ssize(styles) ? styles[style] : CellStyle();
    if (std::isnan(number)) {
        return std::string(digits);
    }
    const bool inCalendar = number >= 0 && number < calendarDays;
    if (cell.kind == CellStyle::Kind::Date && inCalendar) {
        // The 1900 calendar counts a 29 February that never was.
        const double daysTo1970 = datesFrom1904 ? 24107 : number < 61 ? 25568 : 25569;
        return formatDate(std::round((number - daysTo1970) * day));
    }
    if (cell.kind == CellStyle::Kind::TimeOfDay && std::abs(number) < calendarDays) {
        return clockText(number);
    }
    if (std::ranges::all_of(digits, isDigit)) {
        return std::string(std::max<std::ptrdiff_t>(0, cell.paddedDigits - std::ssize(digits)), '0').append(digits);
    }
    // A spreadsheet works to 15 digits: what was typed as 0.3 may be stored as 0.30000000000000004.
    std::array<char, 32> rounded{};
    const char* end = std::to_chars(rounded.begin(), rounded.end(), number, std::chars_format::scientific, 14).ptr;
    return formatNumber(parseNumber({rounded.data(), end}, DecimalMark::Point));
}

Workbook readWorkbook(const Archive& archive) {
    std::string main;
    if (archive.has("_rels/.rels")) {
        Relationships package(archive, "");
        package.readAll();
        main = package.byKind["officeDocument"];
    }
    Workbook workbook;
    if (main.ends_with(".xml")) {
        Relationships links(archive, main);
        links.readAll();
        SheetList(archive, main, links, workbook).readAll();
        if (const std::string& part = links.byKind["sharedStrings"]; archive.has(part)) {
            SharedStrings(archive, part, workbook.strings).readAll();
        }
        if (const std::string& part = links.byKind["styles"]; archive.has(part)) {
            Styles(archive, part, workbook.styles).readAll();
        }
    }
    if (workbook.sheets.empty()) {
        throw Error(
            Message::tr("“%1” is a zip archive, but not an xlsx workbook. Unpack it, or save it as xlsx or CSV.")
                .with(archive.name()));
    }
    return workbook;
}

} // namespace tabscope
