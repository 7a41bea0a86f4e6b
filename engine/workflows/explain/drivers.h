#pragma once

#include "engine/explain/drivers/column_drivers.h"
#include "engine/plots/bars.h"
#include "engine/workflows/explain/explain.h"

namespace tabscope {

/// One column's influence on the predictions, in the table's own terms. Its words and figures are about at least
/// `fewestRowsInValueGroup` rows, so a report may show them.
struct Driver : ColumnDriver {
    Message rule;     ///< Such as "Contract is Month-to-month".
    Message sentence; ///< The rule with the direction and size of its effect.
    double share = 0; ///< Of the rows, those that the rule holds for.
    /// The target's mean, or the share of the class, where the rule holds and where it does not. Unlike `effect`, these
    /// include all else in which those rows differ. Empty if too few of the rows have a target.
    std::optional<double> actualWith;
    std::optional<double> actualWithout;
};

/// How many drivers a page or a report shows.
inline constexpr int mainDriverCount = 12;

/// The strongest first. It is empty for a few rows, and for data without a table. With more than two classes and no
/// `chosenClass`, each driver is about the class that it makes most likely.
std::vector<Driver> findDrivers(const ExplainData& data, RunContext& context, std::optional<int> chosenClass = {});

/// Says how many rows the rule holds for, and what their actual outcome was.
Message describeEvidence(const ExplainData& data, const Driver& driver);
/// Warns against reading the drivers as causes.
Message driversCaveat();
Message whyNoDrivers();
/// The first `mainDriverCount` effects as bars, each labelled with its rule.
plots::Bars driverBars(const ExplainData& data, std::span<const Driver> drivers);
/// The mean prediction with each group of the driver's column.
plots::Bars driverGroupBars(const ExplainData& data, const Driver& driver);

/// The table of `tabscope-cli explain --kind drivers`. The caller commits the writer.
void writeDrivers(const ExplainData& data, std::span<const Driver> drivers, TableWriter& writer);

} // namespace tabscope
