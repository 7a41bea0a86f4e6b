#pragma once

#include "engine/data/distribution.h"
#include "engine/data/roles.h"

#include <QStringList>

namespace tabscope {

/// All that the Data page shows about one column.
struct ColumnFacts {
    Column column;
    ColumnRole role;
    Distribution distribution;
    QStringList warnings;
};

} // namespace tabscope
