#pragma once

#include "engine/core/function_ref.h"
#include "engine/project/file_lock.h"

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;

namespace tabscope {

/// A project's SQLite file: named blobs that belong to the project or to one of its runs.
/// Every failure throws an Error that names the file. See docs/reference/file-formats.md.
class Database {
public:
    /// The owner of what belongs to no run.
    static constexpr int project = 0;
    /// The owner of the table that was last scored.
    static constexpr int scoredFile = -1;

    /// Locks the file and checks it. Writes nothing, except to undo a change that a crash cut short.
    explicit Database(const std::filesystem::path& path);

    static bool isProject(const std::filesystem::path& path);
    /// These three refuse to replace or delete a project that is open.
    static void createEmpty(const std::filesystem::path& path);
    void copyTo(const std::filesystem::path& path) const;
    static void remove(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return path_; }
    [[noreturn]] void refuseAsDamaged() const;

    /// Makes all the changes of `work`, or none. Every change belongs in a transaction.
    void transaction(FunctionRef<void()> work);

    int addRun();
    bool hasRun(int run) const;
    std::vector<int> runs() const;
    void removeRun(int run);

    bool hasPart(int owner, std::string_view name) const;
    std::optional<std::string> part(int owner, std::string_view name) const;
    void setPart(int owner, std::string_view name, std::string_view bytes);
    void removePart(int owner, std::string_view name);

    /// Large things that several owners may share. They are kept for as long as one of them uses them.
    std::optional<std::string> attachment(std::string_view key) const;
    void setAttachments(int owner, const std::vector<std::pair<std::string, std::string_view>>& bytesByKey);

private:
    struct Blob {
        std::string_view bytes;
    };
    using Parameter = std::variant<int, std::string_view, Blob>;
    struct Closer {
        void operator()(sqlite3* connection) const;
    };

    /// Runs a statement, and returns the first column of its rows.
    std::vector<std::string> query(const char* statement, std::initializer_list<Parameter> parameters = {}) const;
    void check(int status) const;

    std::filesystem::path path_;
    FileLock lock_;
    std::unique_ptr<sqlite3, Closer> connection_;
};

} // namespace tabscope
