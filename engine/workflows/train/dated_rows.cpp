#include "engine/workflows/train/dated_rows.h"

#include "engine/features/number_step.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tabscope {
namespace {

/// NaN for a gap.
std::vector<double> datesOfInput(const TrainingData& data, int column, RowSpan rows) {
    const FeatureStep& step = *data.preprocessor.steps()[column];
    const Column& cells = data.table.column(step.column().name);
    const ValueFormat format = step.formatFor(cells);
    std::vector<double> dates(rows.size());
    std::ranges::transform(rows, dates.begin(),
                           [&](int row) { return step.sampleValue(cells.text(data.split.training[row]), format); });
    return dates;
}

double largestKnown(std::span<const double> times) {
    return std::accumulate(times.begin(), times.end(), double{NAN},
                           [](double largest, double time) { return std::fmax(largest, time); });
}

} // namespace

std::optional<DatedRows> DatedRows::of(const TrainingData& data) {
    const std::vector<FittedColumn>& columns = data.preprocessor.columns();
    const auto dates = std::ranges::find(columns, data.splitSettings.column, &FittedColumn::name);
    if (dates == columns.end() || dates->type != ColumnType::Date) {
        return std::nullopt;
    }
    return DatedRows(data, static_cast<int>(dates - columns.begin()));
}

DatedRows::DatedRows(const TrainingData& data, int column)
    : data_(data), ages_(datesOfInput(data, column, allRows(data.inputs.rows()))) {
    std::ranges::transform(ages_, ages_.begin(), [last = largestKnown(ages_)](double date) { return last - date; });
    span_ = largestKnown(ages_);
}

Rows DatedRows::rowsAged(double youngest, double length) const {
    Rows rows;
    std::ranges::copy_if(allRows(data_.inputs.rows()), std::back_inserter(rows),
                         [&](int row) { return ages_[row] >= youngest && ages_[row] < youngest + length; });
    return rows;
}

Inputs DatedRows::moved(RowSpan rows, double seconds) const {
    const Preprocessor& preprocessor = data_.preprocessor;
    Inputs copies = data_.inputs.select(rows);
    for (int column = 0; column < preprocessor.schema().columns; ++column) {
        if (preprocessor.columns()[column].type != ColumnType::Date) {
            continue;
        }
        const auto& step = dynamic_cast<const NumberStep&>(*preprocessor.steps()[column]);
        const std::vector<double> dates = datesOfInput(data_, column, rows);
        for (int index = 0; index < copies.rows(); ++index) {
            copies.row(index)[preprocessor.fields(column).first] = step.numberCell(dates[index] + seconds);
        }
    }
    return copies;
}

} // namespace tabscope
