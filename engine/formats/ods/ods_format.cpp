#include "engine/formats/ods/ods_format.h"

#include "engine/formats/ods/ods_sheet.h"
#include "engine/formats/sheets/sheet_source.h"
#include "engine/table/limits.h"

#include <set>

namespace tabscope {
namespace {

class OdsManifest : public XmlReader {
public:
    static constexpr const char* part = "META-INF/manifest.xml";

    explicit OdsManifest(const Archive& archive) : XmlReader(archive, part), name_(archive.name()) {}

private:
    void open(const XmlTag& tag) override {
        if (tag.name == "encryption-data") {
            throw lockedWorkbook(name_);
        }
    }

    std::string name_;
};

class OdsSheetList : public XmlReader {
public:
    OdsSheetList(const Archive& archive, std::vector<Book::Entry>& sheets)
        : XmlReader(archive, odsContentPart), sheets_(sheets) {}

private:
    void open(const XmlTag& tag) override {
        if (tag.name == "style") {
            style_ = tag["name"];
        } else if (tag.name == "table-properties" && tag["display"] == "false") {
            hiddenStyles_.insert(style_);
        } else if (tag.name == "table" && depth() == odsSheetDepth) {
            sheets_.push_back({std::string(tag["name"]), hiddenStyles_.contains(tag["style-name"])});
            require(sheets_.size() <= limits::sheets);
        }
    }

    std::vector<Book::Entry>& sheets_;
    std::string style_;
    std::set<std::string, std::less<>> hiddenStyles_;
};

class OdsBook : public Book {
public:
    explicit OdsBook(const TableSource& source) : archive_(source) {
        if (archive_.has(OdsManifest::part)) {
            OdsManifest(archive_).readAll();
        }
        OdsSheetList(archive_, sheets_).readAll();
        if (sheets_.empty()) {
            throw notAWorkbook(archive_.name());
        }
    }

    std::vector<Entry> sheets() const override { return sheets_; }
    std::unique_ptr<Sheet> open(std::size_t index) const override {
        return std::make_unique<OdsSheet>(archive_, index);
    }

private:
    Archive archive_;
    std::vector<Entry> sheets_;
};

} // namespace

TableFormat odsFormat() {
    return {.accepts =
                [](const TableSource& source) { return isZipArchive(source) && Archive(source).has(odsContentPart); },
            .open = [](const TableSource& source, const ReadSettings& settings,
                       RunContext&) { return readBook("ods", std::make_unique<OdsBook>(source), source, settings); }};
}

} // namespace tabscope
