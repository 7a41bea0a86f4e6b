#include "engine/workflows/predict/row_query.h"

#include "engine/table/text_search.h"
#include "engine/table/values/text.h"
#include "engine/workflows/predict/scored_table.h"

#include <array>
#include <cmath>

namespace tabscope {
namespace {

using RowTest = std::function<bool(int row)>;

/// Reads a limit as the column's own cells are read. NaN if it is no such value.
double readLimitFor(const Column& column, std::string_view text) {
    return Table::fromRows({"limit"}, {{std::string(trimmed(text))}})
        .column(0)
        .readAs(column.type(), column.format())
        .number(0);
}

RowTest comparison(const Column& column, std::string_view sign, double limit) {
    const bool passesLess = sign.starts_with('<') || sign == "≤";
    const bool passesMore = sign.starts_with('>') || sign == "≥";
    const bool passesEqual = sign != "<" && sign != ">";
    return [=](int row) {
        const double value = column.number(row);
        return (passesLess && value < limit) || (passesMore && value > limit) || (passesEqual && value == limit);
    };
}

RowTest testOfColumn(const Column& column, std::string_view text) {
    static constexpr auto signs = std::to_array<std::string_view>({"<=", ">=", "≤", "≥", "<", ">", "="});
    std::string_view rest = trimmed(text);
    const std::string_view sign = stripAny(rest, signs, true);
    if (!sign.empty() && column.isNumeric()) {
        return comparison(column, sign, readLimitFor(column, rest));
    }
    if (sign == "=") {
        return [column, search = TextSearch(rest)](int row) { return search.isAllOf(column.text(row)); };
    }
    return [column, search = TextSearch(text)](int row) { return search.isPartOf(column.text(row)); };
}

RowTest testOfText(const Table& own, const RowQuery& query) {
    if (query.column) {
        return testOfColumn(*query.column, query.text);
    }
    return [own, search = TextSearch(query.text)](int row) {
        return std::ranges::any_of(own.columns(),
                                   [&](const Column& cells) { return search.isPartOf(cells.text(row)); });
    };
}

void sortRowsBy(Rows& rows, const Column& column, bool descending) {
    const auto filledEnd = std::stable_partition(rows.begin(), rows.end(), [&](int row) { return !column.isGap(row); });
    const auto sortBy = [&](const auto& key) {
        std::stable_sort(rows.begin(), filledEnd, [&](int one, int other) {
            return descending ? key(other) < key(one) : key(one) < key(other);
        });
    };
    if (column.isNumeric()) {
        sortBy([numbers = column.numbers()](int row) { return numbers[row]; });
    } else if (column.type() == ColumnType::Category) {
        sortBy([&](int row) { return column.level(row); });
    } else {
        sortBy([&](int row) { return column.text(row); });
    }
}

void countPredictions(const ScoredTable& scored, FoundRows& found) {
    const Column& predictions = scored.predictions();
    const Column& warnings = scored.warnings();
    found.classCounts.resize(scored.classes.size());
    for (const int row : found.rows) {
        found.warnings += warnings.text(row).empty() ? 0 : 1;
        if (scored.classes.empty()) {
            found.meanPrediction += predictions.number(row) / static_cast<double>(found.rows.size());
        } else {
            ++found.classCounts.at(std::ranges::find(scored.classes, predictions.text(row)) - scored.classes.begin());
        }
    }
}

} // namespace

FoundRows findRows(const ScoredTable& scored, const RowQuery& query, RunContext& context) {
    const Column& warnings = scored.warnings();
    const RowTest holdsText = trimmed(query.text).empty() ? RowTest() : testOfText(scored.own, query);
    FoundRows found;
    for (int row = 0; row < scored.rows(); ++row) {
        context.throwIfCancelled();
        if ((!query.prediction || scored.predictions().text(row) == *query.prediction) &&
            (!query.onlyWarnings || !warnings.text(row).empty()) && (!holdsText || holdsText(row))) {
            found.rows.push_back(row);
        }
    }
    countPredictions(scored, found);
    if (query.sortedBy) {
        sortRowsBy(found.rows, *query.sortedBy, query.descending);
    }
    return found;
}

} // namespace tabscope
