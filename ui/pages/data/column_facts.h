#pragma once

#include "engine/table/distribution.h"
#include "engine/table/roles.h"

#include <QStringList>

namespace tabscope::ui {

/// All that the Data page shows about one column.
struct ColumnFacts {
    Column column;
    ColumnRole role;
    Distribution distribution;
    QStringList warnings;
    bool isMade = false; ///< By a preparation step, which then decides its type.
};

} // namespace tabscope::ui
