#include "engine/preparation/formula/formula.h"
#include "engine/preparation/formula/tokens.h"
#include "engine/preparation/makers.h"
#include "engine/preparation/step_words.h"
#include "engine/table/values/text.h"

#include <cmath>

namespace tabscope {
namespace {

/// Refuses what is wrong whatever the table, before a large file has been read.
std::string scannedFormula(std::string_view text) {
    formulaTokens(trimmed(text));
    return std::string(trimmed(text));
}

} // namespace

FilterStep FilterStep::parse(std::string_view text) {
    return {scannedFormula(text)};
}

Message FilterStep::description() const {
    return Message::tr("Keep the rows where %1").with(formula);
}

std::vector<std::string> FilterStep::reads() const {
    return columnsInFormula(formula);
}

Rows rowsKept(const FilterStep& filter, const Table& table, Tallies& tallies) {
    const std::vector<double> holds = computeCondition(filter.formula, table, tallies);
    Rows kept = allRows(table.rows());
    const auto open = std::erase_if(kept, [&](int row) { return std::isnan(holds[row]); });
    std::erase_if(kept, [&](int row) { return holds[row] == 0; });
    tallies.add(
        Message::tr("Rows left out because a missing value leaves “%1” undecided: %2.").with(excerpt(filter.formula)),
        static_cast<int>(open));
    if (kept.empty()) {
        throw Error(Message::tr("No row meets the condition “%1”. Loosen it.").with(excerpt(filter.formula)));
    }
    return kept;
}

DeriveStep DeriveStep::parse(std::string_view text) {
    StepWords words(key(), "NAME=FORMULA", text);
    std::string name = words.column("=");
    words.expect('=');
    return {std::move(name), scannedFormula(words.rest())};
}

std::string DeriveStep::text() const {
    return stepWord(name) + '=' + formula;
}

Message DeriveStep::description() const {
    return Message::tr("Derive “%1” as %2").with(name, formula);
}

std::vector<std::string> DeriveStep::reads() const {
    return columnsInFormula(formula);
}

} // namespace tabscope
