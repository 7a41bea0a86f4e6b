#pragma once

#include <span>
#include <vector>

namespace tabscope {

/// The values, such as -999 or 999999999, that stand for "not measured": they look like such a code, and lie apart
/// from all the others. NaNs are skipped. The result is in rising order.
std::vector<double> findMissingCodes(std::span<const double> values);

} // namespace tabscope
