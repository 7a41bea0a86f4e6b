#pragma once

#include "engine/formats/records/byte_source.h"

struct UConverter;

namespace tabscope {

/// Turns bytes of any encoding into valid UTF-8.
/// While a file is plain ASCII its encoding stays open, so an accent on its last line is still read rightly.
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
    using Converter = std::unique_ptr<UConverter, Close>;

    static Converter openConverter(const std::string& encoding);
    void use(const std::string& encoding);
    void detect();
    void passUtf8(std::string& text);
    /// Returns how many characters could not be decoded.
    static std::int64_t convert(UConverter* converter, std::string_view bytes, bool last, std::string& text);

    std::unique_ptr<ByteSource> bytes_;
    std::string pending_;
    std::string encoding_;
    Converter converter_; ///< Null for UTF-8.
    Converter repairer_;  ///< For stray bytes in UTF-8.
    bool started_ = false;
    bool more_ = true;
    bool doubtful_ = false;
    std::int64_t faults_ = 0;
};

} // namespace tabscope
