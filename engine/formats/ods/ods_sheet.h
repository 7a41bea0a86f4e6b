#pragma once

#include "engine/formats/sheets/sheet.h"
#include "engine/formats/sheets/xml_reader.h"

namespace tabscope {

/// The one part that holds all of an OpenDocument's sheets, and the depth of their elements in it.
inline constexpr const char* odsContentPart = "content.xml";
inline constexpr int odsSheetDepth = 4;

/// One sheet of an OpenDocument. liborcus 0.17 is not used for this: it holds the whole XML in memory, drops repeated
/// rows, percentages and times, and moves the cells beside a merged one into the wrong columns.
class OdsSheet : public Sheet, private XmlReader {
public:
    OdsSheet(const Archive& archive, std::size_t index);

    double progress() const override { return parsedShare(); }
    std::int64_t uncalculated() const override { return uncalculated_; }

private:
    struct OpenCell {
        std::string type;
        std::string value; ///< As it is stored.
        std::string shown;
        int repeats = 1;
        int rowsSpanned = 1;
        int paragraphs = 0;
        int depth = 0; ///< 0 between cells.
        bool hasFormula = false;
    };

    bool readMore() override { return !ended_ && advance(); }
    void open(const XmlTag& tag) override;
    void text(std::string_view characters) override;
    void close(std::string_view name) override;

    void openCell(const XmlTag& tag);
    void openInCell(const XmlTag& tag);
    void closeCell();
    bool isNumberCell() const;
    std::string spellCell() const;

    std::size_t sheetsToPass_;
    int skippedDepth_ = 0; ///< Of the element whose content is being passed over, or 0.
    bool ended_ = false;
    std::int64_t row_ = 1;
    int rowRepeats_ = 1;
    bool hidden_ = false;
    std::int64_t column_ = 0;
    OpenCell cell_;
    std::int64_t uncalculated_ = 0;
};

} // namespace tabscope
