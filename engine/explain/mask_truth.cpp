#include "engine/explain/mask_truth.h"

#include "engine/core/number_text.h"
#include "engine/explain/importance.h"

#include <algorithm>

namespace tabscope {
namespace {

constexpr double mainShare = 0.9;

/// The fewest columns that hold `mainShare` of a mask.
std::vector<int> mainColumnsOf(const Eigen::VectorXd& mask) {
    std::vector<int> columns = largestFirst(mask);
    std::size_t count = 0;
    for (double held = 0; held < mainShare * mask.sum() && count < columns.size(); ++count) {
        held += mask[columns[count]];
    }
    columns.resize(count);
    return columns;
}

} // namespace

MaskTruth measureMaskTruth(const Subject& subject, const Inputs& inputs, RowSpan rows, const Matrix& masks) {
    constexpr int mostRows = 1000;
    const Rows places = sampleRows(allRows(static_cast<int>(rows.size())), mostRows);
    const auto count = static_cast<double>(places.size());
    const std::vector<ColumnFields> fields = fieldsByColumn(subject.schema);
    MaskTruth truth{.columns = subject.columns(), .guaranteed = subject.readingPlan() != nullptr};

    Rows sample;
    RowVariants reduced(inputs.fields());
    Random random(0);
    for (const int place : places) {
        sample.push_back(rows[place]);
        const std::span<Cell> cells = reduced.add(subject.background.row(random.below(subject.background.rows())));
        const std::vector<int> main = mainColumnsOf(masks.row(place).cast<double>());
        for (const int column : main) {
            fields[column].copy(inputs.row(rows[place]), cells);
        }
        truth.mainColumns += static_cast<double>(main.size()) / count;
        truth.columnsRead += static_cast<double>((masks.row(place).array() > 0).count()) / count;
    }

    // Against the background's predictions, since a few rows have no variance of their own.
    const Predictions typical = subject.predict(subject.background) / subject.objective->unit();
    const double variance = (typical.rowwise() - typical.colwise().mean()).squaredNorm() / typical.rows();
    const Predictions change = subject.predict(reduced.inputs()) - subject.predict(inputs, sample);
    const double lost = (change / subject.objective->unit()).squaredNorm() / count;
    truth.kept = variance > 0 ? std::clamp(1 - lost / variance, 0.0, 1.0) : 1;
    return truth;
}

Message MaskTruth::describe() const {
    const Message length = Message::tr("On average, %1 of the %2 columns hold 90% of a row's mask. Alone, they account "
                                       "for %3% of the variation in the predictions.")
                               .with(fixedText(mainColumns, 1), columns, static_cast<int>(100 * kept));
    return guaranteed ? Message::tr("%1 A row reads %2 columns, and the others cannot affect its prediction.")
                            .with(length, fixedText(columnsRead, 1))
                      : length;
}

} // namespace tabscope
