#include "engine/learners/trained_rows.h"

#include "engine/core/function_ref.h"
#include "engine/core/random.h"
#include "engine/table/checks/copies.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

namespace tabscope {
namespace {

constexpr std::size_t bitsPerWord = 32;

bool hasManyValues(int rows, FunctionRef<double(int row)> value) {
    constexpr std::size_t many = 32;
    std::set<double> seen;
    for (int row = 0; row < rows && seen.size() < many; ++row) {
        seen.insert(value(row));
    }
    return seen.size() == many;
}

std::vector<std::uint64_t> distinctMarks(std::vector<std::uint64_t> marks) {
    std::ranges::sort(marks);
    marks.erase(std::ranges::unique(marks).begin(), marks.end());
    return marks;
}

std::uint64_t withValue(std::uint64_t hash, double value) {
    return Random(hash ^ bitsOf(value)).next();
}

std::size_t wordOfMark(std::uint64_t mark, std::size_t words) {
    return mark / bitsPerWord % words;
}

int bitOfMark(std::uint64_t mark) {
    return static_cast<int>(1U << (mark % bitsPerWord));
}

} // namespace

TrainedRows TrainedRows::of(const Inputs& inputs, const InputSchema& schema, std::span<const double> actual) {
    constexpr double mostSharedMarks = 0.1;
    constexpr double shareOfBitsSet = 0.25;
    TrainedRows filter{.readsTarget = hasManyValues(inputs.rows(), [&](int row) { return actual[row]; })};
    for (int field = 0; field < inputs.fields(); ++field) {
        // Rare levels share their scores, so by those a new record would pass for a known one.
        if (schema.fields[field].kind == FieldKind::Number && !schema.fields[field].scoresLevels &&
            hasManyValues(inputs.rows(), [&](int row) { return inputs.row(row)[field].value; })) {
            filter.fields.push_back(field);
        }
    }
    std::vector<std::uint64_t> marks(inputs.rows());
    std::vector<std::uint64_t> wholeRows(inputs.rows());
    for (int row = 0; row < inputs.rows(); ++row) {
        marks[row] = filter.mark(inputs.row(row), actual[row]);
        wholeRows[row] = withValue(marks[row], actual[row]);
        for (const Cell cell : inputs.row(row)) {
            wholeRows[row] = withValue(wholeRows[row], cell.position);
        }
    }
    // Where different training rows share a mark, new rows would share it too.
    marks = distinctMarks(std::move(marks));
    const auto distinct = static_cast<double>(marks.size());
    filter.sharedMarks = 1 - distinct / static_cast<double>(distinctMarks(std::move(wholeRows)).size());
    if (filter.sharedMarks > mostSharedMarks || filter.fields.size() + (filter.readsTarget ? 1 : 0) < 2) {
        return {};
    }
    const double bits = distinct / -std::log(1 - shareOfBitsSet);
    filter.words.resize(std::max<std::size_t>(1, static_cast<std::size_t>(bits) / bitsPerWord));
    for (const std::uint64_t own : marks) {
        filter.words[wordOfMark(own, filter.words.size())] |= bitOfMark(own);
    }
    return filter;
}

std::uint64_t TrainedRows::mark(std::span<const Cell> row, double actual) const {
    std::uint64_t hash = readsTarget ? withValue(0, actual) : 0;
    for (const int field : fields) {
        hash = withValue(hash, row[field].value);
    }
    return hash;
}

Rows TrainedRows::suspectsAmong(std::span<const std::uint64_t> marks) const {
    constexpr double standardErrors = 4;
    constexpr double leastCoincidences = 0.04;
    if (words.empty()) {
        return {};
    }
    const auto matches = [&](std::uint64_t own) {
        return (words[wordOfMark(own, words.size())] & bitOfMark(own)) != 0;
    };
    // A new row repeats a mark as often as a training row does, and each repeat among those involves two rows.
    double chance = std::max(leastCoincidences, 2 * sharedMarks);
    for (const int word : words) {
        chance += std::popcount(static_cast<unsigned>(word)) / static_cast<double>(words.size() * bitsPerWord);
    }
    const std::vector<std::uint64_t> distinct = distinctMarks({marks.begin(), marks.end()});
    const auto count = static_cast<double>(distinct.size());
    const double mostByChance = count * chance + standardErrors * std::sqrt(count * chance * std::max(1 - chance, 0.0));
    if (static_cast<double>(std::ranges::count_if(distinct, matches)) <= mostByChance) {
        return {};
    }
    Rows suspects = allRows(static_cast<int>(marks.size()));
    std::erase_if(suspects, [&](int place) { return !matches(marks[place]); });
    return suspects;
}

} // namespace tabscope
