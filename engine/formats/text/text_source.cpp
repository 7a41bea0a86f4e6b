#include "engine/formats/text/text_source.h"

#include "engine/formats/text/encoding_detection.h"
#include "engine/table/values/text.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <array>

namespace tabscope {
namespace {

constexpr std::size_t detectionBytes = std::size_t{1} << 18U;
constexpr std::size_t longestCharacter = 4;

} // namespace

void TextSource::Close::operator()(UConverter* converter) const {
    ucnv_close(converter);
}

TextSource::TextSource(std::unique_ptr<ByteSource> bytes, const std::optional<std::string>& encoding)
    : bytes_(std::move(bytes)) {
    if (encoding) {
        use(*encoding);
    }
}

TextSource::Converter TextSource::openConverter(const std::string& encoding) {
    // What people call Shift-JIS is Microsoft's extension of it.
    const bool shiftJis = ucnv_compareNames(encoding.c_str(), "Shift_JIS") == 0;
    UErrorCode status = U_ZERO_ERROR;
    Converter converter(ucnv_open(shiftJis ? "windows-31j" : encoding.c_str(), &status));
    if (U_FAILURE(status) || encoding.empty()) {
        throw UsageError(Message::tr("There is no encoding called “%1”. Try UTF-8, UTF-16, Shift_JIS or windows-1252.")
                             .with(encoding));
    }
    return converter;
}

void TextSource::use(const std::string& encoding) {
    encoding_ = encoding;
    if (ucnv_compareNames(encoding.c_str(), "UTF-8") != 0) {
        converter_ = openConverter(encoding);
    }
}

void TextSource::detect() {
    if (const std::string marked = started_ ? "" : unicodeEncodingOf(pending_); !marked.empty()) {
        use(marked);
    } else if (const std::size_t ascii = asciiLength(pending_); ascii < pending_.size()) {
        more_ = more_ && bytes_->append(pending_, detectionBytes);
        const std::size_t start = ascii > 0 ? ascii - 1 : 0;
        const EncodingGuess guess = guessEncoding(std::string_view(pending_).substr(start, detectionBytes));
        use(guess.encoding);
        doubtful_ = guess.doubtful;
    }
}

bool TextSource::append(std::string& text, std::size_t count) {
    more_ = more_ && bytes_->append(pending_, count);
    if (encoding_.empty()) {
        detect();
    }
    if (converter_) {
        faults_ += convert(converter_.get(), pending_, !more_, text);
        pending_.clear();
    } else {
        passUtf8(text);
    }
    constexpr std::string_view mark = "\uFEFF";
    while (!started_ && text.starts_with(mark)) {
        text.erase(0, mark.size());
    }
    started_ = true;
    return more_;
}

void TextSource::passUtf8(std::string& text) {
    std::string_view rest = pending_;
    for (;;) {
        const std::size_t valid = utf8Length(rest);
        text.append(rest.substr(0, valid));
        rest.remove_prefix(valid);
        if (rest.empty() || (more_ && rest.size() < longestCharacter)) {
            break;
        }
        // Stray bytes in UTF-8 most often come from a Windows program that added some lines.
        if (!repairer_) {
            repairer_ = openConverter("windows-1252");
        }
        convert(repairer_.get(), rest.substr(0, 1), true, text);
        rest.remove_prefix(1);
        ++faults_;
    }
    pending_.erase(0, pending_.size() - rest.size());
}

std::int64_t TextSource::convert(UConverter* converter, std::string_view bytes, bool last, std::string& text) {
    std::array<UChar, 4096> units; // Filled by the converter.
    std::int64_t faults = 0;
    const char* source = bytes.data();
    icu::UnicodeString decoded;
    for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; status == U_BUFFER_OVERFLOW_ERROR;) {
        status = U_ZERO_ERROR;
        UChar* end = units.data();
        ucnv_toUnicode(converter, &end, units.data() + units.size(), &source, bytes.data() + bytes.size(), nullptr,
                       static_cast<UBool>(last), &status);
        faults += std::count(units.data(), end, u'\uFFFD');
        decoded.append(units.data(), static_cast<int>(end - units.data()));
    }
    decoded.toUTF8String(text);
    return faults;
}

std::vector<Message> TextSource::warnings() const {
    if (faults_ > 0) {
        return {Message::tr("Some characters are not valid %1 (%2 of them). If the text looks wrong, set the encoding.")
                    .with(encoding(), faults_)};
    }
    if (doubtful_) {
        return {
            Message::tr("The encoding is unclear, and was taken to be %1. If the text looks wrong, set the encoding.")
                .with(encoding())};
    }
    return {};
}

} // namespace tabscope
