#include "engine/formats/text/text_source.h"

#include "engine/formats/records/unicode.h"
#include "engine/table/values/text.h"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>
#include <unicode/utf8.h>

#include <array>
#include <cstring>

namespace tabscope {
namespace {

constexpr std::size_t detectionBytes = std::size_t{1} << 16U;
constexpr std::size_t longestCharacter = 4;
constexpr std::string_view byteOrderMark = "\uFEFF";
constexpr UChar replacementCharacter = u'\uFFFD';

/// The length of the longest start of `bytes` that is ASCII.
std::size_t asciiLength(std::string_view bytes) {
    std::size_t at = 0;
    for (std::uint64_t word = 0; at + sizeof word <= bytes.size(); at += sizeof word) {
        std::memcpy(&word, bytes.data() + at, sizeof word);
        if ((word & 0x8080808080808080U) != 0) {
            break;
        }
    }
    while (at < bytes.size() && isAscii(bytes[at])) {
        ++at;
    }
    return at;
}

/// The length of the longest start of `bytes` that is whole, valid UTF-8 characters.
std::size_t utf8Length(std::string_view bytes) {
    std::size_t at = 0;
    while ((at += asciiLength(bytes.substr(at))) < bytes.size()) {
        const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data() + at);
        const auto size = static_cast<int>(std::min(bytes.size() - at, longestCharacter));
        int length = 0;
        UChar32 code = 0;
        U8_NEXT(data, length, size, code); // NOLINT(bugprone-inc-dec-in-conditions,readability-simplify-boolean-expr)
        if (code < 0) {
            break;
        }
        at += length;
    }
    return at;
}

struct EncodingGuess {
    std::string encoding = "UTF-8";
    bool uncertain = true;
};

EncodingGuess guessEncoding(std::string_view sample) {
    constexpr int sureConfidence = 25;
    constexpr int sureBytes = 50; // With fewer bytes beyond ASCII, ICU's confidence comes from the ASCII text.
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, U_SUCCESS(status) ? count : 0)) {
        const std::string name = ucsdet_getName(match, &status);
        const bool confident = ucsdet_getConfidence(match, &status) >= sureConfidence;
        // ICU lists UTF-16 for any bytes at all, ahead of the other matches with little confidence.
        if (confident || !name.starts_with("UTF-16")) {
            const bool enough =
                name.starts_with("UTF") || std::ssize(sample) - std::ranges::count_if(sample, isAscii) >= sureBytes;
            return {name, !confident || !enough};
        }
    }
    return {};
}

/// Files in these encodings come from Windows, which extends them.
const char* converterName(const std::string& encoding) {
    for (const auto& [name, extended] :
         {std::pair("Shift_JIS", "windows-31j"), {"EUC-KR", "windows-949"}, {"ISO-8859-1", "windows-1252"}}) {
        if (ucnv_compareNames(encoding.c_str(), name) == 0) {
            return extended;
        }
    }
    return encoding.c_str();
}

/// ICU's own substitute for a bad Shift-JIS byte is a control character, which would pass unnoticed.
void writeReplacement(const void* /*context*/, UConverterToUnicodeArgs* arguments, const char* /*bytes*/,
                      int /*length*/, UConverterCallbackReason reason, UErrorCode* status) {
    if (reason <= UCNV_IRREGULAR) {
        *status = U_ZERO_ERROR;
        ucnv_cbToUWriteUChars(arguments, &replacementCharacter, 1, 0, status);
    }
}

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

void TextSource::use(const std::string& encoding) {
    encoding_ = encoding;
    if (ucnv_compareNames(encoding.c_str(), "UTF-8") == 0) {
        return;
    }
    UErrorCode status = U_ZERO_ERROR;
    converter_.reset(ucnv_open(converterName(encoding), &status));
    ucnv_setToUCallBack(converter_.get(), writeReplacement, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status) || encoding.empty()) {
        throw UsageError(Message::tr("There is no encoding called “%1”. Try UTF-8, UTF-16, Shift_JIS or windows-1252.")
                             .with(encoding));
    }
}

void TextSource::detect() {
    const bool mayBeWide = !started_ && std::string_view(pending_).substr(0, 64).find('\0') != std::string_view::npos;
    const std::size_t ascii = mayBeWide ? 0 : asciiLength(pending_);
    if (ascii == pending_.size()) {
        return;
    }
    more_ = more_ && bytes_->append(pending_, detectionBytes);
    const std::size_t lineStart = pending_.find_last_of("\r\n", ascii) + 1;
    const std::string_view sample = std::string_view(pending_).substr(ascii > 0 ? lineStart : 0);
    const std::size_t cutCharacter = more_ ? longestCharacter - 1 : 0;
    if (sample.starts_with(byteOrderMark) || (!mayBeWide && utf8Length(sample) + cutCharacter >= sample.size())) {
        use("UTF-8");
        return;
    }
    const EncodingGuess guess = guessEncoding(sample);
    use(guess.encoding);
    uncertain_ = guess.uncertain;
}

bool TextSource::append(std::string& text, std::size_t count) {
    more_ = more_ && bytes_->append(pending_, count);
    if (encoding_.empty()) {
        detect();
    }
    if (converter_) {
        convert(text);
    } else {
        passUtf8(text);
    }
    while (!started_ && text.starts_with(byteOrderMark)) {
        text.erase(0, byteOrderMark.size());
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
        text += "\uFFFD";
        rest.remove_prefix(1);
        ++faults_;
    }
    pending_.erase(0, pending_.size() - rest.size());
}

void TextSource::convert(std::string& text) {
    std::array<UChar, 4096> units; // Filled by the converter.
    const char* source = pending_.data();
    std::u16string decoded;
    for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; status == U_BUFFER_OVERFLOW_ERROR;) {
        status = U_ZERO_ERROR;
        UChar* end = units.data();
        ucnv_toUnicode(converter_.get(), &end, units.data() + units.size(), &source, pending_.data() + pending_.size(),
                       nullptr, static_cast<UBool>(!more_), &status);
        faults_ += std::count(units.data(), end, replacementCharacter);
        decoded.append(units.data(), end);
    }
    text += toUtf8(decoded);
    pending_.clear();
}

std::vector<Message> TextSource::warnings() const {
    if (faults_ > 0) {
        return {
            counted(faults_,
                    Message::tr(
                        "%1 character is not valid %2 and was replaced. If the text looks wrong, set the encoding."),
                    Message::tr(
                        "%1 characters are not valid %2 and were replaced. If the text looks wrong, set the encoding."))
                .with(encoding())};
    }
    if (uncertain_) {
        return {
            Message::tr(
                "The file's encoding is uncertain, and it was read as %1. If the text looks wrong, set the encoding.")
                .with(encoding())};
    }
    return {};
}

} // namespace tabscope
