#include "engine/features/preprocessor.h"

#include "engine/core/parallel.h"
#include "engine/features/column_encoder.h"
#include "engine/features/column_fitting.h"
#include "engine/table/cells.h"
#include "engine/table/values/numbers.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tabscope {
namespace {

constexpr std::array<std::string_view, 3> scalingNames{"robust", "standard", "quantile"};
/// Few enough that a block's Inputs stay in cache while it is filled column by column.
constexpr int blockRows = 256;

} // namespace

Scaling scalingNamed(std::string_view name) {
    const auto found = std::ranges::find(scalingNames, name);
    if (found == scalingNames.end()) {
        throw UsageError(Message::tr("There is no scaling called “%1”. Use robust, standard or quantile.").with(name));
    }
    return static_cast<Scaling>(found - scalingNames.begin());
}

Preprocessor::Preprocessor(std::vector<FittedColumn> columns, Scaling scaling)
    : columns_(std::make_shared<std::vector<FittedColumn>>(std::move(columns))), scaling_(scaling) {
    for (const FittedColumn& column : *columns_) {
        encoders_.push_back(std::make_shared<ColumnEncoder>(column, scaling));
        const std::vector<Field> own = encoders_.back()->fields(schema_.columns++);
        ranges_.push_back({static_cast<int>(schema_.fields.size()), static_cast<int>(own.size())});
        schema_.fields.insert(schema_.fields.end(), own.begin(), own.end());
    }
}

Preprocessor Preprocessor::fit(const Table& table, std::span<const int> columns, RowSpan rows, Scaling scaling) {
    std::vector<FittedColumn> fitted(columns.size());
    parallelFor(static_cast<int>(columns.size()),
                [&](int index) { fitted[index] = fitColumn(table.column(columns[index]), rows, scaling); });
    return {std::move(fitted), scaling};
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
            const ColumnEncoder& encoder = *encoders_[column];
            const Cells& cells = *sources[column]->cells();
            const ValueFormat format = encoder.formatFor(*sources[column]);
            for (int index = block * blockRows; index < end; ++index) {
                encoder.encodeText(cells[rows[index]], format, inputs.row(index).subspan(ranges_[column].first));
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
                                   return Cell{cell.position, isNumber ? encoders_[field.column]->unscaled(cell) : 0};
                               });
    }
    return straight;
}

Oddity Preprocessor::encodeText(int column, std::string_view text, std::span<Cell> row) const {
    // Typical values have a decimal point, whatever the training file had.
    const ValueFormat format{DecimalMark::Point, columns()[column].format.dateOrder};
    return encoders_[column]->encodeText(text, format, row.subspan(ranges_[column].first));
}

Oddity Preprocessor::encodeNumber(int column, double number, std::span<Cell> row) const {
    if (columns()[column].type == ColumnType::Category) {
        return encodeText(column, std::isnan(number) ? "" : formatNumber(number), row);
    }
    return encoders_[column]->encodeNumber(number, row.subspan(ranges_[column].first));
}

std::vector<Oddity> Preprocessor::oddities(int column, const Column& cells) const {
    const ColumnEncoder& encoder = *encoders_[column];
    const ValueFormat format = encoder.formatFor(cells);
    std::vector<Cell> unused(ranges_[column].count);
    std::vector<Oddity> found(cells.rows());
    for (int row = 0; row < cells.rows(); ++row) {
        found[row] = encoder.encodeText(cells.text(row), format, unused);
    }
    return found;
}

double Preprocessor::quantile(int column, double share) const {
    const std::vector<double>& quantiles = columns()[column].numbers.quantiles;
    return quantiles.at(std::lround(std::clamp(share, 0.0, 1.0) * static_cast<double>(quantiles.size() - 1)));
}

std::vector<std::string> Preprocessor::typicalValues(int column, int count) const {
    const FittedColumn& fitted = columns()[column];
    std::vector<std::string> values;
    if (fitted.type == ColumnType::Category) {
        const std::vector<std::string>& levels = fitted.levels.empty() ? fitted.rareLevels : fitted.levels;
        values.assign(levels.begin(), levels.begin() + std::min<std::ptrdiff_t>(count, std::ssize(levels)));
        return values.empty() ? std::vector<std::string>{""} : values;
    }
    for (int index = 0; index < count; ++index) {
        const double value = quantile(column, (index + 0.5) / count);
        values.push_back(fitted.type == ColumnType::Date ? formatDate(value) : formatNumber(value));
    }
    return values;
}

} // namespace tabscope
