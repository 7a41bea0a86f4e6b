#include "tests/fuzz/fuzzer.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <vector>

/// Gives the target every file below the folders that are named.
int main(int argc, char** argv) try {
    int files = 0;
    for (int argument = 1; argument < argc; ++argument) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(argv[argument])) {
            if (entry.is_regular_file()) {
                std::cout << entry.path() << '\n' << std::flush;
                std::ifstream file(entry.path(), std::ios::binary);
                const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
                LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
                ++files;
            }
        }
    }
    return files > 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
