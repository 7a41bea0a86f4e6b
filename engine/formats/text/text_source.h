#pragma once

#include "engine/formats/records/byte_source.h"

struct UConverter;

namespace tabscope {

/// Turns bytes of any encoding into valid UTF-8. What cannot be decoded becomes U+FFFD, with a warning.
/// While a file is plain ASCII its encoding stays open, so an accent on its last line is still read correctly.
class TextSource {
public:
    TextSource(std::unique_ptr<ByteSource> bytes, const std::optional<std::string>& encoding);

    /// Adds about `count` more bytes to `text`, and says whether the file goes on after them.
    bool append(std::string& text, std::size_t count);

    double progress() const { return bytes_->progress(); }
    std::string encoding() const { return encoding_.empty() ? "UTF-8" : encoding_; }
    std::vector<Message> warnings() const;

private:
    struct Close {
        void operator()(UConverter* converter) const;
    };

    void use(const std::string& encoding);
    void detect();
    void passUtf8(std::string& text);
    void convert(std::string& text);

    std::unique_ptr<ByteSource> bytes_;
    std::string pending_;
    std::string encoding_;
    std::unique_ptr<UConverter, Close> converter_; ///< Null for UTF-8, which only needs checking.
    bool started_ = false;
    bool more_ = true;
    bool uncertain_ = false;
    std::int64_t faults_ = 0;
};

} // namespace tabscope
