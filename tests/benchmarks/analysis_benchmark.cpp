// Times the analyses of a saved model on a table that has its target, and how soon each ends once it is cancelled.
// Each time includes scoring the rows, but not reading the files.
//
//     analysis_benchmark MODEL TABLE

#include "engine/formats/read_table.h"
#include "engine/store/model_file.h"
#include "engine/workflows/decide/counterfactuals.h"
#include "engine/workflows/decide/slices.h"
#include "engine/workflows/decide/worth.h"
#include "engine/workflows/evaluate/evaluate.h"
#include "engine/workflows/monitor/changed_decisions.h"
#include "engine/workflows/monitor/compare_models.h"
#include "engine/workflows/monitor/drift.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <thread>

using namespace tabscope;

namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Analysis = FunctionRef<void(RunContext&)>;

Seconds timeOf(Analysis analysis) {
    RunContext context;
    const Clock::time_point start = Clock::now();
    analysis(context);
    return Clock::now() - start;
}

Seconds timeToCancel(Analysis analysis, Seconds after) {
    RunContext context;
    std::thread worker([&] {
        try {
            analysis(context);
        } catch (const Cancelled&) {
            return;
        }
    });
    std::this_thread::sleep_for(after);
    const Clock::time_point asked = Clock::now();
    context.cancel();
    worker.join();
    return Clock::now() - asked;
}

void measure(const char* name, Analysis analysis) {
    const std::clock_t before = std::clock();
    const Seconds time = timeOf(analysis);
    const double cpuTime = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    std::printf("%-36s %6.3f s (CPU %6.3f s); cancelled halfway, it ends in %.3f s\n", name, time.count(), cpuTime,
                timeToCancel(analysis, time / 2).count());
}

/// Every column may change. The slowest of the first rows is measured.
void measureCounterfactuals(const TrainedModel& model, const Table& table) {
    const std::vector<std::string> columns = CounterfactualFinder::changeableColumns(model, table.names(), {});
    const auto findFor = [&](int row, RunContext& context) {
        for (int wanted = 0; wanted < 2; ++wanted) { // A row of a two-class table has one of these already.
            CounterfactualFinder(model, table, {.wantedClass = wanted, .vary = columns}).find(row, context);
        }
    };
    std::vector<Seconds> times(std::min(table.rows(), 30));
    for (int row = 0; row < std::ssize(times); ++row) {
        times[row] = timeOf([&](RunContext& context) { findFor(row, context); });
    }
    const auto slowest = static_cast<int>(std::ranges::max_element(times) - times.begin());
    measure("Counterfactual, slowest of 30 rows", [&](RunContext& context) { findFor(slowest, context); });
}

void measureAll(const TrainedModel& model, const Table& table) {
    const auto scored = [&](RunContext& context) { return evaluate(model, table, {}, context).scored; };
    std::printf("%d rows\n", table.rows());
    measure("Weak slices", [&](RunContext& context) { findWeakSlices(model, table, scored(context), {}, context); });
    measure("Scores by group", [&](RunContext& context) {
        scoreByColumn(model, table, scored(context), table.column(0).name(), context);
    });
    measure("Drift and scores over time", [&](RunContext& context) { measureDrift(model, table, {}, context); });
    const std::vector<Contender> pair{{"old", model}, {"new", model}};
    measure("Verdict on two models", [&](RunContext& context) { compareModels(pair, table, {}, context); });
    measure("Changed decisions", [&](RunContext& context) { findChangedDecisions(pair, table, {}, context); });
    if (model.target().objective->hasThreshold()) {
        measure("Threshold, gains, lift and profit", [&](RunContext& context) {
            const ScoredRows rows = scored(context);
            assessWorth(model.withStakes({.costs = ErrorCosts{1, 5}}), &rows);
        });
    }
    if (model.target().classCount() > 0) {
        measureCounterfactuals(model, table);
    }
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::puts("Usage: analysis_benchmark MODEL TABLE");
        return 2;
    }
    measureAll(loadModel(argv[1]), readTable(TableSource::file(argv[2])).table);
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
