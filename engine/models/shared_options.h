#pragma once

#include "engine/models/registry.h"

namespace tabscope {

/// A model's own options, followed by those of the encoding and the training, which all models share.
std::vector<OptionSpec> withSharedOptions(std::vector<OptionSpec> own);

// The presets that every model has, each from the model's own choice of options.
using OptionsForShape = Options (*)(const TableShape& shape);
Preset fastPreset(OptionsForShape options);
Preset balancedPreset(OptionsForShape options);
Preset bestPreset(std::vector<Options> (*candidates)(const TableShape& shape));
Preset paperPreset(OptionsForShape options);

/// For presets, which think in steps: the epochs in which a member takes about `steps` batches of `batchRows`.
double epochsFor(double steps, double batchRows, double trainingRows);

/// For presets: a multiple of the usual length, which grows with the root of the rows. A member that has not gained
/// for a fifth of it has overfitted, and stops.
Options lengthFor(const TableShape& shape, double multiple);

/// For presets: members that each learn from nine tenths of the rows. In a small table, or one with a rare class, every
/// row is validated on, which takes more members or larger folds.
Options membersFor(const TableShape& shape);

/// For presets: as many knots as the rows can fill, bounded numbers and target encodings.
Options encodingFor(const TableShape& shape);

/// For presets: a value of 0 or more to two digits, so that it reads well in a form.
double rounded(double value);

} // namespace tabscope
