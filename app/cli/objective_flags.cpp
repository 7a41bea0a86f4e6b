#include "app/cli/objective_flags.h"

namespace tabscope::cli {

void addObjectiveFlags(Flags& flags, TrainSettings& settings) {
    flags.repeated(
        "--also-target", "COLUMN", [&settings](const std::string& name) { settings.alsoTargets.push_back(name); },
        "Predict this column too; it is then never an input");
    flags.choice("--loss", lossKeys, settings.loss,
                 "For regression (default: squared, unless the target is skewed and another validates better)");
}

} // namespace tabscope::cli
