#include "engine/table/roles.h"

#include "engine/core/parallel.h"
#include "engine/table/column_names.h"
#include "engine/table/inference/free_text.h"
#include "engine/table/name_words.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <array>
#include <cmath>

namespace tabscope {
namespace {

bool isNamedLikeIdentifier(std::string_view name) {
    static constexpr auto words =
        std::to_array<std::string_view>({"id", "uid", "key", "no", "nr", "number", "code", "index", "idx", "row",
                                         "rowid", "serial", "unnamed", "番号"});
    const std::vector<std::string> own = wordsOfName(name);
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

Message reasonAgainst(const Column& column) {
    const ColumnSummary& summary = column.summary();
    if (summary.gaps == column.rows()) {
        return Message::tr("It is empty.");
    }
    if (summary.roundedCodes) {
        return Message::tr("It holds codes that a spreadsheet has rounded.");
    }
    // A column with one value and gaps is a tick box, which is informative.
    const bool oneValue = column.isNumeric() ? summary.min == summary.max : column.levelCount() == 1;
    if (oneValue && summary.gaps == 0) {
        return Message::tr("It has the same value in every row.");
    }
    if (column.type() == ColumnType::Text) {
        const bool isRead = column.settings().type || isFreeText(*column.cells());
        return isRead ? Message() : Message::tr("It looks like an identifier: few of its values repeat.");
    }
    return column.type() == ColumnType::Number ? reasonAgainstNumbers(column) : Message();
}

/// Whether a column other than `prediction` has this label, as the target of an export does.
bool holdsLabel(const Table& table, std::string_view label) {
    constexpr int judgedLevels = 1000;
    const std::string key = levelKey(label);
    return std::ranges::any_of(table.columns(), [&](const Column& column) {
        if (column.name() == "prediction") {
            return false;
        }
        if (column.type() != ColumnType::Category) {
            return column.summary().wholeNumbers && column.summary().max <= 1 && (key == "0" || key == "1");
        }
        for (int level = 0; level < std::min(column.levelCount(), judgedLevels); ++level) {
            if (levelKey(column.levelName(level)) == key) {
                return true;
            }
        }
        return false;
    });
}

/// An export has `warning` beside `prediction`. Without it, predicted labels must at least be those of another column.
bool isExport(const Table& table) {
    const std::optional<int> found = table.find("prediction");
    if (!found) {
        return false;
    }
    const Column& predicted = table.column(*found);
    if (table.find("warning") || predicted.type() != ColumnType::Category) {
        return true;
    }
    return std::ranges::all_of(allRows(predicted.levelCount()),
                               [&](int level) { return holdsLabel(table, predicted.levelName(level)); });
}

/// Whether `predict` added this column. A second export renames the first one's columns to end in "_input".
bool isExportedPrediction(const Table& table, std::string_view name) {
    static constexpr auto own = std::to_array<std::string_view>({"prediction", "prediction_low", "prediction_high"});
    constexpr std::string_view renamed = "_input";
    constexpr std::string_view probability = "probability_";
    constexpr std::string_view reason = "reason_";
    const std::string written(name);
    while (name.ends_with(renamed)) {
        name.remove_suffix(renamed.size());
    }
    // A table's own "warning" column is renamed too, so it counts only beside a renamed prediction.
    const bool isOfExport = table.find("prediction" + written.substr(name.size())).has_value();
    if (name.starts_with(probability)) {
        const std::string_view label = name.substr(probability.size());
        return holdsLabel(table, label) || (std::ranges::all_of(label, isDigit) && isExport(table));
    }
    if (name.starts_with(reason)) {
        return isOfExport && (name.ends_with("_contribution") || table.find(std::string(name) + "_contribution"));
    }
    if (written == "prediction") {
        return isExport(table);
    }
    return isAmong(name, own) || (name == "warning" && isOfExport);
}

/// 0 for a column that cannot be a target.
int meritAsTarget(const Column& column) {
    static constexpr auto plain =
        std::to_array<std::string_view>({"target", "label", "class", "outcome", "response", "目的変数"});
    static constexpr auto usual = std::to_array<std::string_view>(
        {"churn", "churned", "survived", "species", "default", "fraud", "diagnosis", "result", "price", "attrition"});
    if (column.type() == ColumnType::Date || column.type() == ColumnType::Text || column.levelCount() > 100 ||
        !reasonAgainst(column).empty()) {
        return 0;
    }
    const std::vector<std::string> words = wordsOfName(column.name());
    if (words.size() == 1 && isAmong(words[0], plain)) {
        return 4;
    }
    if (words.size() == 1 && isAmong(words[0], usual)) {
        return 3;
    }
    const bool hintsAtTarget =
        !words.empty() && (isAmong(words.back(), usual) || words.front() == "target" || words.back() == "label");
    return hintsAtTarget ? 2 : 1;
}

} // namespace

ColumnRole suggestRole(const Column& column) {
    Message reason = reasonAgainst(column);
    return {reason.empty() ? Role::Input : Role::Ignored, std::move(reason)};
}

std::vector<ColumnRole> suggestRoles(const Table& table) {
    std::vector<ColumnRole> roles(table.columnCount());
    parallelFor(table.columnCount(), [&](int index) {
        const Column& column = table.column(index);
        roles[index] = isExportedPrediction(table, column.name())
                           ? ColumnRole{Role::Ignored,
                                        Message::tr("It is an earlier model's output, which may give the target away.")}
                           : suggestRole(column);
    });
    return roles;
}

std::optional<int> suggestTarget(const Table& table) {
    std::optional<int> best;
    int bestMerit = 1;
    for (int index = 0; index < table.columnCount(); ++index) {
        const Column& column = table.column(index);
        const int merit = isExportedPrediction(table, column.name()) ? 0 : meritAsTarget(column);
        if (merit >= bestMerit) { // The last among equals.
            best = index;
            bestMerit = merit;
        }
    }
    return best;
}

} // namespace tabscope
