#include "engine/workflows/train/train_settings.h"

#include <algorithm>
#include <cmath>

namespace tabscope {

Task suggestTask(const Column& target) {
    if (target.type() != ColumnType::Number) {
        return target.type() == ColumnType::Date ? Task::Regression : Task::Classification;
    }
    constexpr int leastRowsPerClass = 3;
    const int known = target.rows() - target.summary().gaps;
    const int mostLabels = target.summary().wholeNumbers ? std::clamp(known / leastRowsPerClass, 2, 10) : 2;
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
