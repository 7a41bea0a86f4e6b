#include "engine/table/checks/entities.h"

#include "engine/table/name_words.h"
#include "engine/table/values/text.h"

#include <array>

namespace tabscope {
namespace {

/// Regions and kinds are known in advance, so new rows will have the same ones as the old.
bool isNamedLikeKind(std::string_view name) {
    static constexpr auto words =
        std::to_array<std::string_view>({"zip", "zipcode", "postcode", "postal", "city", "region", "state", "country",
                                         "county", "district", "category", "type", "class", "status"});
    return nameHasWord(name, words);
}

bool isNamedLikeEntity(const Column& column) {
    static constexpr auto identifiers = std::to_array<std::string_view>({"id", "uid", "uuid", "guid", "key", "ref"});
    static constexpr auto labels = std::to_array<std::string_view>({"no", "nr", "num", "number", "code", "name"});
    static constexpr auto entities = std::to_array<std::string_view>(
        {"customer", "cust",       "client",  "user",     "username", "account", "member",  "patient",
         "subject",  "person",     "student", "employee", "player",   "driver",  "speaker", "participant",
         "animal",   "household",  "sample",  "specimen", "batch",    "lot",     "device",  "machine",
         "engine",   "sensor",     "vehicle", "serial",   "session",  "order",   "invoice", "policy",
         "contract", "respondent", "email",   "顧客",     "患者"});
    const std::string& name = column.name();
    const std::vector<std::string> words = wordsOfName(name);
    if (words.empty()) {
        return false;
    }
    if (isAmong(words.back(), identifiers) || words.front() == "id" || name.ends_with("ID") || name.ends_with("番号")) {
        return true;
    }
    // "customer", "customer_no" and "customerid", but not "customer_age" or "years_as_customer".
    if (column.isNumeric() && words.size() > 1 && !isAmong(words.back(), labels)) {
        return false;
    }
    std::string_view noun = words.size() > 1 && isAmong(words.back(), labels) ? words[words.size() - 2] : words.back();
    if (noun.ends_with("id")) {
        noun.remove_suffix(2);
    }
    return isAmong(noun, entities);
}

/// Whether the first labels share a prefix that a number follows, as in "S-001" and "S-002".
bool areSerialLabels(const Column& column, RowSpan rows) {
    constexpr std::size_t judged = 200;
    std::optional<std::string_view> shared;
    for (const int row : rows.first(std::min(rows.size(), judged))) {
        if (column.isGap(row)) {
            continue;
        }
        const std::string_view text = column.text(row);
        const std::string_view prefix = text.substr(0, text.find_last_not_of("0123456789") + 1);
        if (prefix.empty() || prefix.size() == text.size() || shared.value_or(prefix) != prefix) {
            return false;
        }
        shared = prefix;
    }
    return shared.has_value();
}

bool looksLikeIdentifier(const Column& column, RowSpan rows) {
    if (column.type() == ColumnType::Date || isNamedLikeKind(column.name())) {
        return false;
    }
    if (column.type() == ColumnType::Number) {
        return column.summary().wholeNumbers && isNamedLikeEntity(column);
    }
    return isNamedLikeEntity(column) || areSerialLabels(column, rows);
}

} // namespace

std::optional<RepeatingIdentifier> findRepeatingIdentifier(const Table& table, int target, const Outcomes& outcomes) {
    constexpr int fewestValues = 12;
    constexpr double leastShareOfRepeats = 0.1;
    constexpr double largestShareOfOneValue = 0.25;
    constexpr double leastLikeness = 0.05;
    std::optional<RepeatingIdentifier> found;
    double most = leastLikeness;
    for (int index = 0; index < table.columnCount(); ++index) {
        if (index == target || !looksLikeIdentifier(table.column(index), outcomes.rows)) {
            continue;
        }
        const std::vector<int> entities = valueNumbers(table.column(index), outcomes.rows);
        const std::vector<int> rowsOfEntity = tallyOf(entities);
        const auto values = static_cast<int>(rowsOfEntity.size());
        const int repeats = std::accumulate(rowsOfEntity.begin(), rowsOfEntity.end(), 0) - values;
        if (values < fewestValues || repeats < leastShareOfRepeats * outcomes.size() ||
            std::ranges::max(rowsOfEntity) > largestShareOfOneValue * outcomes.size()) {
            continue;
        }
        if (const double likeness = shareExplained(outcomes, entities); likeness > most) {
            found = {index, values};
            most = likeness;
        }
    }
    return found;
}

} // namespace tabscope
