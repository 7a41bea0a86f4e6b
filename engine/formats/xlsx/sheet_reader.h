#pragma once

#include "engine/formats/sheets/sheet.h"
#include "engine/formats/sheets/xml_reader.h"
#include "engine/formats/xlsx/rich_text.h"
#include "engine/formats/xlsx/workbook.h"

namespace tabscope {

/// A sheet of an xlsx workbook.
class SheetReader : public Sheet, private XmlReader {
public:
    SheetReader(const Archive& archive, const Workbook& workbook, const std::string& part);

    double progress() const override { return parsedShare(); }
    std::int64_t uncalculated() const override { return uncalculated_; }
    /// Reads through the whole sheet, which lists them after its rows.
    std::vector<MergedRange> mergedRanges() const override;

private:
    bool readMore() override { return advance(); }
    void open(const XmlTag& tag) override;
    void text(std::string_view characters) override { value_.add(characters); }
    void close(std::string_view name) override;
    bool isNumberCell() const { return type_.empty() || type_ == "n"; }
    std::string spell(const std::string& value) const;

    const Archive& archive_;
    const Workbook& workbook_;
    std::string part_;
    std::int64_t row_ = 0;
    bool hidden_ = false;
    RichText value_;
    std::string type_;
    int column_ = -1;
    int style_ = 0;
    bool hasFormula_ = false;
    std::int64_t uncalculated_ = 0;
};

} // namespace tabscope
