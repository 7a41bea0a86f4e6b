#pragma once

#include "engine/core/message.h"
#include "engine/features/fitted_column.h"
#include "engine/scoring/drift/two_samples.h"

namespace tabscope {

/// A column's training rows and new rows, counted in the same bins. It holds no value of any one row.
struct DriftBins {
    enum class Kind {
        Ranges, ///< Rising. The first is below all training values.
        Levels, ///< The first is for the levels that the model did not learn.
        Opaque  ///< One bin, where the model keeps no distribution, as for free text.
    };
    struct Bin {
        Message label;
        BinRows rows;
        std::string end; ///< Of a range, its highest value.
    };

    Kind kind = Kind::Opaque;
    std::vector<Bin> bins; ///< Of the filled cells.
    BinRows filled;
    BinRows all;
    /// How far the training share below the end of a range may be off, because the model holds only quantiles.
    double slack = 0;

    BinRows missing() const { return {all.trained - filled.trained, all.now - filled.now}; }
};

struct BinnedSample {
    DriftBins counts;
    std::vector<int> binOfRow; ///< -1 for a gap.
};

/// `values` has each new row's `FeatureStep::sampleValue`.
BinnedSample binSample(const FittedColumn& column, std::span<const double> values);

} // namespace tabscope
