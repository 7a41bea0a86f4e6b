#include "engine/project/records.h"
#include "engine/store/model_file.h"
#include "tests/fuzz/checksum.h"
#include "tests/fuzz/fuzzer.h"

using namespace tabscope;

namespace {

template <class Read>
void tryReading(const Read& read) {
    try {
        read();
    } catch (const Error&) {
        return;
    }
}

} // namespace

/// The parts of a project. The database around them is SQLite's to parse.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const TrainedModel model = loadModel(TABSCOPE_FIXTURES "/saved/version-2/tabnet.tsmodel");
    const std::string bytes = test::withChecksum(data, size);
    const auto attachment = [](const std::string&) { return std::make_shared<const std::string>("a,b\n1,2\n"); };
    tryReading([&] { recordFromBytes(bytes, "fuzzed", "/folder", attachment); });
    tryReading([&] { scoredFileFromBytes(bytes, "fuzzed", "/folder", attachment); });
    tryReading([&] { resultFromBytes(bytes, "fuzzed", model); });
    tryReading([&] { tuningFromBytes(bytes, "fuzzed"); });
    tryReading([&] { checkpointFromBytes(bytes, "fuzzed"); });
    return 0;
}
