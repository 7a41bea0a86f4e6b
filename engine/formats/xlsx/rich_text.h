#pragma once

#include <string>
#include <string_view>

namespace tabscope {

/// Collects the text of a string item: all its runs, but not its phonetic guides.
class RichText {
public:
    void open(std::string_view tag);
    void close(std::string_view tag);
    void add(std::string_view characters);
    /// The text since the last call.
    std::string take();

private:
    std::string text_;
    bool inText_ = false;
    bool inGuide_ = false;
    bool isInline_ = false;
};

} // namespace tabscope
