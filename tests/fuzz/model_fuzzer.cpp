#include "engine/store/model_file.h"
#include "tests/fuzz/checksum.h"
#include "tests/fuzz/fuzzer.h"

using namespace tabscope;

/// Model and encoder files.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes = test::withChecksum(data, size);
    try {
        if (bytes.starts_with("TABSCOPEENCD")) {
            encoderFromBytes(bytes, "fuzzed");
            return 0;
        }
        const TrainedModel model = modelFromBytes(bytes, "fuzzed");
        const std::vector<std::string> names = model.preprocessor().names();
        const Table row = Table::fromRows(names, {std::vector<std::string>(names.size(), "1")});
        model.predict(model.preprocessor().transform(row));
        model.predict(model.background());
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
