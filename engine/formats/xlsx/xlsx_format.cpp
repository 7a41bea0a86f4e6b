#include "engine/formats/xlsx/xlsx_format.h"

#include "engine/formats/sheets/sheet_source.h"
#include "engine/formats/xlsx/sheet_reader.h"

namespace tabscope {
namespace {

class XlsxBook : public Book {
public:
    explicit XlsxBook(const TableSource& source) : archive_(source), workbook_(readWorkbook(archive_)) {}

    std::vector<Entry> sheets() const override {
        std::vector<Entry> entries;
        entries.reserve(workbook_.sheets.size());
        for (const Workbook::Sheet& sheet : workbook_.sheets) {
            entries.push_back({sheet.name, sheet.hidden});
        }
        return entries;
    }

    std::unique_ptr<Sheet> open(std::size_t index) const override {
        return std::make_unique<SheetReader>(archive_, workbook_, workbook_.sheets[index].part);
    }

private:
    Archive archive_;
    Workbook workbook_;
};

} // namespace

TableFormat xlsxFormat() {
    return {.accepts = isZipArchive, .open = [](const TableSource& source, const ReadSettings& settings, RunContext&) {
                return readBook("xlsx", std::make_unique<XlsxBook>(source), source, settings);
            }};
}

} // namespace tabscope
