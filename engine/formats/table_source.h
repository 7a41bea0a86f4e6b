#pragma once

#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <string>

namespace tabscope {

/// Where a table comes from: a file, a database server, or bytes in memory (the clipboard, a sample).
struct TableSource {
    /// With `bytes` or `copy`, only the name to show. For a server, its address, which never holds a password.
    std::filesystem::path path;
    std::shared_ptr<const std::string> bytes;
    std::shared_ptr<std::FILE> copy; ///< A temporary file with all that came through a pipe.

    // A database needs one of these two, unless it has a single table.
    std::string table;
    std::string query;
    /// A server's passwords, by their keywords in libpq. Never save or show them.
    std::map<std::string, std::string> passwords;

    /// A file, or an address such as postgresql://user:password@host/database, whose passwords are set apart.
    static TableSource file(const std::filesystem::path& path);
    static TableSource memory(std::string name, std::string bytes);

    bool isServer() const;
    /// Whether `path` names a file that can be opened again later.
    bool isFile() const { return !path.empty() && !bytes && !copy && !isServer(); }
    /// The name of the file or of the server's database, and of the chosen table.
    std::string name() const;
    /// The path at which to open a source that is not in memory.
    std::filesystem::path readablePath() const;
    /// Whether both name the same rows.
    bool isSameAs(const TableSource& other) const;
};

} // namespace tabscope
