#include "engine/table/text_search.h"

#include "engine/table/values/text.h"

namespace tabscope {

TextSearch::TextSearch(std::string_view typed) : wanted_(folded(typed)) {}

bool TextSearch::isPartOf(std::string_view text) const {
    if (!std::ranges::all_of(text, isAscii)) {
        return folded(text).find(wanted_) != std::string::npos;
    }
    // A search visits every cell of a table, and most need no copy.
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; };
    return empty() || !std::ranges::search(text, wanted_, {}, lower).empty();
}

bool TextSearch::isAllOf(std::string_view text) const {
    return isPartOf(text) && folded(text) == wanted_;
}

} // namespace tabscope
