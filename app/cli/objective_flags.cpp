#include "app/cli/objective_flags.h"

namespace tabscope::cli {
namespace {

/// A column's name may itself hold "=", so the direction follows the last one.
void addMonotoneColumn(const std::string& text, MonotoneColumns& monotone) {
    const std::size_t sign = text.rfind('=');
    const std::optional<Direction> direction = directionKeys.find(text.substr(sign + 1));
    if (sign == std::string::npos || !direction) {
        throw UsageError(Message::tr("Write a monotone column as COLUMN=up or COLUMN=down, not “%1”.").with(text));
    }
    const auto [entry, isNew] = monotone.emplace(text.substr(0, sign), *direction);
    if (!isNew && entry->second != *direction) {
        throw UsageError(Message::tr("The column “%1” is given both directions. Choose one.").with(entry->first));
    }
}

} // namespace

void addObjectiveFlags(Flags& flags, TrainSettings& settings) {
    flags.repeated(
        "--also-target", "COLUMN", [&settings](const std::string& name) { settings.alsoTargets.push_back(name); },
        "Predict this column too; it is then never an input");
    flags.choice("--loss", lossKeys, settings.loss,
                 "For regression (default: squared, unless the target is skewed and another validates better)");
    flags.repeated(
        "--monotone", "COLUMN=up|down",
        [&settings](const std::string& text) { addMonotoneColumn(text, settings.monotone); },
        "With NODE: the prediction moves only this way as the column rises");
}

} // namespace tabscope::cli
