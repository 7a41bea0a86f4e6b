#pragma once

#include "engine/core/message.h"
#include "engine/explain/column_effects.h"
#include "engine/explain/subject.h"

#include <optional>
#include <vector>

namespace tabscope {

/// What one member looked at, for some rows.
struct MemberMasks {
    Attention attention; ///< Empty for a model without attention.
    /// rows x columns, not normalised: the masks times their steps' weights, or the column effects.
    Matrix weighted;
    /// The same with each row summing to 1.
    Matrix aggregate;
};

struct Masks {
    std::vector<MemberMasks> members;
    Matrix aggregate; ///< The mean of the members' aggregates. Their steps are unrelated, and never averaged.
};

/// Gives masks for any model: its attention if it has some, else its column effects.
class MaskReader {
public:
    explicit MaskReader(const Subject& subject);

    /// All at once: for many rows, call it on pieces of `rowsPerPiece`.
    Masks read(const Inputs& inputs, RowSpan rows) const;
    int predictionsPerRow() const { return effects_ ? effects_->predictionsPerRow() : 1; }
    int rowsPerPiece() const;
    /// What to call this work in a progress report.
    Message stage() const;

private:
    const Subject& subject_;
    std::optional<ColumnEffects> effects_;
};

} // namespace tabscope
