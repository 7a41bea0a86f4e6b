#include "engine/workflows/train/train_settings.h"

#include "engine/table/checks/outcomes.h"
#include "engine/table/name_words.h"
#include "engine/table/values/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tabscope {
namespace {

/// The most values that whole numbers may take and still be classes.
int mostNumberedClasses(const Column& target) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"code", "class", "category", "type", "label", "id", "group", "cluster", "segment", "reason"});
    const std::vector<std::string> own = wordsOfName(target.name());
    const bool isNamedLikeCode = (!own.empty() && isAmong(own.back(), words)) || target.name().ends_with("コード");
    return isNamedLikeCode ? 200 : 10;
}

} // namespace

bool isQuantityWithRemarks(const Column& target) {
    constexpr int fewestValues = 20;
    constexpr double leastShareOfNumbers = 0.3;
    if (target.isNumeric() || target.settings().type || target.levelCount() <= fewestValues) {
        return false;
    }
    const Column numbers = target.as(ColumnType::Number);
    int remarks = 0;
    int withDigits = 0; // Such as "V57" among "250" and "428", which are all codes.
    for (int row = 0; row < target.rows(); ++row) {
        if (!target.isGap(row) && numbers.isGap(row)) {
            ++remarks;
            withDigits += std::ranges::any_of(target.text(row), isDigit) ? 1 : 0;
        }
    }
    const int readable = numbers.rows() - numbers.summary().gaps;
    return remarks > 2 * withDigits && readable >= leastShareOfNumbers * (readable + remarks) &&
           std::ssize(tallyOf(valueNumbers(numbers, allRows(numbers.rows())))) >= fewestValues;
}

Task suggestTask(const Column& target) {
    if (target.type() != ColumnType::Number) {
        const bool isQuantity = target.type() == ColumnType::Date || isQuantityWithRemarks(target);
        return isQuantity ? Task::Regression : Task::Classification;
    }
    constexpr int leastRowsPerClass = 3;
    const int known = target.rows() - target.summary().gaps;
    const int mostLabels =
        target.summary().wholeNumbers ? std::clamp(known / leastRowsPerClass, 2, mostNumberedClasses(target)) : 2;
    std::vector<double> seen;
    for (int row = 0; row < target.rows() && std::ssize(seen) <= mostLabels; ++row) {
        const double value = target.number(row);
        if (!std::isnan(value) && std::ranges::find(seen, value) == seen.end()) {
            seen.push_back(value);
        }
    }
    return std::ssize(seen) <= mostLabels ? Task::Classification : Task::Regression;
}

TrainSettings withModel(TrainSettings settings, const std::string& model) {
    Options kept;
    for (const OptionSpec& option : modelKind(model).options) {
        if (settings.changes.contains(option.key)) {
            kept.set(option.key, settings.changes.at(option.key));
        }
    }
    settings.model = model;
    settings.changes = kept;
    if (modelKind(model).findPreset(settings.preset) == nullptr) {
        settings.preset = defaultPreset;
    }
    return settings;
}

} // namespace tabscope
