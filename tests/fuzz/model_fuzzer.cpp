#include "engine/store/model_file.h"
#include "tests/fuzz/fuzzer.h"

#include <zlib.h>

#include <cstring>

using namespace tabscope;

/// Model and encoder files. The checksum is put right first, or it would stop every mutation.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string bytes(data, data + size);
    if (std::uint32_t checksum = 0; size > sizeof checksum) {
        checksum = static_cast<std::uint32_t>(crc32_z(0, data, size - sizeof checksum));
        std::memcpy(bytes.data() + size - sizeof checksum, &checksum, sizeof checksum);
    }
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
