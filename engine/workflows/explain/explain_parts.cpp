#include "engine/workflows/explain/explain_parts.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// Where rows lie on the axis of one column.
class ValueAxis {
public:
    ValueAxis(const ExplainData& data, int column, RowSpan rows) : data_(data), column_(data.table.column(column)) {
        if (column_.type() != ColumnType::Category) {
            return;
        }
        constexpr int mostLevels = 40;
        Eigen::VectorXd counts = Eigen::VectorXd::Zero(column_.levelCount() + 1);
        for (const int row : rows) {
            ++counts[levelOf(row)];
        }
        levels_ = largestFirst(counts);
        levelsPresent_ = static_cast<int>((counts.array() > 0).count());
        levels_.resize(std::min(mostLevels, levelsPresent_));
        std::ranges::sort(levels_);
    }

    /// NaN for a row that has no place: a gap among numbers, a rare level, or free text.
    double place(int row) const {
        if (column_.isNumeric()) {
            return column_.number(data_.tableRows[row]);
        }
        const auto found = std::ranges::find(levels_, levelOf(row));
        return found == levels_.end() ? std::nan("") : static_cast<double>(found - levels_.begin());
    }

    ColumnPlot plot(RowSpan rows, FunctionRef<double(int index)> height) const {
        ColumnPlot plot{.type = column_.type(), .levelsLeftOut = levelsPresent_ - static_cast<int>(levels_.size())};
        for (const int level : levels_) {
            plot.levels.emplace_back(level < column_.levelCount() ? column_.levelName(level) : "");
        }
        for (int index = 0; index < std::ssize(rows); ++index) {
            if (const double x = place(rows[index]); !std::isnan(x)) {
                plot.x.push_back(x);
                plot.y.push_back(height(index));
            }
        }
        return plot;
    }

    /// Rows with distinct values that span the axis: every value if there are few, else evenly spaced quantiles.
    Rows span(RowSpan rows) const {
        constexpr std::size_t mostValues = 24;
        std::vector<std::pair<double, int>> placed;
        for (const int row : rows) {
            if (const double x = place(row); !std::isnan(x)) {
                placed.emplace_back(x, row);
            }
        }
        std::ranges::sort(placed);
        std::map<double, int> chosen(placed.begin(), placed.end());
        if (column_.isNumeric() && chosen.size() > mostValues) {
            chosen.clear();
            for (std::size_t value = 0; value < mostValues; ++value) {
                chosen.insert(placed[value * (placed.size() - 1) / (mostValues - 1)]);
            }
        }
        Rows spanning;
        for (const auto& [x, row] : chosen) {
            spanning.push_back(row);
        }
        return spanning;
    }

private:
    /// A gap comes after the levels.
    int levelOf(int row) const {
        const int level = column_.level(data_.tableRows[row]);
        return level < 0 ? column_.levelCount() : level;
    }

    const ExplainData& data_;
    const Column& column_;
    std::vector<int> levels_;
    int levelsPresent_ = 0;
};

/// One curve can follow only one class: where each row has its own, the one that most of the rows have.
int commonOutput(const ExplainData& data, RowSpan rows, std::optional<int> chosenClass) {
    Eigen::VectorXd counts = Eigen::VectorXd::Zero(data.predictions.cols());
    for (const int row : rows) {
        ++counts[explainedOutput(data.predictions, row, chosenClass)];
    }
    return largestFirst(counts).front();
}

} // namespace

RowExplanation explainRow(const ExplainData& data, int row, const RowEdits& edits, std::optional<int> chosenClass) {
    RowExplanation result{.row = row,
                          .oddities = std::vector(data.subject.columns(), Oddity::None),
                          .explainedClass = explainedOutput(data.predictions, row, chosenClass)};
    for (const Column& column : data.table.columns()) {
        result.values.emplace_back(column.text(data.tableRows[row]));
    }
    Inputs inputs = data.inputs.select(Rows{row});
    for (const auto& [column, text] : edits) {
        result.values[column] = text;
        result.oddities[column] = data.model.preprocessor().encodeText(column, text, inputs.row(0));
    }
    const Predictions predictions = data.subject.predict(inputs);
    result.predicted = data.subject.objective->decide(predictions, 0, data.model.threshold());
    result.contributions = ShapleySampler(data.subject).explain(inputs, 0, result.explainedClass);
    result.masks = MaskReader(data.subject).read(inputs, allRows(1));
    return result;
}

ColumnExplanation explainColumn(const Exploration& exploration, int column, RunContext& context) {
    constexpr int mostPoints = 2000;
    constexpr int rowsForDependence = 256;
    constexpr int singleCurves = 16;
    const ExplainData& data = exploration.data();
    Rows rising = exploration.rows;
    std::ranges::sort(rising);
    const Rows sample = sampleRows(rising, mostPoints);
    const Rows entries = exploration.maskStore->entriesOf(sample);
    const RowMatrix& masks = *exploration.maskStore->aggregate();
    const ValueAxis axis(data, column, sample);

    const int output = commonOutput(data, sample, exploration.request.chosenClass);
    const Rows values = axis.span(sample);
    const Rows varied = sampleRows(sample, rowsForDependence);
    const Dependence dependence = partialDependence(data.subject, data.inputs, varied, column, values, output, context);
    return {.column = column,
            .explainedClass = output,
            .attention = axis.plot(sample, [&](int index) -> double { return masks(entries[index], column); }),
            .dependence = axis.plot(values, [&](int index) { return dependence.mean[index]; }),
            .curves =
                dependence.curves(Eigen::all, sampleRows(allRows(static_cast<int>(varied.size())), singleCurves))};
}

ForestExplanation explainForest(const ExplainData& data, int member) {
    const Predictor& predictor = *data.subject.members[member];
    return {.layers = predictor.treeLayers(), .roles = analyseLayers(predictor, data.inputs, allRows(data.rows()))};
}

TreeExplanation explainTree(const ExplainData& data, int member, const ForestExplanation& forest, int layer, int tree) {
    constexpr int mostPoints = 400;
    const Rows sample = sampleRows(allRows(data.rows()), mostPoints);
    const Matrix gates = data.subject.members[member]->gates(data.inputs, sample, layer, tree);
    const TreeLayer& trees = forest.layers[layer];
    const int leaves = 1 << trees.depth;
    TreeExplanation result{.levels = describeTree(trees, tree),
                           .leaves = trees.leaves.middleRows(tree * leaves, leaves)};
    result.gates.resize(result.levels.size());
    for (int level = 0; level < std::ssize(result.levels); ++level) {
        if (const std::optional<int> column = result.levels[level].soleColumn) {
            result.gates[level] =
                ValueAxis(data, *column, sample).plot(sample, [&](int index) -> double { return gates(index, level); });
        }
    }
    return result;
}

} // namespace tabscope
