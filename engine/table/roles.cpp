#include "engine/table/roles.h"

#include "engine/core/parallel.h"
#include "engine/table/column_names.h"
#include "engine/table/values/text.h"

#include <array>
#include <cmath>

namespace tabscope {
namespace {

/// The words of a name, in lower case: "PassengerId" and "passenger_id" both give "passenger" and "id".
std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    char last = ' ';
    for (const char c : name) {
        const auto inWord = [](char each) { return isLetter(each) || isDigit(each) || !isAscii(each); };
        if (inWord(c)) {
            if (!inWord(last) || (c >= 'A' && c <= 'Z' && last >= 'a' && last <= 'z')) {
                words.emplace_back();
            }
            words.back() += c;
        }
        last = c;
    }
    std::ranges::transform(words, words.begin(), folded);
    return words;
}

bool isNamedLikeIdentifier(std::string_view name) {
    static constexpr auto words =
        std::to_array<std::string_view>({"id", "uid", "key", "no", "nr", "number", "code", "index", "idx", "row",
                                         "rowid", "serial", "unnamed", "番号"});
    const std::vector<std::string> own = wordsOf(name);
    return own.empty() || isMadeUpName(name) || name.ends_with("番号") || name.ends_with("ID") ||
           isAmong(own.back(), words) || own.front() == "id" || own.front() == "unnamed";
}

/// Looks at the first rows only: an identifier that is distinct in these is distinct in all.
std::vector<double> firstNumbers(const Column& column) {
    std::vector<double> numbers;
    for (int row = 0; row < std::min(column.rows(), 20'000); ++row) {
        if (const double number = column.number(row); !std::isnan(number)) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

Message reasonAgainstNumbers(const Column& column) {
    const ColumnSummary& summary = column.summary();
    if (!summary.wholeNumbers || column.rows() - summary.gaps < 10) {
        return {};
    }
    const bool named = isNamedLikeIdentifier(column.name());
    const bool gapless = summary.max - summary.min + 1 == column.rows() && summary.min >= 0 && summary.min <= 1;
    if (!named && !gapless) {
        return {};
    }
    std::vector<double> numbers = firstNumbers(column);
    if (gapless &&
        std::ranges::adjacent_find(numbers, [](double a, double b) { return b != a + 1; }) == numbers.end()) {
        return Message::tr("It only numbers the rows.");
    }
    // Without a header, a name says nothing, and a measurement may be all different too.
    if (!named || (isMadeUpName(column.name()) && summary.max - summary.min > 5.0 * column.rows())) {
        return {};
    }
    std::ranges::sort(numbers);
    const auto repeats = std::ranges::unique(numbers).size();
    return repeats * 50 <= numbers.size() ? Message::tr("It looks like an identifier: each row has its own value.")
                                          : Message();
}

Message reasonAgainstText(const Column& column) {
    const int rows = std::min(column.rows(), 200);
    int spaced = 0;
    for (int row = 0; row < rows; ++row) {
        spaced += column.text(row).find(' ') != std::string_view::npos ? 1 : 0;
    }
    return spaced * 2 > rows ? Message::tr("It is free text, which the models cannot read.")
                             : Message::tr("It looks like an identifier: few of its values repeat.");
}

Message reasonAgainst(const Column& column) {
    const ColumnSummary& summary = column.summary();
    if (summary.gaps == column.rows()) {
        return Message::tr("It is empty.");
    }
    // One value and gaps is a tick box, which says something.
    const bool oneValue = column.isNumeric() ? summary.min == summary.max : column.levelCount() == 1;
    if (oneValue && summary.gaps == 0) {
        return Message::tr("It has the same value in every row.");
    }
    if (column.type() == ColumnType::Text) {
        return reasonAgainstText(column);
    }
    return column.type() == ColumnType::Number ? reasonAgainstNumbers(column) : Message();
}

/// 0 for a column that cannot be a target.
int meritAsTarget(const Column& column) {
    static constexpr auto plain =
        std::to_array<std::string_view>({"target", "label", "class", "outcome", "response", "目的変数"});
    static constexpr auto usual = std::to_array<std::string_view>(
        {"churn", "churned", "survived", "species", "default", "fraud", "diagnosis", "result", "price", "attrition"});
    if (column.type() == ColumnType::Date || column.levelCount() > 100 || !reasonAgainst(column).empty()) {
        return 0;
    }
    const std::vector<std::string> words = wordsOf(column.name());
    if (words.size() == 1 && isAmong(words[0], plain)) {
        return 4;
    }
    if (words.size() == 1 && isAmong(words[0], usual)) {
        return 3;
    }
    return !words.empty() && (isAmong(words.back(), usual) || words.front() == "target" || words.back() == "label") ? 2
                                                                                                                    : 1;
}

} // namespace

ColumnRole suggestRole(const Column& column) {
    Message reason = reasonAgainst(column);
    return {reason.empty() ? Role::Input : Role::Ignored, std::move(reason)};
}

std::vector<ColumnRole> suggestRoles(const Table& table) {
    std::vector<ColumnRole> roles(table.columnCount());
    parallelFor(table.columnCount(), [&](int index) { roles[index] = suggestRole(table.column(index)); });
    return roles;
}

std::optional<int> suggestTarget(const Table& table) {
    std::optional<int> best;
    int bestMerit = 1;
    for (int index = 0; index < table.columnCount(); ++index) {
        if (const int merit = meritAsTarget(table.column(index)); merit >= bestMerit) { // The last among equals.
            best = index;
            bestMerit = merit;
        }
    }
    return best;
}

} // namespace tabscope
