#pragma once

#include "engine/features/number_step.h"

namespace tabscope {

/// Encodes the seconds from another date column, whose name it bears, to the column that owns it.
using SharedGap = std::shared_ptr<const NumberStep>;

struct DateGaps {
    std::vector<SharedGap> saved, exact;
};

/// The date columns among `columns`, by their mean in `rows`.
std::vector<const Column*> datesInOrder(const Table& table, std::span<const int> columns, RowSpan rows);

/// The gaps from the few columns that come just before `column` among the fitting's dates.
DateGaps fitDateGaps(const Column& column, const Fitting& fitting);

io::Json storeDateGaps(io::ArchiveWriter& blocks, std::span<const SharedGap> gaps);
std::vector<SharedGap> loadDateGaps(io::ArchiveReader& blocks, const io::Json& json, Scaling scaling);

} // namespace tabscope
