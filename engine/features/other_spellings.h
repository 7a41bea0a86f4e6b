#pragma once

#include "engine/features/feature_step.h"

#include <map>
#include <set>

namespace tabscope {

// How spreadsheets and other programs respell the values of a column.

/// Each text as it is, in lower, upper and title case, with its accents composed and decomposed, and if it is a whole
/// number, as a float is printed and as a spreadsheet rounds it.
std::set<std::string> usualSpellings(std::span<const std::string> texts);

/// Long codes, such as barcodes, which a spreadsheet rounds to 2.00471E+12.
class LongCodes {
public:
    /// Ignores a value that is too short to be rounded.
    void add(double value, std::string spelling);
    bool empty() const { return codes_.empty(); }
    /// Restores the one code that rounds to `text`. If several do, the Respelling has no text.
    std::optional<Respelling> restore(std::string_view text) const;

private:
    std::multimap<double, std::string> codes_;
};

} // namespace tabscope
