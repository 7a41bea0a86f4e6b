// Times preparation steps on a table of a million rows and eight columns, which is already in memory.

#include "engine/core/random.h"
#include "engine/preparation/prepared_table.h"
#include "engine/table/cells.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/numbers.h"

#include <benchmark/benchmark.h>

#include <array>
#include <functional>

using namespace tabscope;

namespace {

constexpr int rows = 1'000'000;

Column filledColumn(const std::string& name, std::uint64_t seed, const std::function<std::string(int, Random&)>& cell) {
    Random random(seed);
    auto cells = std::make_shared<Cells>();
    for (int row = 0; row < rows; ++row) {
        cells->push(cell(row, random));
    }
    return {name, std::move(cells)};
}

std::string amount(int /*row*/, Random& random) {
    return formatNumber((1 + random.below(100'000)) / 100.0);
}

std::string day(int /*row*/, Random& random) {
    return formatDate(86400.0 * (18'000 + random.below(2000)));
}

std::string label(int /*row*/, Random& random) {
    static constexpr std::array labels{"Gold", "Silver", "Month-to-month", "Köln"};
    return labels.at(random.below(labels.size()));
}

/// Every key once, in another order for each `stride` that is prime to a million.
Column keys(std::int64_t stride) {
    return filledColumn("id", 0, [stride](int row, Random&) { return "C-" + std::to_string(row * stride % rows); });
}

Column shops(std::uint64_t seed) {
    return filledColumn("shop", seed, [](int, Random& random) { return "S-" + std::to_string(random.below(50'000)); });
}

void prepare(benchmark::State& state, const char* key, const char* text) {
    static const Table own(
        {keys(1), shops(1), filledColumn("price", 2, amount), filledColumn("area", 3, amount),
         filledColumn("age", 4, [](int, Random& random) { return std::to_string(random.below(90)); }),
         filledColumn("plan", 5, label), filledColumn("ordered", 6, day), filledColumn("shipped", 7, day)});
    static const Table theirs({keys(7919), shops(8), filledColumn("paid", 9, amount), filledColumn("tier", 10, label),
                               filledColumn("day", 11, day)});
    const PreparationSteps steps{parseStep(key, text)};
    RunContext context;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(applySteps(own, steps, [](const SecondTable&) { return theirs; }, context));
    }
}

void inWallTime(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime()->Iterations(3);
}

BENCHMARK_CAPTURE(prepare, filter, "where", "[age] >= 18 and [plan] != 'Gold'")->Apply(inWallTime);
BENCHMARK_CAPTURE(prepare, ratio, "derive", "new=[price] / [area]")->Apply(inWallTime);
BENCHMARK_CAPTURE(prepare, dates, "derive", "new=if([shipped] - [ordered] > 30, 'late', [plan])")->Apply(inWallTime);
BENCHMARK_CAPTURE(prepare, lookup, "lookup", "t:key=id,column=paid,column=tier")->Apply(inWallTime);
BENCHMARK_CAPTURE(prepare, summary, "summarise", "t:key=shop,date=ordered,count,sum=paid")->Apply(inWallTime);

} // namespace

BENCHMARK_MAIN();
