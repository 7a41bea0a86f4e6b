#pragma once

#include <map>
#include <string>
#include <string_view>

namespace tabscope {

/// Whether the text starts with a scheme, as postgresql://host/database does. Any scheme counts, so that an address
/// that we cannot use still loses its password before a message names it.
bool isAddress(std::string_view text);

struct SplitAddress {
    std::string address;                          ///< As it was written, but for the passwords.
    std::map<std::string, std::string> passwords; ///< Decoded, by their keywords in libpq.
};
/// Also takes a password whose @, / or ? was not escaped, which libpq would repeat as a part of the host's name.
SplitAddress splitOffPasswords(std::string_view address);

/// `message`, in which the address that `argument` may hold has lost its passwords.
std::string withoutPasswordsOf(std::string_view argument, std::string message);

/// The database that a PostgreSQL address names, or else "PostgreSQL".
std::string databaseNameIn(const std::string& address);
bool isPostgresqlAddress(const std::string& address);

} // namespace tabscope
