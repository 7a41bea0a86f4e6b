#include "engine/preparation/formula/filter_lines.h"
#include "engine/preparation/formula/formula.h"
#include "tests/fuzz/fuzzer.h"

#include <cstdlib>

using namespace tabscope;

/// Formulas, over a number `n`, a label `c` and a date `d`.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Table table = Table::fromRows({"n", "c", "d"}, {{"1.5", "gold", "2024-01-31"},
                                                                 {"-1e300", "7", "1900-03-01 09:30"},
                                                                 {"0", "gold", "2999-12-31"},
                                                                 {"", "", ""}});
    const std::string formula(data, data + size);
    if (const std::optional<FilterLines> lines = filterLinesIn(formula)) {
        formulaOf(*lines);
    }
    try {
        Tallies tallies;
        if (computeColumn("made", formula, table, tallies).rows() != table.rows()) {
            std::abort();
        }
        absentLabels(formula, table);
        computeCondition(formula, table, tallies);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
