#include "tests/fuzz/exercise_table.h"
#include "tests/fuzz/fuzzer.h"

/// Whole files: delimited text in any encoding, gzip, workbooks, statistics files and SQLite.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    tabscope::test::exerciseTable({data, data + size});
    return 0;
}
