#include "engine/formats/databases/address.h"

#include "engine/table/values/text.h"

#include <libpq-fe.h>

#include <charconv>
#include <memory>
#include <utility>

namespace tabscope {
namespace {

constexpr std::string_view schemeEnd = "://";
constexpr std::size_t nowhere = std::string_view::npos;

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view digits = text.substr(at + 1, 2);
        unsigned char byte = 0;
        const bool escaped = text[at] == '%' && digits.size() == 2 &&
                             std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
        decoded += escaped ? static_cast<char>(byte) : text[at];
        at += escaped ? 2 : 0;
    }
    return decoded;
}

/// The ? that starts the parameters. One in a password is not followed by a keyword and an equals sign.
std::size_t startOfParameters(std::string_view text, std::size_t userStart) {
    // To libpq, all before an @ is the user and the password, unless a slash comes first.
    const std::size_t mark = text.find_first_of("@/", userStart);
    const std::size_t from = mark != nowhere && text[mark] == '@' ? mark : userStart;
    for (std::size_t at = text.find('?', from); at != nowhere; at = text.find('?', at + 1)) {
        const std::size_t end = text.find_first_of("=@?", at + 1);
        if (end != nowhere && text[end] == '=') {
            return at;
        }
    }
    return text.size();
}

/// Once a parameter is taken out, libpq could take all before a later @ for a user and a password.
std::string withAtSignsEncoded(std::string_view parameter) {
    std::string encoded;
    for (const char c : parameter) {
        encoded += c == '@' ? "%40" : std::string(1, c);
    }
    return encoded;
}

using ParsedAddress = std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)>;

/// Null if libpq does not accept it.
ParsedAddress parsed(const std::string& address) {
    const bool hasScheme = address.starts_with("postgresql://") || address.starts_with("postgres://");
    return {hasScheme ? PQconninfoParse(address.c_str(), nullptr) : nullptr, PQconninfoFree};
}

} // namespace

bool isAddress(std::string_view text) {
    const std::size_t end = text.find(schemeEnd);
    const auto fitsScheme = [](char c) { return isLetter(c) || isDigit(c) || c == '+' || c == ':'; };
    return end != nowhere && end > 1 && std::ranges::all_of(text.substr(0, end), fitsScheme);
}

SplitAddress splitOffPasswords(std::string_view address) {
    const std::size_t userStart = address.find(schemeEnd) + schemeEnd.size();
    const std::string_view head = address.substr(0, startOfParameters(address, userStart));
    SplitAddress split{std::string(head)};
    const std::size_t colon = head.find(':', userStart);
    if (const std::size_t userEnd = head.rfind('@'); userEnd != nowhere && colon < userEnd) {
        split.passwords["password"] = percentDecoded(head.substr(colon + 1, userEnd - colon - 1));
        split.address.erase(colon, userEnd - colon);
    }
    char separator = '?';
    for (std::string_view rest = address.substr(head.size()); !rest.empty();) {
        const std::string_view parameter = rest.substr(1, rest.find('&', 1) - 1);
        rest.remove_prefix(parameter.size() + 1);
        const std::size_t sign = parameter.find('=');
        const std::string keyword = folded(percentDecoded(parameter.substr(0, sign)));
        if (sign != nowhere && keyword.ends_with("password")) {
            split.passwords[keyword] = percentDecoded(parameter.substr(sign + 1));
        } else {
            split.address.append(1, std::exchange(separator, '&')).append(withAtSignsEncoded(parameter));
        }
    }
    return split;
}

std::string withoutPasswordsOf(std::string_view argument, std::string message) {
    constexpr std::string_view keyword = "password="; // As in libpq's other notation, which we take for a file's name.
    const std::size_t start = std::min(argument.find(schemeEnd), argument.find(keyword));
    if (start == nowhere) {
        return message;
    }
    const std::string_view address = argument.substr(start);
    const std::string safe = address.starts_with(keyword) ? "password=…" : splitOffPasswords(address).address;
    for (std::size_t at = message.find(address); at != nowhere; at = message.find(address, at + safe.size())) {
        message.replace(at, address.size(), safe);
    }
    return message;
}

std::string databaseNameIn(const std::string& address) {
    const ParsedAddress options = parsed(address);
    for (const PQconninfoOption* option = options.get(); option != nullptr && option->keyword != nullptr; ++option) {
        if (std::string_view(option->keyword) == "dbname" && option->val != nullptr) {
            return option->val;
        }
    }
    return "PostgreSQL";
}

bool isPostgresqlAddress(const std::string& address) {
    return parsed(address) != nullptr;
}

} // namespace tabscope
