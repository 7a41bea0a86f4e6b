#include "engine/preparation/formula/formula.h"

#include "engine/preparation/columns.h"
#include "engine/preparation/formula/program.h"
#include "engine/preparation/formula/tokens.h"
#include "engine/table/inference/column_profile.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <cmath>
#include <map>
#include <set>
#include <unordered_map>

namespace tabscope {
namespace {

using VariableReading = FormulaProgram::Variable::Reading;

/// Numbers the labels of a formula and of its columns alike, so that equal numbers mean equal labels.
class LabelNumbers {
public:
    explicit LabelNumbers(std::span<const std::string> spelledOut) : spelledOut_(spelledOut.size()) {
        for (const std::string& label : spelledOut) {
            numbers_.emplace(levelKey(label), labels_.size());
            labels_.emplace_back(label);
        }
    }

    /// "NA" is a gap unless the formula names it. Judging by the other rows would make a value depend on its batch.
    double numberOf(std::string_view cell) {
        std::string key = levelKey(cell);
        const auto known = numbers_.find(key);
        const bool isSpelledOut = known != numbers_.end() && known->second < spelledOut_;
        if (!isSpelledOut && gapSpelling(cell) > GapSpelling::Word) {
            return NAN;
        }
        if (known != numbers_.end()) {
            return static_cast<double>(known->second);
        }
        numbers_.emplace(std::move(key), labels_.size());
        labels_.push_back(cell);
        return static_cast<double>(labels_.size() - 1);
    }

    std::string_view labelOf(double number) const {
        return std::isnan(number) ? std::string_view() : labels_[static_cast<std::size_t>(number)];
    }

private:
    std::size_t spelledOut_;
    std::unordered_map<std::string, std::size_t> numbers_;
    std::vector<std::string_view> labels_;
};

std::vector<double> valueForEachCell(const Column& column, FunctionRef<double(std::string_view)> valueOf) {
    const Spellings spellings = spellingsOf(column);
    std::vector<double> ofSpelling(spellings.entries.size());
    std::ranges::transform(spellings.entries, ofSpelling.begin(), valueOf, &Spellings::Entry::text);
    std::vector<double> values(column.rows());
    for (int row = 0; row < column.rows(); ++row) {
        values[row] = ofSpelling[spellings.ofRow[row]];
    }
    return values;
}

std::vector<double> numbersForFormula(const Column& cells, ColumnType type, Tallies& tallies) {
    const Column column = cells.as(type);
    std::vector<double> values = numbersInParallel(column);
    int unreadable = 0;
    for (int row = 0; row < column.rows(); ++row) {
        unreadable += std::isnan(values[row]) && !meansMissing(column.text(row), type, column.format()) ? 1 : 0;
    }
    tallies.add(Message::tr("Cells of “%1” that a formula cannot read, and counts as missing: %2.").with(column.name()),
                unreadable);
    return values;
}

bool hasPart(const std::string& text, const FormulaProgram::Variable& test) {
    if (test.reading == VariableReading::StartsWith) {
        return text.starts_with(test.part);
    }
    if (test.reading == VariableReading::EndsWith) {
        return text.ends_with(test.part);
    }
    return text.find(test.part) != std::string::npos;
}

std::vector<double> readVariable(const FormulaProgram::Variable& variable, const Column& column, LabelNumbers& labels,
                                 Tallies& tallies) {
    switch (variable.reading) {
    case VariableReading::Number:
        return numbersForFormula(column, ColumnType::Number, tallies);
    case VariableReading::Date:
        return numbersForFormula(column, ColumnType::Date, tallies);
    case VariableReading::Label:
        return valueForEachCell(column, [&](std::string_view cell) { return labels.numberOf(cell); });
    default: // An empty note does not contain "refund", so these tests are never open.
        return valueForEachCell(column,
                                [&](std::string_view cell) { return hasPart(folded(cell), variable) ? 1.0 : 0.0; });
    }
}

std::vector<double> valuesOfProgram(const FormulaProgram& program, const Table& table, LabelNumbers& labels,
                                    Tallies& tallies) {
    std::vector<std::vector<double>> variables;
    variables.reserve(program.variables.size());
    for (const FormulaProgram::Variable& variable : program.variables) {
        variables.push_back(readVariable(variable, table.column(variable.column), labels, tallies));
    }
    return runFormula(program, variables, table.rows());
}

} // namespace

Column computeColumn(std::string name, std::string_view formula, const Table& table, Tallies& tallies) {
    const FormulaProgram program = compileFormula(formula, table);
    LabelNumbers labels(program.labels);
    const std::vector<double> values = valuesOfProgram(program, table, labels, tallies);
    if (program.type != ColumnType::Category) {
        return columnOfValues(std::move(name), program.type, values);
    }
    auto cells = std::make_shared<Cells>();
    for (const double value : values) {
        cells->push(labels.labelOf(value));
    }
    return {std::move(name), std::move(cells), {.type = ColumnType::Category}};
}

std::vector<double> computeCondition(std::string_view formula, const Table& table, Tallies& tallies) {
    const FormulaProgram program = compileFormula(formula, table);
    if (program.type != ColumnType::Number) {
        throw FormulaError(formula, {0, formula.size()},
                           Message::tr("A filter needs a condition that is true or false, such as [age] >= 18."));
    }
    LabelNumbers labels(program.labels);
    return valuesOfProgram(program, table, labels, tallies);
}

std::vector<Message> absentLabels(std::string_view formula, const Table& table) {
    std::map<int, std::vector<std::string>> labelsOfColumn;
    for (const auto& [column, label] : compileFormula(formula, table).comparedLabels) {
        labelsOfColumn[column].push_back(label);
    }
    std::vector<Message> warnings;
    for (const auto& [column, labels] : labelsOfColumn) {
        std::ranges::copy(absentLabels(table.column(column), labels), std::back_inserter(warnings));
    }
    return warnings;
}

std::vector<Message> absentLabels(const Column& column, std::span<const std::string> labels) {
    constexpr std::size_t mostSuggested = 1000;
    std::set<std::string> absent;
    std::ranges::transform(labels, std::inserter(absent, absent.end()), levelKey);
    std::vector<std::string> present;
    const Spellings spellings = spellingsOf(column);
    for (const Spellings::Entry& entry : spellings.entries) {
        absent.erase(levelKey(entry.text));
        if (present.size() < mostSuggested) {
            present.emplace_back(entry.text);
        }
    }
    std::vector<Message> warnings;
    for (const std::string& label : labels) {
        if (absent.erase(levelKey(label)) > 0) {
            const std::string nearest = column.isNumeric() ? "" : nearestName(label, present);
            const Message warning = nearest.empty()
                                        ? Message::tr("No row of “%1” has the value “%2”.")
                                        : Message::tr("No row of “%1” has the value “%2”. Did you mean “%3”?");
            warnings.push_back(warning.with(column.name(), excerpt(label), excerpt(nearest)));
        }
    }
    return warnings;
}

} // namespace tabscope
