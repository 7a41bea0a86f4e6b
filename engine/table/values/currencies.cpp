#include "engine/table/values/currencies.h"

#include "engine/table/values/text.h"

#include <unicode/ucurr.h>

#include <array>
#include <bitset>
#include <set>

namespace tabscope {
namespace {

/// These may touch the digits. Longer ones come before those that they end with.
constexpr auto currencySymbols = std::to_array<std::string_view>(
    {"US$", "A$", "C$",  "R$", "HK$",  "NZ$", "NT$", "S$",  "$",   "€",   "£",   "¥",   "￥",
     "円",  "元", "원",  "₹",  "₩",    "₽",   "₺",   "₪",   "฿",   "₫",   "₴",   "₱",   "₦",
     "zł",  "Kč", "kr.", "kr", "руб.", "руб", "грн", "USD", "EUR", "GBP", "JPY", "CHF", "\\"});

/// Nearly every cell is rejected by its first or last byte alone.
bool mayHaveSymbol(std::string_view text, bool front) {
    const auto endByte = [](std::string_view word, bool first) {
        return static_cast<unsigned char>(first ? word.front() : word.back());
    };
    static const auto endBytes = [&] {
        std::array<std::bitset<256>, 2> bytes;
        for (const std::string_view symbol : currencySymbols) {
            bytes[0].set(endByte(symbol, true));
            bytes[1].set(endByte(symbol, false));
        }
        return bytes;
    }();
    return !text.empty() && endBytes[front ? 0 : 1][endByte(text, front)];
}

/// Before the digits these need a space, since PLN120 may as well be a product's code.
const std::set<std::string, std::less<>>& currencyWords() {
    static const auto words = [] {
        std::set<std::string, std::less<>> all{"Ft", "lei", "Rp", "Rs", "Rs.", "Fr.", "RMB"};
        UErrorCode status = U_ZERO_ERROR;
        const icu::LocalUEnumerationPointer codes(
            ucurr_openISOCurrencies(static_cast<std::uint32_t>(UCURR_COMMON | UCURR_NON_DEPRECATED), &status));
        while (const char* code = uenum_next(codes.getAlias(), nullptr, &status)) {
            all.emplace(code);
        }
        for (const char* usualWord : {"ALL", "AMD", "BOB", "CUP", "GEL", "MOP", "SOS", "TOP"}) {
            all.erase(usualWord);
        }
        return all;
    }();
    return words;
}

} // namespace

std::string_view stripCurrency(std::string_view& text, bool front) {
    constexpr std::size_t longestWord = 3;
    const std::string_view symbol = mayHaveSymbol(text, front) ? stripAny(text, currencySymbols, front) : "";
    if (!symbol.empty()) {
        return symbol;
    }
    if (text.size() <= longestWord || !isLetter(front ? text.front() : text.back())) {
        return {};
    }
    const std::string_view word =
        front ? text.substr(0, text.find(' ')) : text.substr(text.find_last_of(" 0123456789") + 1);
    const auto found = word.size() <= longestWord ? currencyWords().find(word) : currencyWords().end();
    if (found == currencyWords().end()) {
        return {};
    }
    text = trimmed(text.substr(front ? word.size() : 0, text.size() - word.size()));
    return *found;
}

bool usesDecimalPoint(std::string_view currency) {
    return isAmong(currency,
                   std::to_array<std::string_view>({"$", "US$", "£", "¥", "￥", "円", "元", "\\", "₩", "원"}));
}

} // namespace tabscope
