#include "engine/table/row_names.h"

#include "engine/table/name_words.h"
#include "engine/table/text_search.h"
#include "engine/table/values/text.h"

#include <array>
#include <charconv>
#include <unordered_set>

namespace tabscope {
namespace {

/// The better kinds come first.
enum class Naming { Key, Title, ShortText, RepeatingKey, None };

/// What the first rows of a column are like.
struct FirstCells {
    double distinctShare = 0;
    double meanLength = 0;
};

FirstCells firstCellsOf(const Column& column) {
    constexpr int judgedRows = 2000;
    const int rows = std::min(column.rows(), judgedRows);
    std::unordered_set<std::string_view> distinct;
    double length = 0;
    for (int row = 0; row < rows; ++row) {
        distinct.insert(column.text(row));
        length += static_cast<double>(column.text(row).size());
    }
    distinct.erase("");
    return {static_cast<double>(distinct.size()) / std::max(rows, 1), length / std::max(rows, 1)};
}

bool nameEndsWith(const Column& column, std::span<const std::string_view> endings) {
    const std::vector<std::string> words = wordsOfName(column.name());
    // Japanese names have no spaces between their words.
    const auto endsName = [&](std::string_view ending) {
        return !isAscii(ending[0]) && column.name().ends_with(ending);
    };
    return (!words.empty() && isAmong(words.back(), endings)) || std::ranges::any_of(endings, endsName);
}

Naming namingOf(const Column& column) {
    static constexpr auto keyWords = std::to_array<std::string_view>(
        {"id", "uid", "uuid", "key", "no", "nr", "number", "code", "serial", "sku", "email", "番号", "コード"});
    static constexpr auto titleWords = std::to_array<std::string_view>({"name", "title", "名", "名前", "名称"});
    constexpr double longestName = 40;
    const bool isWords = !column.isNumeric();
    const bool isKey = (isWords || (column.type() == ColumnType::Number && column.summary().wholeNumbers)) &&
                       (nameEndsWith(column, keyWords) || column.name().ends_with("ID"));
    const bool isTitle = isWords && nameEndsWith(column, titleWords);
    if (!isKey && !isTitle && column.type() != ColumnType::Text) {
        return Naming::None;
    }
    const FirstCells cells = firstCellsOf(column);
    const bool isDistinct = cells.distinctShare >= 0.98;
    const bool seldomRepeats = cells.distinctShare >= 0.5;
    if (isKey && isDistinct) {
        return Naming::Key;
    }
    if (isTitle && seldomRepeats) {
        return Naming::Title;
    }
    if (isDistinct && cells.meanLength <= longestName) {
        return Naming::ShortText;
    }
    return isKey && seldomRepeats ? Naming::RepeatingKey : Naming::None;
}

/// The row that "5223" or "5,223" means, from 0. Negative for any other text.
int rowNumberedBy(std::string_view text) {
    std::string digits(trimmed(text));
    std::erase(digits, ',');
    int number = 0;
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return problem == std::errc() && end == digits.data() + digits.size() && number > 0 ? number - 1 : -1;
}

} // namespace

RowNames::RowNames(const Table& table) : rows_(table.rows()) {
    std::vector<Naming> namings(table.columnCount());
    std::ranges::transform(table.columns(), namings.begin(), namingOf);
    std::vector<int> order = allRows(table.columnCount());
    std::erase_if(order, [&](int column) { return namings[column] == Naming::None; });
    std::ranges::stable_sort(order, {}, [&](int column) { return namings[column]; });
    columns_.reserve(order.size());
    for (const int column : order) {
        columns_.push_back(table.column(column));
    }
    repeats_ = !columns_.empty() && firstCellsOf(columns_.front()).distinctShare < 1;
}

Message RowNames::of(int row) const {
    const Column* column = identifier();
    if (column == nullptr || column->text(row).empty()) {
        return Message::tr("Row %1").with(row + 1);
    }
    const std::string cell = excerpt(column->text(row));
    // Digits alone would pass for the row's number.
    const Message name =
        std::ranges::all_of(cell, isDigit) ? Message("%1 %2", {}).with(column->name(), cell) : Message::verbatim(cell);
    return repeats_ ? Message::tr("%1 (row %2)").with(name, row + 1) : name;
}

Rows RowNames::find(std::string_view text) const {
    const TextSearch search(text);
    const int numbered = rowNumberedBy(text);
    Rows whole;
    Rows partial;
    for (int row = 0; row < rows_; ++row) {
        const auto holdsIt = [&](const Column& column) { return search.isPartOf(column.text(row)); };
        if (const auto found = std::ranges::find_if(columns_, holdsIt); found != columns_.end() || row == numbered) {
            (found != columns_.end() && search.isAllOf(found->text(row)) ? whole : partial).push_back(row);
        }
    }
    whole.insert(whole.end(), partial.begin(), partial.end());
    return whole;
}

} // namespace tabscope
