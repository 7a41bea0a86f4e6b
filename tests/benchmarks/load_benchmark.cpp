// Loads CSV files, and has pandas load them too if PANDAS_PYTHON names a Python that has it.
// Each load runs in a process of its own, so that its peak memory can be read.

#include "engine/core/random.h"
#include "engine/formats/read_table.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/numbers.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <fstream>

using namespace tabscope;

namespace {

struct Shape {
    const char* name;
    int columns;
    std::string (*cell)(int column, int row, Random& random);
};

std::string measurement(int /*column*/, int /*row*/, Random& random) {
    return formatNumber(std::round(random.normal() * 1e6) / 1e4);
}

/// A business table: an identifier, a date, quoted text, labels, counts and amounts with gaps.
std::string business(int column, int row, Random& random) {
    static constexpr std::array labels{"Month-to-month", "Yes", "No", "Fibre", "\"Lee, Ann\"", "Credit card", "Köln"};
    if (column < 2) {
        return column == 0 ? "C-" + std::to_string(row) : formatDate(1.6e9 + random.below(100'000'000));
    }
    if (column < 10) {
        return column < 7 ? labels[random.below(labels.size())] : std::to_string(random.below(1000));
    }
    return random.below(50) == 0 ? "" : measurement(column, row, random);
}

std::string flag(int /*column*/, int /*row*/, Random& random) {
    return random.below(4) == 0 ? "1" : "0";
}

void generate(const Shape& shape, const std::filesystem::path& path, std::streamoff bytes) {
    std::ofstream file(path, std::ios::binary);
    Random random(1);
    std::string line;
    for (int row = -1; bytes > 0; ++row) {
        line.clear();
        for (int column = 0; column < shape.columns; ++column) {
            line += row < 0 ? "c" + std::to_string(column) : shape.cell(column, row, random);
            line += column + 1 < shape.columns ? ',' : '\n';
        }
        file << line;
        bytes -= std::ssize(line);
    }
}

/// Prints the time and the peak memory of `load`, and returns the time.
double measure(const char* reader, const std::filesystem::path& path, void (*load)(const std::filesystem::path&)) {
    std::fflush(stdout);
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        load(path);
        _exit(0);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
        throw std::runtime_error(std::string(reader) + " failed.");
    }
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    const auto bytes = static_cast<double>(std::filesystem::file_size(path));
    std::printf("  %-9s %6.2f s %6.0f MB/s   memory %.2f times the file\n", reader, seconds, bytes / 1e6 / seconds,
                static_cast<double>(usage.ru_maxrss) * 1024 / bytes);
    return seconds;
}

void loadWithPandas(const std::filesystem::path& path) {
    const char* python = std::getenv("PANDAS_PYTHON");
    if (python != nullptr) {
        execlp(python, python, "-c", "import pandas, sys; pandas.read_csv(sys.argv[1])", path.c_str(), nullptr);
    }
    _exit(1);
}

} // namespace

/// Arguments: the files' size in MB (500), and one shape (all of them).
int main(int argc, char** argv) try {
    const std::streamoff bytes = (argc > 1 ? std::stoll(argv[1]) : 500) * 1'000'000;
    const auto path = std::filesystem::temp_directory_path() / ("load-benchmark-" + std::to_string(getpid()) + ".csv");
    for (const Shape& shape : {Shape{"business", 16, business}, {"numbers", 30, measurement}, {"flags", 100, flag}}) {
        if (argc > 2 && std::string_view(argv[2]) != shape.name) {
            continue;
        }
        generate(shape, path, bytes);
        std::printf("%s, %d columns\n", shape.name, shape.columns);
        const double own = measure("TabScope", path, [](const auto& file) { readTable(TableSource::file(file)); });
        if (std::getenv("PANDAS_PYTHON") != nullptr) {
            std::printf("  %.1f times as fast as pandas\n", measure("pandas", path, loadWithPandas) / own);
        }
        std::filesystem::remove(path);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
