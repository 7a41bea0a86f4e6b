#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

/// A piece of markup. Whatever is converted to it is escaped, so users' text stays text unless `raw` is asked for.
class Html {
public:
    Html() = default;
    Html(std::string_view text);
    Html(const std::string& text) : Html(std::string_view(text)) {}
    Html(const char* text) : Html(std::string_view(text)) {}
    static Html raw(std::string markup);

    const std::string& markup() const { return markup_; }
    Html& operator+=(const Html& more);

private:
    std::string markup_;
};

inline Html operator+(Html left, const Html& right) {
    return left += right;
}

struct Attribute {
    Attribute(const char* key, const Html& text) : name(key), value(text.markup()) {}
    /// Rounds to one decimal, which is enough for a picture.
    Attribute(const char* key, double number);

    const char* name;
    std::string value;
};

Html element(const char* name, const Html& content, std::initializer_list<Attribute> attributes = {});

/// The first cell of each row is its heading. `headings` may be empty.
Html htmlTable(const std::vector<Html>& headings, const std::vector<std::vector<Html>>& rows, const char* styleClass);

/// A whole page. Its security policy forbids scripts and loading other files. It is also well-formed XML.
std::string htmlPage(const std::string& language, const std::string& title, const Html& body);

} // namespace tabscope
