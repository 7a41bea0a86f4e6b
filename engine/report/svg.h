#pragma once

#include "engine/core/number_text.h"
#include "engine/report/html.h"

namespace tabscope::svg {

inline constexpr const char* softInk = "#5a6472";

inline Html label(const std::string& text, double x, double y, const char* anchor) {
    return element("text", text, {{"x", x}, {"y", y}, {"text-anchor", anchor}, {"font-size", 12}, {"fill", softInk}});
}

/// Cuts a long name between two characters. Those of three or more bytes, such as Japanese ones, count double.
inline std::string shortened(const std::string& name) {
    constexpr int mostCells = 24;
    int cells = 0;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const auto byte = static_cast<unsigned char>(name[at]);
        cells += byte >= 0xE0 ? 2 : (byte & 0xC0U) == 0x80 ? 0 : 1;
        if (cells > mostCells) {
            return name.substr(0, at) + "…";
        }
    }
    return name;
}

inline Html picture(const Html& content, double width, double height, const std::string& title) {
    return element(
        "svg", content,
        {{"viewBox", "0 0 " + exactText(width) + ' ' + exactText(height)}, {"role", "img"}, {"aria-label", title}});
}

} // namespace tabscope::svg
