#pragma once

#include "engine/table/inference/evidence.h"
#include "engine/table/table.h"

#include <span>

namespace tabscope {

/// The ways in which a column's cells may be read other than literally.
enum class Correction {
    Units,
    Multipliers,
    Times,
    Limits,
    Dashes,
    Marks,
    Versions,
    Spellings,
    Months,
    DayCounts,
    TimeZones,
    Centuries,
    PlaceholderDates,
    Codes
};

/// What inference knows of a column besides its evidence.
struct ColumnFacts {
    const std::string& name;
    const Cells& cells;
    const ColumnSettings& settings;

    /// Whether the user has left the correction on.
    bool allows(Correction correction) const;
    /// Whether the name has any of `parts`, in lower case. A part with a space at each end must be a whole word.
    bool isNamedWith(std::span<const std::string_view> parts) const;
    /// Fills in `seen` with the column (%1), the example (%2) and its row (%3).
    Check check(Correction correction, const Message& seen, const Sighting& example, Message done) const;
};

} // namespace tabscope
