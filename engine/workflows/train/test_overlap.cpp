#include "engine/workflows/train/test_overlap.h"

#include "engine/table/checks/copies.h"
#include "engine/table/values/spellings.h"

#include <bit>

namespace tabscope {
namespace {

/// Some rows of a table, as a model reads them and as they were written.
struct ReadRows {
    const Table& table;
    RowSpan rows;
    const Inputs& inputs;
    std::span<const double> actual;

    /// The field after the last is the target.
    std::uint64_t cell(const Preprocessor& preprocessor, int row, int field) const {
        if (field == inputs.fields()) {
            return bitsOf(actual[row]);
        }
        const Cell read = inputs.row(row)[field];
        const int column = preprocessor.schema().fields[field].column;
        const FittedColumn& fitted = preprocessor.columns()[column];
        // The model reads all rare levels alike, but they belong to different records.
        if (fitted.type == ColumnType::Category && field == preprocessor.fields(column).first && read.position == 0) {
            return std::hash<std::string>()(levelKey(table.column(fitted.name).text(rows[row])));
        }
        return std::bit_cast<std::uint64_t>(read);
    }
};

} // namespace

Rows testRowsTrainedOn(const TrainingData& data, const Table& table, const TestSet& test, const Undone& undone) {
    TableMatch match;
    const Table matched = matchTable(table, data.preprocessor, data.target.name, {}, match, undone);
    const Inputs inputs = data.inputsAsScored();
    const std::vector<double> actual = data.truth.about(data.split.training).actual;
    const ReadRows trained{data.table, data.split.training, inputs, actual};
    const ReadRows tested{matched, test.truth.rows, test.inputs, test.truth.actual};

    const int firstTestRow = inputs.rows();
    const auto cell = [&](int row, int field) {
        return row < firstTestRow ? trained.cell(data.preprocessor, row, field)
                                  : tested.cell(data.preprocessor, row - firstTestRow, field);
    };
    Rows places = findOverlap({firstTestRow + test.inputs.rows(), inputs.fields() + 1, cell}, firstTestRow);
    for (int& place : places) {
        place -= firstTestRow;
    }
    return places;
}

} // namespace tabscope
