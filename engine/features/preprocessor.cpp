#include "engine/features/preprocessor.h"

#include "engine/core/parallel.h"
#include "engine/table/cells.h"

#include <algorithm>
#include <array>

namespace tabscope {
namespace {

constexpr std::array<std::string_view, 3> scalingNames{"robust", "standard", "quantile"};
/// Few enough that a block's Inputs stay in cache while it is filled column by column.
constexpr int blockRows = 256;

struct FittedSteps {
    std::vector<SharedStep> saved, forTraining;
};

FittedSteps fitSteps(const Table& table, std::span<const int> columns, RowSpan rows, Scaling scaling) {
    FittedSteps steps{std::vector<SharedStep>(columns.size()), std::vector<SharedStep>(columns.size())};
    parallelFor(static_cast<int>(columns.size()), [&](int index) {
        const Column& column = table.column(columns[index]);
        const auto kind = std::ranges::find_if(featureKinds(), [&](auto* each) { return each->accepts(column); });
        const FittedStep step = (*kind)->fit(column, rows, scaling);
        steps.saved[index] = step.saved;
        steps.forTraining[index] = step.forTraining;
    });
    return steps;
}

} // namespace

Scaling scalingNamed(std::string_view name) {
    const auto found = std::ranges::find(scalingNames, name);
    if (found == scalingNames.end()) {
        throw UsageError(Message::tr("There is no scaling called “%1”. Use robust, standard or quantile.").with(name));
    }
    return static_cast<Scaling>(found - scalingNames.begin());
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
}

Preprocessor Preprocessor::fit(const Table& table, std::span<const int> columns, RowSpan rows, Scaling scaling) {
    return {fitSteps(table, columns, rows, scaling).saved, scaling};
}

FittedInputs Preprocessor::fitTransform(const Table& table, std::span<const int> columns, RowSpan rows,
                                        Scaling scaling) {
    const FittedSteps steps = fitSteps(table, columns, rows, scaling);
    return {Preprocessor(steps.saved, scaling), Preprocessor(steps.forTraining, scaling).transform(table, rows)};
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
        const int end = std::min(inputs.rows(), (block + 1) * blockRows);
        for (int column = 0; column < schema_.columns; ++column) {
            const FeatureStep& step = *steps_[column];
            const Cells& cells = *sources[column]->cells();
            const ValueFormat format = step.formatFor(*sources[column]);
            for (int index = block * blockRows; index < end; ++index) {
                step.apply(cells[rows[index]], format, inputs.row(index).subspan(ranges_[column].first));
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
    return steps_[column]->apply(text, format, row.subspan(ranges_[column].first));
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
