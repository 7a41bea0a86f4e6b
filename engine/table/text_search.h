#pragma once

#include <string>
#include <string_view>

namespace tabscope {

/// What someone typed into a search field. Letter case and the spaces around it do not count.
class TextSearch {
public:
    explicit TextSearch(std::string_view typed);

    bool empty() const { return wanted_.empty(); }
    bool isPartOf(std::string_view text) const;
    bool isAllOf(std::string_view text) const;

private:
    std::string wanted_;
};

} // namespace tabscope
