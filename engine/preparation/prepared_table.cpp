#include "engine/preparation/prepared_table.h"

#include "engine/core/parallel.h"
#include "engine/preparation/columns.h"
#include "engine/preparation/formula/formula.h"
#include "engine/preparation/respelled_labels.h"

#include <algorithm>
#include <set>

namespace tabscope {
namespace {

void requireNewNames(const PreparationStep& step, const Table& table) {
    std::set<std::string> seen;
    for (const std::string& name : columnsMade(step)) {
        if (table.find(name) || !seen.insert(name).second) {
            throw UsageError(Message::tr("There is already a column “%1”. Give the new one another name.").with(name));
        }
    }
}

/// Applies steps one by one. A step that throws leaves the table as it was.
class StepApplier {
public:
    StepApplier(PreparedTable& prepared, const SecondTableReader& read) : prepared_(prepared), read_(read) {}

    /// Returns its warnings.
    std::vector<Message> apply(PreparationStep& step) {
        tallies_ = {};
        std::vector<Message> warnings = std::visit([this](auto& own) { return applyOwn(own); }, step);
        std::ranges::copy(tallies_.warnings(), std::back_inserter(warnings));
        return warnings;
    }

private:
    const Table& table() const { return prepared_.table; }

    std::vector<Message> applyOwn(const AppendStep& append) {
        prepared_.source = prepared_.table = appended(append, table(), read_(append.table));
        prepared_.sourceRows = allRows(table().rows());
        return {};
    }

    std::vector<Message> applyOwn(const FilterStep& filter) {
        std::vector<Message> warnings = absentLabels(filter.formula, table());
        Rows kept;
        try {
            kept = rowsKept(filter, table(), tallies_);
        } catch (const Error& error) { // A misspelt label is the likeliest reason why no row is left.
            if (warnings.empty()) {
                throw;
            }
            throw Error(Message::tr("%1 %2").with(error.message(), warnings.front()));
        }
        std::vector<Column> columns = table().columns();
        parallelFor(table().columnCount(), [&](int index) { columns[index] = cellsAt(columns[index], kept); });
        prepared_.table = Table(std::move(columns));
        std::ranges::transform(kept, kept.begin(), [&](int row) { return prepared_.sourceRows[row]; });
        prepared_.sourceRows = std::move(kept);
        return warnings;
    }

    std::vector<Message> applyOwn(const DeriveStep& derive) {
        requireNewNames(derive, table());
        std::vector<Message> warnings = absentLabels(derive.formula, table());
        make(derive, makerOf(derive, read_));
        return warnings;
    }

    std::vector<Message> applyOwn(const RecodeStep& recode) {
        std::vector<Message> warnings = absentLabels(table().column(recode.column), recode.values);
        make(recode, makerOf(recode, read_));
        return warnings;
    }

    std::vector<Message> applyOwn(JoinStep& join) {
        const Table theirs = read_(join.table);
        const JoinStep whole = completed(join, table(), theirs);
        requireNewNames(whole, table());
        make(whole, joinMaker(whole, theirs));
        join = whole;
        return {};
    }

    void make(const PreparationStep& step, const ColumnMaker& maker) {
        SavedStep saved{step};
        // A join counts the keys that it cannot match, and a model should not list them.
        const bool keepsLabels = !std::holds_alternative<JoinStep>(step);
        for (const std::string& name : columnsRead(step)) {
            const Column& column = table().column(name);
            saved.readings.push_back({name, column.type(), column.format(),
                                      keepsLabels ? labelsWithAliases(column) : std::vector<std::string>()});
        }
        prepared_.table = withColumns(table(), maker(table(), tallies_));
        prepared_.saved.push_back(std::move(saved));
    }

    PreparedTable& prepared_;
    const SecondTableReader& read_;
    Tallies tallies_;
};

} // namespace

std::vector<Message> PreparedTable::warnings() const {
    std::vector<Message> all;
    for (const StepReport& report : reports) {
        all.insert(all.end(), report.warnings.begin(), report.warnings.end());
    }
    return all;
}

void PreparedTable::requireEveryStep() const {
    for (std::size_t step = 0; step < reports.size(); ++step) {
        if (!reports[step].failure.empty()) {
            throw Error(Message::tr("Preparation step %1 has failed, so change or remove it. %2")
                            .with(step + 1, reports[step].failure));
        }
    }
}

PreparedTable applySteps(const Table& table, const PreparationSteps& steps, const SecondTableReader& read,
                         RunContext& context, OnFailure onFailure) {
    PreparedTable prepared{table, table, allRows(table.rows()), steps, std::vector<StepReport>(steps.size())};
    std::ranges::stable_partition(prepared.steps,
                                  [](const PreparationStep& step) { return std::holds_alternative<AppendStep>(step); });
    StepApplier applier(prepared, read);
    for (std::size_t step = 0; step < steps.size(); ++step) {
        context.checkpoint();
        context.report(Message::tr("Preparing the table"),
                       static_cast<double>(step) / static_cast<double>(steps.size()));
        StepReport& report = prepared.reports[step];
        report.rowsBefore = prepared.table.rows();
        try {
            report.warnings = applier.apply(prepared.steps[step]);
        } catch (const Error& error) {
            if (onFailure == OnFailure::Throw) {
                throw;
            }
            report.failure = error.message();
        }
        report.rowsAfter = prepared.table.rows();
    }
    return prepared;
}

PreparationSteps withFiltersAfterTheirColumns(PreparationSteps steps, const Table& table) {
    std::set<std::string> made;
    const auto exists = [&](const std::string& name) { return made.contains(name) || table.find(name); };
    PreparationSteps ordered;
    PreparationSteps waiting;
    for (PreparationStep& step : steps) {
        std::ranges::copy(columnsMade(step), std::inserter(made, made.end()));
        const bool waits = std::holds_alternative<FilterStep>(step) && !std::ranges::all_of(columnsRead(step), exists);
        (waits ? waiting : ordered).push_back(std::move(step));
    }
    ordered.insert(ordered.end(), waiting.begin(), waiting.end());
    return ordered;
}

} // namespace tabscope
