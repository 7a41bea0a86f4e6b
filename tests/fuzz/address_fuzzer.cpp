#include "engine/formats/databases/address.h"
#include "engine/formats/table_source.h"
#include "tests/fuzz/fuzzer.h"

#include <libpq-fe.h>

#include <algorithm>
#include <cstdlib>

using namespace tabscope;

/// Database addresses. In what is kept of one, libpq itself must find no password. Nothing connects.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr std::size_t longest = 1000;
    const std::string typed(data, std::find(data, data + std::min(size, longest), 0));
    withoutPasswordsOf(typed, "No " + typed);
    const TableSource source = TableSource::file("postgresql://" + typed);
    source.name();
    const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(
        PQconninfoParse(source.path.c_str(), nullptr), PQconninfoFree);
    for (const PQconninfoOption* option = options.get(); option != nullptr && option->keyword != nullptr; ++option) {
        if (std::string_view(option->keyword).ends_with("password") && option->val != nullptr) {
            std::abort();
        }
    }
    return 0;
}
