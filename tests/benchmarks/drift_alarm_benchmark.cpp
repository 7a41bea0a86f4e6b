// How often the drift tests report a random part of a table as different from another, and how often they find a shift.
// Usage: drift_alarm_benchmark TRIALS TABLE...

#include "engine/core/random.h"
#include "engine/explain/drift/column_drift.h"
#include "engine/features/preprocessor.h"
#include "engine/formats/read_table.h"
#include "engine/workflows/train/column_roles.h"

#include <algorithm>
#include <iostream>
#include <map>

using namespace tabscope;

namespace {

struct Rate {
    int alarms = 0;
    int trials = 0;
};

/// By the training rows, then the new rows.
using Rates = std::map<std::pair<int, int>, Rate>;

bool raisesAlarm(const Preprocessor& model, const Table& table, RowSpan rows) {
    return std::ranges::any_of(model.steps(), [&](const SharedStep& step) {
        const Column& cells = table.column(step->column().name);
        const ValueFormat format = step->formatFor(cells);
        std::vector<double> values(rows.size());
        std::ranges::transform(rows, values.begin(),
                               [&](int row) { return step->sampleValue(cells.text(row), format); });
        return compareWithTraining(*step, values, {}, driftFalseAlarmRate / model.schema().columns).hasDrifted;
    });
}

void countFalseAlarms(const Table& table, int trials, Rates& rates) {
    const std::vector<int> inputs = inputColumns(suggestRoles(table));
    Random random(1);
    Rows rows = allRows(table.rows());
    for (int trial = 0; trial < trials; ++trial) {
        for (const int trained : {30, 300, 3000}) {
            random.shuffle(rows);
            const Preprocessor model =
                Preprocessor::fit(table, inputs, RowSpan(rows).first(std::min(trained, table.rows())));
            for (const int fresh : {50, 1000, 50'000}) {
                if (trained + fresh <= table.rows()) {
                    Rate& rate = rates[{trained, fresh}];
                    rate.alarms += raisesAlarm(model, table, RowSpan(rows).last(fresh)) ? 1 : 0;
                    ++rate.trials;
                }
            }
        }
    }
}

/// For a bell curve with 3,000 training rows, as one of 20 columns.
void printDetections(int trials) {
    constexpr int trained = 3000;
    constexpr int columns = 20;
    Random random(2);
    for (const auto& [rows, shift] :
         {std::pair{50, 0.5}, {50, 1.0}, {500, 0.25}, {500, 0.5}, {5000, 0.1}, {5000, 0.25}}) {
        int found = 0;
        for (int trial = 0; trial < trials; ++trial) {
            std::vector<std::vector<std::string>> cells(trained);
            std::ranges::generate(cells, [&] { return std::vector{std::to_string(random.normal())}; });
            const Preprocessor model = Preprocessor::fit(Table::fromRows({"x"}, cells), allRows(1), allRows(trained));
            std::vector<double> values(rows, shift);
            for (double& value : values) {
                value += random.normal();
            }
            found +=
                compareWithTraining(*model.steps()[0], values, {}, driftFalseAlarmRate / columns).hasDrifted ? 1 : 0;
        }
        std::cout << rows << " new rows, shifted by " << shift << " deviations: found in " << found << " of " << trials
                  << '\n';
    }
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() < 2) {
        std::cerr << "Usage: drift_alarm_benchmark TRIALS TABLE...\n";
        return 2;
    }
    const int trials = std::stoi(arguments.front());
    Rates rates;
    for (const std::string& path : std::span(arguments).subspan(1)) {
        countFalseAlarms(readTable(TableSource::file(path)).table, trials, rates);
    }
    for (const auto& [rows, rate] : rates) {
        std::cout << rows.first << " training rows, " << rows.second << " new rows: " << rate.alarms
                  << " false alarms in " << rate.trials << " tables\n";
    }
    printDetections(trials);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
