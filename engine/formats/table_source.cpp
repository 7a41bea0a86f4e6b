#include "engine/formats/table_source.h"

#include "engine/core/platform.h"
#include "engine/formats/databases/address.h"

namespace tabscope {

TableSource TableSource::file(const std::filesystem::path& path) {
    if (!isAddress(path.native())) {
        return {.path = path};
    }
    SplitAddress split = splitOffPasswords(path.native());
    return {.path = split.address, .passwords = std::move(split.passwords)};
}

TableSource TableSource::memory(std::string name, std::string bytes) {
    return {.path = std::move(name), .bytes = std::make_shared<const std::string>(std::move(bytes))};
}

bool TableSource::isServer() const {
    return !bytes && isAddress(path.native());
}

std::string TableSource::name() const {
    const std::string whole = isServer() ? databaseNameIn(path.native()) : path.filename().string();
    return table.empty() ? whole : whole + ": " + table;
}

std::filesystem::path TableSource::readablePath() const {
    return copy ? pathOfDescriptor(fileno(copy.get())) : path.native();
}

bool TableSource::isSameAs(const TableSource& other) const {
    return path == other.path && bytes == other.bytes && copy == other.copy && table == other.table &&
           query == other.query;
}

} // namespace tabscope
