#include "tests/fuzz/exercise_table.h"
#include "tests/fuzz/fuzzer.h"

#include <zip.h>

/// Mutations of a zip file only break its checksums, so the input is XML, and is packed as every part of a workbook.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view xml(reinterpret_cast<const char*>(data), size);
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (const char* part : {"_rels/.rels", "_rels/part.xml.rels", "part.xml"}) {
        const zip_int64_t index = zip_file_add(archive, part, zip_source_buffer(archive, xml.data(), xml.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
    zip_close(archive);

    std::string bytes(3 * size + 1024, '\0');
    zip_source_open(memory);
    bytes.resize(zip_source_read(memory, bytes.data(), bytes.size()));
    zip_source_close(memory);
    zip_source_free(memory);
    tabscope::test::exerciseTable(std::move(bytes));
    return 0;
}
