#include "engine/project/database.h"

#include "engine/core/atomic_file.h"
#include "engine/core/message.h"

#include <sqlite3.h>

#include <cstdlib>
#include <fstream>

namespace tabscope {
namespace {

/// It is also spelled out in `schema` and in `Database::transaction`.
constexpr int projectVersion = 2;
constexpr std::string_view applicationId = "TbSc";
constexpr const char* schema = R"(
    PRAGMA auto_vacuum = FULL;
    PRAGMA application_id = 0x54625363;
    PRAGMA user_version = 2;
    CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT);
    CREATE TABLE parts (owner INTEGER NOT NULL, name TEXT NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (owner, name));
    CREATE TABLE attachments (key TEXT PRIMARY KEY NOT NULL, bytes BLOB NOT NULL);
    CREATE TABLE uses (owner INTEGER NOT NULL, key TEXT NOT NULL);
)";

/// The format's version, read from SQLite's header so that SQLite never touches a file that is not ours.
std::optional<std::uint32_t> savedVersion(const std::filesystem::path& path) {
    constexpr std::size_t versionAt = 60;
    constexpr std::size_t applicationIdAt = 68;
    std::string header(applicationIdAt + applicationId.size(), '\0');
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
        std::ifstream(path, std::ios::binary).read(header.data(), std::ssize(header));
    }
    if (!header.starts_with("SQLite format 3") || !header.ends_with(applicationId)) {
        return std::nullopt;
    }
    std::uint32_t version = 0;
    for (const unsigned char byte : header.substr(versionAt, sizeof version)) {
        version = version << 8U | byte;
    }
    return version;
}

/// SQLite keeps it beside the file that a link leads to.
void removeJournal(const std::filesystem::path& path) {
    std::error_code ignored;
    std::filesystem::remove(std::filesystem::weakly_canonical(path, ignored) += "-journal", ignored);
}

void replaceWithImage(const std::filesystem::path& path, sqlite3* source) {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> image(sqlite3_serialize(source, "main", &size, 0),
                                                                        sqlite3_free);
    if (!image) {
        throw Error(Message::tr("The project cannot be copied to “%1”.").with(path.string()));
    }
    std::optional<FileLock> lock;
    if (std::error_code ignored; std::filesystem::exists(path, ignored)) {
        lock.emplace(path);
    }
    AtomicFile file(path);
    file.write({reinterpret_cast<const char*>(image.get()), static_cast<std::size_t>(size)});
    // The journal of the file that was here would be played back into the new one.
    removeJournal(path);
    file.commit();
}

std::optional<std::string> firstOf(std::vector<std::string> rows) {
    return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
}

} // namespace

void Database::Closer::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

Database::Database(const std::filesystem::path& path) : path_(std::filesystem::absolute(path)), lock_(path) {
    const std::optional<std::uint32_t> version = savedVersion(path);
    if (!version) {
        throw Error(Message::tr("“%1” is not a TabScope project, or its beginning is damaged.").with(path.string()));
    }
    if (*version > projectVersion) {
        throw Error(Message::tr("“%1” was saved by a newer version of TabScope (format %2, where this one reads up "
                                "to %3). Update TabScope to open it.")
                        .with(path.string(), *version, projectVersion));
    }
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(path_.c_str(), &connection, SQLITE_OPEN_READWRITE, nullptr);
    connection_.reset(connection);
    check(status);
    // A project may come from anyone, so nothing in it may run.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        sqlite3_db_config(connection, feature, 0, nullptr);
    }
    constexpr int patienceMilliseconds = 2000;
    sqlite3_busy_timeout(connection, patienceMilliseconds);

    const std::vector<std::string> strays =
        query("SELECT owner FROM parts WHERE owner NOT IN (SELECT id FROM runs UNION VALUES (?), (?))",
              {project, scoredFile});
    std::error_code ignored;
    const std::uintmax_t pageSize = std::stoul(query("PRAGMA page_size").at(0));
    if (firstOf(query("PRAGMA integrity_check(1)")) != "ok" || !strays.empty() ||
        std::filesystem::file_size(path_, ignored) % pageSize != 0) {
        refuseAsDamaged();
    }
}

bool Database::isProject(const std::filesystem::path& path) {
    return savedVersion(path).has_value();
}

void Database::createEmpty(const std::filesystem::path& path) {
    sqlite3* connection = nullptr;
    sqlite3_open(":memory:", &connection);
    const std::unique_ptr<sqlite3, Closer> owned(connection);
    if (sqlite3_exec(connection, schema, nullptr, nullptr, nullptr) != SQLITE_OK) {
        throw std::bad_alloc();
    }
    replaceWithImage(path, connection);
}

void Database::copyTo(const std::filesystem::path& path) const {
    replaceWithImage(path, connection_.get());
}

void Database::remove(const std::filesystem::path& path) {
    const FileLock lock(path);
    removeJournal(path);
    if (std::error_code error; !std::filesystem::remove(path, error)) {
        throw Error(Message::tr("“%1” cannot be deleted: %2.").with(path.string(), Message::cause(error.message())));
    }
}

void Database::refuseAsDamaged() const {
    throw Error(
        Message::tr("The project “%1” is damaged, and has been left as it is. Use a copy of it.").with(path_.string()));
}

void Database::check(int status) const {
    switch (status) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: // The statements are fixed, so it is the schema that is wrong.
        refuseAsDamaged();
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        throw Error(Message::tr("The project “%1” is locked by another program, such as a database browser or a "
                                "backup tool. Close the project there, and try again.")
                        .with(path_.string()));
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_CANTOPEN:
        throw Error(Message::tr("The project “%1” cannot be saved, because the file or its folder is read-only or has "
                                "been moved. Check the permissions, or save the project elsewhere.")
                        .with(path_.string()));
    case SQLITE_NOMEM:
        throw Error(Message::tr("There is not enough memory to save or read the project “%1”. Close other programs, "
                                "and try again.")
                        .with(path_.string()));
    default:
        throw Error(Message::tr("The project “%1” cannot be saved or read: %2. What it held before is safe. Make "
                                "room on the disk, or save the project elsewhere.")
                        .with(path_.string(), Message::cause(sqlite3_errstr(status))));
    }
}

std::vector<std::string> Database::query(const char* statement, std::initializer_list<Parameter> parameters) const {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), statement, -1, &prepared, nullptr));
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> owned(prepared, sqlite3_finalize);
    int place = 1;
    for (const Parameter& parameter : parameters) {
        if (const auto* number = std::get_if<int>(&parameter)) {
            check(sqlite3_bind_int(prepared, place, *number));
        } else if (const auto* text = std::get_if<std::string_view>(&parameter)) {
            check(sqlite3_bind_text64(prepared, place, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8));
        } else {
            const std::string_view bytes = std::get<Blob>(parameter).bytes;
            check(sqlite3_bind_blob64(prepared, place, bytes.data(), bytes.size(), SQLITE_STATIC));
        }
        ++place;
    }
    std::vector<std::string> rows;
    int status = 0;
    while ((status = sqlite3_step(prepared)) == SQLITE_ROW) {
        const auto* bytes = static_cast<const char*>(sqlite3_column_blob(prepared, 0));
        rows.emplace_back(bytes, bytes + sqlite3_column_bytes(prepared, 0));
    }
    check(status);
    return rows;
}

void Database::transaction(FunctionRef<void()> work) {
    query("BEGIN IMMEDIATE");
    try {
        work();
        // An older project now holds parts that the program which made it cannot read.
        query("PRAGMA user_version = 2");
        query("COMMIT");
    } catch (...) {
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

int Database::addRun() {
    return std::stoi(query("INSERT INTO runs DEFAULT VALUES RETURNING id").at(0));
}

bool Database::hasRun(int run) const {
    return !query("SELECT id FROM runs WHERE id = ?", {run}).empty();
}

std::vector<int> Database::runs() const {
    std::vector<int> ids;
    for (const std::string& id : query("SELECT CAST(id AS INTEGER) FROM runs WHERE id BETWEEN 1 AND 1e9 ORDER BY id")) {
        ids.push_back(std::stoi(id));
    }
    return ids;
}

void Database::removeRun(int run) {
    query("DELETE FROM runs WHERE id = ?", {run});
    query("DELETE FROM parts WHERE owner = ?", {run});
    setAttachments(run, {});
}

bool Database::hasPart(int owner, std::string_view name) const {
    return !query("SELECT owner FROM parts WHERE owner = ? AND name = ?", {owner, name}).empty();
}

std::optional<std::string> Database::part(int owner, std::string_view name) const {
    return firstOf(query("SELECT bytes FROM parts WHERE owner = ? AND name = ?", {owner, name}));
}

void Database::setPart(int owner, std::string_view name, std::string_view bytes) {
    query("INSERT OR REPLACE INTO parts VALUES (?, ?, ?)", {owner, name, Blob{bytes}});
}

void Database::removePart(int owner, std::string_view name) {
    query("DELETE FROM parts WHERE owner = ? AND name = ?", {owner, name});
}

std::optional<std::string> Database::attachment(std::string_view key) const {
    return firstOf(query("SELECT bytes FROM attachments WHERE key = ?", {key}));
}

void Database::setAttachments(int owner, const std::vector<std::pair<std::string, std::string_view>>& bytesByKey) {
    query("DELETE FROM uses WHERE owner = ?", {owner});
    for (const auto& [key, bytes] : bytesByKey) {
        query("INSERT OR IGNORE INTO attachments VALUES (?, ?)", {key, Blob{bytes}});
        query("INSERT INTO uses VALUES (?, ?)", {owner, key});
    }
    query("DELETE FROM attachments WHERE key NOT IN (SELECT key FROM uses)");
}

} // namespace tabscope
