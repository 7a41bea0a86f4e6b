#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace tabscope {

/// How surely a cell says "missing".
enum class GapSpelling {
    None,
    Word,    ///< "none", "unknown": a gap among numbers, but a label among labels.
    Dash,    ///< A gap, except beside other signs such as "+".
    Code,    ///< "NA": a gap, except among country codes.
    Certain, ///< An empty cell, "N/A", "null", a spreadsheet's error value.
};
GapSpelling gapSpelling(std::string_view text);
/// The spellings, in lower case, that are a gap among labels; and the further ones that are a gap among numbers.
std::vector<std::string> gapsAmongLabels();
std::vector<std::string> furtherGapsAmongNumbers();
/// Among names and free text, only the certain spellings are gaps.
inline bool isGapInText(std::string_view text) {
    return gapSpelling(text) == GapSpelling::Certain;
}

bool isDash(std::string_view text);

/// Drops the apostrophe that a CSV export puts before text that a spreadsheet would run as a formula, as in '-low.
std::string_view withoutFormulaGuard(std::string_view text);
/// Whether the text starts as a reading beyond an instrument's limit does: <0.5, >100 or <LOD.
bool startsLikeLimit(std::string_view text);

/// Equal for spellings of one label: "Yes" and "yes ", "1" and "1.0". Leading zeros count.
std::string levelKey(std::string_view text);

/// Finds a cell among known labels: exactly, or else by `levelKey`.
class LabelIndex {
public:
    static constexpr int gap = -1;
    static constexpr int unknown = -2;

    void add(const std::string& label, int number);
    /// The label's number, `gap` or `unknown`.
    int find(std::string_view text) const;

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::unordered_map<std::string, int, Hash, std::equal_to<>> exact_;
    std::unordered_map<std::string, int> byKey_;
};

} // namespace tabscope
