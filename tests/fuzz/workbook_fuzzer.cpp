#include "engine/formats/xls/xls_outline.h"
#include "tests/fuzz/exercise_table.h"
#include "tests/fuzz/fuzzer.h"

#include <zip.h>

namespace {

std::string packedAs(std::initializer_list<const char*> parts, std::string_view xml) {
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (const char* part : parts) {
        const zip_int64_t index = zip_file_add(archive, part, zip_source_buffer(archive, xml.data(), xml.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
    zip_close(archive);

    std::string bytes(parts.size() * xml.size() + 1024, '\0');
    zip_source_open(memory);
    bytes.resize(zip_source_read(memory, bytes.data(), bytes.size()));
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}

/// Without FreeXL, whose process would slow the fuzzer down.
void outlineXls(std::string bytes) {
    try {
        tabscope::outlineAndSimplify("fuzzed", bytes);
    } catch (const tabscope::Error&) {
        return;
    }
}

} // namespace

/// Mutations of a zip file only break its checksums, so the input is XML, and is packed as every part of an xlsx and
/// of an ods workbook. An xls file is taken as it is.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    if (bytes.starts_with("\xD0\xCF")) {
        outlineXls(bytes);
    } else {
        tabscope::test::exerciseTable(packedAs({"_rels/.rels", "_rels/part.xml.rels", "part.xml"}, bytes));
        tabscope::test::exerciseTable(packedAs({"content.xml"}, bytes));
    }
    return 0;
}
