#pragma once

#include "engine/core/number_text.h"
#include "engine/report/html.h"

namespace tabscope::svg {

inline constexpr const char* softInk = "#5a6472";

inline Html label(const std::string& text, double x, double y, const char* anchor) {
    return element("text", text, {{"x", x}, {"y", y}, {"text-anchor", anchor}, {"font-size", 12}, {"fill", softInk}});
}

inline Html picture(const Html& content, double width, double height, const std::string& title) {
    return element(
        "svg", content,
        {{"viewBox", "0 0 " + exactText(width) + ' ' + exactText(height)}, {"role", "img"}, {"aria-label", title}});
}

} // namespace tabscope::svg
