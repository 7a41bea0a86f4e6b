#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <vector>

namespace tabscope {

struct SheetCell {
    int column = 0; ///< From 0.
    std::string text;
    bool isNumber = false;
    int rowsSpanned = 1;
};

struct SheetRow {
    std::int64_t number = 0; ///< From 1.
    bool hidden = false;
    std::vector<SheetCell> cells; ///< The filled ones, from left to right.
};

/// A cell that is merged over several rows.
struct MergedRange {
    int column = 0;
    std::int64_t firstRow = 0, lastRow = 0;
};

/// Shared strings and repeated cells let a small file stand for a huge sheet. This refuses one before it is built.
class SheetBudget {
public:
    SheetBudget(std::string name, std::int64_t fileBytes) : name_(std::move(name)), fileBytes_(fileBytes) {}

    /// Throws an Error past the limit.
    void spend(std::size_t bytes);

private:
    std::string name_;
    std::int64_t fileBytes_;
    std::int64_t spent_ = 0;
};

/// Streams the rows of a sheet that have cells.
class Sheet {
public:
    explicit Sheet(SheetBudget budget) : budget_(std::move(budget)) {}
    virtual ~Sheet() = default;

    /// The row that `take` returns next, or one `ahead` of it; null past the end. Repeats of a row count as one.
    const SheetRow* peek(std::size_t ahead = 0);
    SheetRow take();

    virtual double progress() const = 0;
    /// How many formulas so far were saved without a value.
    virtual std::int64_t uncalculated() const { return 0; }
    /// For a format that lists them apart from its cells.
    virtual std::vector<MergedRange> mergedRanges() const { return {}; }

protected:
    /// Parses a little more, and says whether there may be more still.
    virtual bool readMore() = 0;
    void addCell(SheetCell cell);
    void endRow(std::int64_t number, bool hidden, int repeats = 1);

private:
    struct RepeatedRow {
        SheetRow row;
        int repeats = 1;
    };

    SheetBudget budget_;
    std::vector<SheetCell> cells_;
    std::deque<RepeatedRow> rows_;
};

/// An open workbook of any format.
class Book {
public:
    struct Entry {
        std::string name;
        bool hidden = false;
    };

    virtual ~Book() = default;

    /// At least one.
    virtual std::vector<Entry> sheets() const = 0;
    /// The book must outlive the sheet.
    virtual std::unique_ptr<Sheet> open(std::size_t index) const = 0;
};

} // namespace tabscope
