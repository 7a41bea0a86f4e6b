#include "engine/formats/xls/shared_strings.h"

#include "engine/formats/records/unicode.h"
#include "engine/formats/xls/compound_file.h"

#include <algorithm>

namespace tabscope {
namespace {

class SharedStringReader {
public:
    explicit SharedStringReader(std::span<const std::string_view> records) : later_(records) {}

    /// Some programs state a wrong count, so the records' end decides.
    bool atEnd() const { return rest_.empty() && std::ranges::all_of(later_, &std::string_view::empty); }

    void skip(std::size_t bytes) {
        while (bytes > rest_.size()) {
            bytes -= rest_.size();
            nextRecord();
        }
        rest_.remove_prefix(bytes);
    }

    std::string text() {
        constexpr unsigned hasPhonetics = 0x04;
        constexpr unsigned hasFonts = 0x08;
        constexpr std::size_t bytesPerFont = 4;
        const std::size_t length = take<std::uint16_t>();
        const unsigned flags = take<std::uint8_t>();
        const std::size_t fonts = (flags & hasFonts) != 0 ? take<std::uint16_t>() : 0;
        const std::size_t phoneticBytes = (flags & hasPhonetics) != 0 ? take<std::uint32_t>() : 0;
        const std::u16string units = characters(length, flags);
        skip(fonts * bytesPerFont + phoneticBytes);
        return toUtf8(units);
    }

private:
    /// Text that runs on into the next record says again there whether a character takes one byte or two.
    std::u16string characters(std::size_t length, unsigned flags) {
        constexpr unsigned isWide = 0x01;
        std::u16string units;
        while (units.size() < length) {
            if (rest_.empty()) {
                flags = take<std::uint8_t>();
            } else {
                units += (flags & isWide) != 0 ? take<char16_t>() : char16_t{take<std::uint8_t>()};
            }
        }
        return units;
    }

    template <class Number>
    Number take() {
        while (rest_.empty()) {
            nextRecord();
        }
        const auto number = numberAt<Number>(rest_, 0);
        rest_.remove_prefix(sizeof number);
        return number;
    }

    void nextRecord() {
        if (later_.empty()) {
            throw std::out_of_range("shared strings");
        }
        rest_ = later_.front();
        later_ = later_.subspan(1);
    }

    std::string_view rest_; ///< Of the present record.
    std::span<const std::string_view> later_;
};

} // namespace

std::vector<std::string> readSharedStrings(std::span<const std::string_view> records) {
    constexpr std::size_t bytesOfCounts = 8;
    SharedStringReader reader(records);
    reader.skip(bytesOfCounts);
    std::vector<std::string> texts;
    while (!reader.atEnd()) {
        texts.push_back(reader.text());
    }
    return texts;
}

} // namespace tabscope
