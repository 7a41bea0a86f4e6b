#include "engine/features/preprocessor.h"

#include "engine/core/options.h"
#include "engine/core/parallel.h"
#include "engine/features/date_gaps.h"
#include "engine/features/pair_choice.h"
#include "engine/features/target_signals.h"
#include "engine/table/cells.h"

#include <algorithm>
#include <array>

namespace tabscope {
namespace {

constexpr std::array<std::string_view, 3> scalingNames{"robust", "standard", "quantile"};
/// Few enough that a block's Inputs stay in cache while it is filled column by column.
constexpr int blockRows = 256;

std::vector<FittedStep> fitSteps(const Table& table, std::span<const int> columns, Fitting fitting) {
    // Only robust scaling can be undone for any date, which `encodeText` relies on.
    if (fitting.choices.combinesColumns && fitting.scaling == Scaling::Robust) {
        fitting.dates = datesInOrder(table, columns, fitting.rows);
    }
    if (fitting.choices.combinesColumns && fitting.choices.scoresLevels && fitting.choices.target) {
        fitting.pairs = pairsWorthScoring(table, columns, fitting.rows, *fitting.choices.target);
    }
    std::vector<FittedStep> steps(columns.size());
    parallelFor(static_cast<int>(columns.size()), [&](int index) {
        const Column& column = table.column(columns[index]);
        const auto kind = std::ranges::find_if(featureKinds(), [&](auto* each) { return each->accepts(column); });
        steps[index] = (*kind)->fit(column, fitting);
    });
    return steps;
}

std::vector<SharedStep> savedSteps(std::span<const FittedStep> fitted) {
    std::vector<SharedStep> steps(fitted.size());
    std::ranges::transform(fitted, steps.begin(), &FittedStep::saved);
    return steps;
}

std::vector<SharedStep> stepsForFold(std::span<const FittedStep> fitted, int fold) {
    std::vector<SharedStep> steps(fitted.size());
    std::ranges::transform(fitted, steps.begin(), [&](const FittedStep& step) {
        return step.forTraining[step.forTraining.size() > 1 ? fold : 0];
    });
    return steps;
}

Inputs transformOutOfFold(const Table& table, std::span<const FittedStep> steps, const Fitting& fitting, int fields) {
    Inputs inputs(static_cast<int>(fitting.rows.size()), fields);
    for (int fold = 0; fold < TargetSignals::foldCount; ++fold) {
        Rows places = allRows(inputs.rows());
        std::erase_if(places, [&](int place) { return fitting.choices.target->folds[place] != fold; });
        Rows rows(places.size());
        std::ranges::transform(places, rows.begin(), [&](int place) { return fitting.rows[place]; });
        const Inputs part = Preprocessor(stepsForFold(steps, fold), fitting.scaling).transform(table, rows);
        for (int index = 0; index < part.rows(); ++index) {
            std::ranges::copy(part.row(index), inputs.row(places[index]).begin());
        }
    }
    return inputs;
}

} // namespace

Scaling scalingNamed(std::string_view name) {
    const auto found = std::ranges::find(scalingNames, name);
    if (found == scalingNames.end()) {
        throw UsageError(Message::tr("There is no scaling called “%1”. Use robust, standard or quantile.").with(name));
    }
    return static_cast<Scaling>(found - scalingNames.begin());
}

FeatureChoices featureChoices(const Options& options) {
    // A reading plan promises that a column which it skips has no effect, not even through another column's field.
    const bool followsPlan = options.contains("read_cost") && options.real("read_cost") > 0;
    return {.boundsNumbers = options.isOn("bound_numbers"),
            .scoresLevels = options.isOn("target_encoding"),
            .combinesColumns = !followsPlan};
}

Preprocessor::Preprocessor(std::vector<SharedStep> steps, Scaling scaling)
    : steps_(std::move(steps)), scaling_(scaling) {
    std::vector<FittedColumn> columns;
    for (const SharedStep& step : steps_) {
        columns.push_back(step->column());
        const std::vector<Field> own = step->fields(schema_.columns++);
        ranges_.push_back({static_cast<int>(schema_.fields.size()), static_cast<int>(own.size())});
        schema_.fields.insert(schema_.fields.end(), own.begin(), own.end());
    }
    columns_ = std::make_shared<std::vector<FittedColumn>>(std::move(columns));
    findPartnerships();
}

void Preprocessor::findPartnerships() {
    for (int column = 0; column < schema_.columns; ++column) {
        int partner = 0;
        for (const std::string& name : steps_[column]->partners()) {
            const auto other = std::ranges::find(columns(), name, &FittedColumn::name);
            requireSound(other != columns().end() && other->type == columns()[column].type, columns()[column]);
            partnerships_.push_back({column, static_cast<int>(other - columns().begin()), partner++});
        }
    }
}

Preprocessor Preprocessor::fit(const Table& table, std::span<const int> columns, RowSpan rows, Scaling scaling,
                               const FeatureChoices& choices) {
    return {savedSteps(fitSteps(table, columns, {rows, scaling, choices})), scaling};
}

FittedInputs Preprocessor::fitTransform(const Table& table, std::span<const int> columns, RowSpan rows, Scaling scaling,
                                        const FeatureChoices& choices) {
    const Fitting fitting{rows, scaling, choices};
    const std::vector<FittedStep> steps = fitSteps(table, columns, fitting);
    const Preprocessor saved(savedSteps(steps), scaling);
    if (std::ranges::any_of(steps, [](const FittedStep& step) { return step.forTraining.size() > 1; })) {
        return {saved, transformOutOfFold(table, steps, fitting, static_cast<int>(saved.schema().fields.size()))};
    }
    return {saved, Preprocessor(stepsForFold(steps, 0), scaling).transform(table, rows)};
}

MonotoneColumns Preprocessor::monotone() const {
    MonotoneColumns named;
    for (const auto& [column, direction] : schema_.monotone) {
        named[columns()[column].name] = direction;
    }
    return named;
}

Preprocessor Preprocessor::withMonotone(const MonotoneColumns& monotone) const {
    Preprocessor marked = *this;
    for (const auto& [name, direction] : monotone) {
        const auto found = std::ranges::find(columns(), name, &FittedColumn::name);
        const auto column = static_cast<int>(found - columns().begin());
        if (found == columns().end() || found->type != ColumnType::Number ||
            fields(column).count != (found->hasGaps ? 2 : 1)) {
            throw Error(Message::tr("The column “%1” cannot be monotone, because the model does not read it as a "
                                    "number. Make it an input of that type.")
                            .with(name));
        }
        marked.schema_.monotone[column] = direction;
    }
    return marked;
}

std::vector<Message> Preprocessor::warnings() const {
    std::vector<Message> warnings(steps_.size());
    std::ranges::transform(steps_, warnings.begin(), &FeatureStep::warning);
    std::erase(warnings, Message());
    return warnings;
}

std::vector<std::string> Preprocessor::names() const {
    std::vector<std::string> names(columns_->size());
    std::ranges::transform(*columns_, names.begin(), &FittedColumn::name);
    return names;
}

Inputs Preprocessor::transform(const Table& table, RowSpan rows) const {
    std::vector<const Column*> sources;
    for (const FittedColumn& column : *columns_) {
        const auto place = static_cast<int>(sources.size());
        const bool inPlace = place < table.columnCount() && table.column(place).name() == column.name;
        sources.push_back(inPlace ? &table.column(place) : &table.column(column.name));
    }
    Inputs inputs(static_cast<int>(rows.size()), static_cast<int>(schema_.fields.size()));
    parallelFor((inputs.rows() + blockRows - 1) / blockRows, [&](int block) {
        const int first = block * blockRows;
        const int end = std::min(inputs.rows(), first + blockRows);
        for (int column = 0; column < schema_.columns; ++column) {
            const FeatureStep& step = *steps_[column];
            const Cells& cells = *sources[column]->cells();
            const ValueFormat format = step.formatFor(*sources[column]);
            for (int index = first; index < end; ++index) {
                step.apply(cells[rows[index]], format, cellsOf(column, inputs.row(index)));
            }
        }
        std::map<int, std::vector<double>> partnerValues;
        const auto valuesOf = [&](int column) -> const std::vector<double>& {
            std::vector<double>& values = partnerValues[column];
            if (values.empty()) {
                const ValueFormat format = steps_[column]->formatFor(*sources[column]);
                for (int index = first; index < end; ++index) {
                    values.push_back(steps_[column]->partnerValue(sources[column]->text(rows[index]), format));
                }
            }
            return values;
        };
        for (const auto& [column, other, partner] : partnerships_) {
            const std::vector<double>& own = valuesOf(column);
            const std::vector<double>& others = valuesOf(other);
            for (int index = first; index < end; ++index) {
                steps_[column]->applyWithPartner(partner, own[index - first], others[index - first],
                                                 cellsOf(column, inputs.row(index)));
            }
        }
    });
    return inputs;
}

Inputs Preprocessor::transform(const Table& table) const {
    return transform(table, allRows(table.rows()));
}

Inputs Preprocessor::unscaled(const Inputs& inputs, RowSpan rows) const {
    Inputs straight(static_cast<int>(rows.size()), inputs.fields());
    for (int index = 0; index < straight.rows(); ++index) {
        std::ranges::transform(inputs.row(rows[index]), schema_.fields, straight.row(index).begin(),
                               [&](Cell cell, const Field& field) {
                                   const bool isNumber = field.kind == FieldKind::Number;
                                   return Cell{cell.position, isNumber ? steps_[field.column]->unscaled(cell) : 0};
                               });
    }
    return straight;
}

Oddity Preprocessor::encodeText(int column, std::string_view text, std::span<Cell> row) const {
    // Typed numbers have a decimal point, whatever the training file had.
    ValueFormat format = columns()[column].format;
    format.decimal = DecimalMark::Point;
    const Oddity oddity = steps_[column]->apply(text, format, cellsOf(column, row));
    const auto valueOf = [&](int each) {
        return each == column ? steps_[each]->partnerValue(text, format)
                              : steps_[each]->restoredValue(cellsOf(each, row));
    };
    for (const auto& [owner, other, partner] : partnerships_) {
        if (owner == column || other == column) {
            steps_[owner]->applyWithPartner(partner, valueOf(owner), valueOf(other), cellsOf(owner, row));
        }
    }
    return oddity;
}

bool Preprocessor::pairsLevels() const {
    return std::ranges::any_of(partnerships_, [this](const Partnership& each) { return isPairOfLevels(each); });
}

Inputs Preprocessor::withPairsRescored(const Inputs& inputs, RowSpan rows) const {
    Inputs rescored = inputs.select(rows);
    for (int index = 0; index < rescored.rows(); ++index) {
        const std::span<Cell> row = rescored.row(index);
        const auto levelOf = [&](int column) { return steps_[column]->restoredValue(cellsOf(column, row)); };
        for (const Partnership& each : partnerships_) {
            if (isPairOfLevels(each)) {
                steps_[each.column]->applyWithPartner(each.partner, levelOf(each.column), levelOf(each.other),
                                                      cellsOf(each.column, row));
            }
        }
    }
    return rescored;
}

std::vector<Oddity> Preprocessor::oddities(int column, const Column& cells) const {
    const FeatureStep& step = *steps_[column];
    const ValueFormat format = step.formatFor(cells);
    std::vector<Cell> unused(ranges_[column].count);
    std::vector<Oddity> found(cells.rows());
    for (int row = 0; row < cells.rows(); ++row) {
        found[row] = step.apply(cells.text(row), format, unused);
    }
    return found;
}

} // namespace tabscope
