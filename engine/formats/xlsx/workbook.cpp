#include "engine/formats/xlsx/workbook.h"

#include "engine/formats/sheets/xml_reader.h"
#include "engine/formats/xlsx/rich_text.h"
#include "engine/table/limits.h"

#include <algorithm>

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
            require(workbook_.sheets.size() <= limits::sheets);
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
            require(styles_.size() <= limits::cellStyles);
        }
        inCellStyles_ = inCellStyles_ || tag.name == "cellXfs";
    }
    void close(std::string_view name) override { inCellStyles_ = inCellStyles_ && name != "cellXfs"; }

    std::vector<CellStyle>& styles_;
    std::map<int, CellStyle> custom_;
    bool inCellStyles_ = false;
};

} // namespace

std::string Workbook::spell(std::string_view digits, int style) const {
    return spellNumberCell(digits, style >= 0 && style < std::ssize(styles) ? styles[style] : CellStyle(),
                           datesFrom1904);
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
        throw notAWorkbook(archive.name());
    }
    return workbook;
}

} // namespace tabscope
