#include "engine/table/checks/copies.h"

#include "engine/core/parallel.h"
#include "engine/core/random.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tabscope {
namespace {

using RowHashes = std::vector<std::uint64_t>;

std::uint64_t hashOfCell(const ComparedRows& compared, int row, int column) {
    return Random(compared.cell(row, column)).stream(column).next();
}

/// A row's hash is the sum of its cells' hashes, so that one column can be taken out again.
RowHashes hashRows(const ComparedRows& compared) {
    constexpr int blockRows = 4096;
    RowHashes hashes(compared.rows);
    parallelFor((compared.rows + blockRows - 1) / blockRows, [&](int block) {
        const int first = block * blockRows;
        const int end = first + std::min(blockRows, compared.rows - first);
        for (int column = 0; column < compared.columns; ++column) {
            for (int row = first; row < end; ++row) {
                hashes[row] += hashOfCell(compared, row, column);
            }
        }
    });
    return hashes;
}

/// Returns for each row the first row with the same hash.
Rows firstEqualRows(const RowHashes& hashes) {
    std::vector<std::pair<std::uint64_t, int>> sorted(hashes.size());
    for (int row = 0; row < std::ssize(hashes); ++row) {
        sorted[row] = {hashes[row], row};
    }
    std::ranges::sort(sorted);
    Rows first(hashes.size());
    for (std::size_t index = 0; index < sorted.size(); ++index) {
        const bool repeats = index > 0 && sorted[index].first == sorted[index - 1].first;
        first[sorted[index].second] = repeats ? first[sorted[index - 1].second] : sorted[index].second;
    }
    return first;
}

double countEqualPairs(RowHashes hashes) {
    std::ranges::sort(hashes);
    double pairs = 0;
    double equalBefore = 0;
    for (std::size_t index = 1; index < hashes.size(); ++index) {
        equalBefore = hashes[index] == hashes[index - 1] ? equalBefore + 1 : 0;
        pairs += equalBefore;
    }
    return pairs;
}

double pairsAmong(std::size_t count) {
    return static_cast<double>(count) * (static_cast<double>(count) - 1) / 2;
}

Rows distinctRowsOf(RowSpan firstEqual) {
    Rows distinct = allRows(static_cast<int>(firstEqual.size()));
    std::erase_if(distinct, [&](int row) { return firstEqual[row] != row; });
    return distinct;
}

/// The probability that two different records are equal in every column. Each column gives an estimate: the pairs of
/// rows that differ in it alone, times the odds that two rows agree in it. The highest is the cautious one.
double chanceOfEqualRows(const ComparedRows& compared, const RowHashes& hashes, RowSpan distinct) {
    const double pairs = pairsAmong(distinct.size());
    if (pairs < 1) {
        return 1;
    }
    std::vector<double> estimates(compared.columns);
    parallelFor(compared.columns, [&](int column) {
        RowHashes cells;
        RowHashes others;
        for (const int row : distinct) {
            cells.push_back(hashOfCell(compared, row, column));
            others.push_back(hashes[row] - cells.back());
        }
        // Beyond even odds, a single near miss in an almost constant column would outweigh all else.
        const double agreement = std::min(0.5, countEqualPairs(std::move(cells)) / pairs);
        // A column that settles all the others agrees in no two distinct rows, however few values it has.
        const double leastAgreement = 2 / static_cast<double>(distinct.size());
        const double odds = std::max(agreement, leastAgreement) / (1 - agreement);
        estimates[column] = countEqualPairs(std::move(others)) * odds / pairs;
    });
    return std::ranges::max(estimates);
}

bool isBeyondChance(double seen, double expected) {
    // Where all possible rows occur, twice the expected number repeat.
    constexpr double margin = 3;
    return seen > margin * expected + margin * std::sqrt(expected);
}

} // namespace

std::uint64_t bitsOf(double value) {
    return std::isnan(value) ? ~std::uint64_t{0} : std::bit_cast<std::uint64_t>(value + 0.0);
}

Rows findCopies(const ComparedRows& compared) {
    constexpr std::size_t fewestDistinctRows = 20;
    constexpr int mostCopiesInSmallTable = 50;
    const RowHashes hashes = hashRows(compared);
    Rows first = firstEqualRows(hashes);
    const Rows distinct = distinctRowsOf(first);
    if (distinct.size() == first.size() || distinct.size() < fewestDistinctRows) {
        return {};
    }
    // A row that fills much of the table is a default, such as all zeros, and not one record.
    const int mostCopies = std::max(mostCopiesInSmallTable, compared.rows / 20);
    std::vector<int> copies(compared.rows);
    for (const int original : first) {
        ++copies[original];
    }
    const auto repeated = std::ranges::count_if(copies, [&](int count) { return count > 1 && count <= mostCopies; });
    const double expected = chanceOfEqualRows(compared, hashes, distinct) * pairsAmong(distinct.size());
    if (!isBeyondChance(static_cast<double>(repeated), expected)) {
        return {};
    }
    for (int row = 0; row < compared.rows; ++row) {
        first[row] = copies[first[row]] > mostCopies ? row : first[row];
    }
    return first;
}

Rows findCopies(const Table& table, std::span<const int> columns, RowSpan rows) {
    const auto cell = [&](int index, int place) -> std::uint64_t {
        const Column& column = table.column(columns[place]);
        if (column.isNumeric()) {
            return bitsOf(column.number(rows[index]));
        }
        return column.type() == ColumnType::Category ? column.level(rows[index])
                                                     : std::hash<std::string_view>()(column.text(rows[index]));
    };
    return findCopies({static_cast<int>(rows.size()), static_cast<int>(columns.size()), cell});
}

Rows findOverlap(const ComparedRows& compared, int firstNew) {
    const RowHashes hashes = hashRows(compared);
    const Rows first = firstEqualRows(hashes);
    Rows overlap;
    std::vector<bool> isCopied(firstNew);
    for (int row = firstNew; row < compared.rows; ++row) {
        if (first[row] < firstNew) {
            overlap.push_back(row);
            isCopied[first[row]] = true;
        }
    }
    if (overlap.empty()) {
        return {};
    }
    const Rows distinct = distinctRowsOf(first);
    const auto shared = static_cast<double>(std::count(isCopied.begin(), isCopied.end(), true));
    const auto distinctOld = static_cast<double>(std::ranges::lower_bound(distinct, firstNew) - distinct.begin());
    const double distinctNew = static_cast<double>(distinct.size()) - distinctOld + shared;
    // Chance would also have made equal rows among the old ones.
    const double highestChance =
        (countEqualPairs({hashes.begin(), hashes.begin() + firstNew}) + 1) / pairsAmong(firstNew);
    const double chance = std::min(chanceOfEqualRows(compared, hashes, distinct), highestChance);
    return isBeyondChance(shared, chance * distinctOld * distinctNew) ? overlap : Rows();
}

} // namespace tabscope
