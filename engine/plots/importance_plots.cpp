#include "engine/plots/importance_plots.h"

#include "engine/explain/similarity.h"
#include "engine/explain/trust.h"
#include "engine/plots/in_order.h"
#include "engine/plots/row_groups.h"

#include <algorithm>

namespace tabscope::plots {
namespace {

Message rowCount(int rows) {
    return counted(rows, Message::tr("%1 row"), Message::tr("%1 rows"));
}

ColumnBars rankedColumns(const ColumnNames& names, const Eigen::VectorXd& ranking, const Message& caption) {
    const std::vector<int> order = largestFirst(ranking);
    return {{.title = Message::tr("Importance"),
             .caption = caption,
             .labelTitle = Message::tr("Column"),
             .labels = labelsInOrder(names, order),
             .format = NumberStyle::Percent},
            order};
}

} // namespace

ColumnBars importanceBars(const ColumnNames& names, const Importance& importance, const Eigen::VectorXd& permutation) {
    ColumnBars ranked =
        rankedColumns(names, importance.mean(), Message::tr("Measured on %1.").with(rowCount(importance.rows)));
    auto& [bars, order] = ranked;
    bars.series = {{Message::tr("Importance"), inOrder(importance.mean(), order)}};
    if (importance.members.cols() > 1) {
        bars.low = {Message::tr("Lowest member"), inOrder(importance.lowest(), order)};
        bars.high = {Message::tr("Highest member"), inOrder(importance.highest(), order)};
        bars.whiskerName = Message::tr("Ensemble range");
    }
    if (permutation.size() > 0) {
        bars.dots = {Message::tr("By permutation"), inOrder(permutationShares(permutation), order), 1};
    }
    return ranked;
}

ColumnBars stepImportanceBars(const ColumnNames& names, const Eigen::MatrixXd& byStep, int member, int rows) {
    ColumnBars ranked = rankedColumns(names, byStep.rowwise().sum(),
                                      Message::tr("Member %1, measured on %2.").with(member + 1, rowCount(rows)));
    for (int step = 0; step < byStep.cols(); ++step) {
        ranked.bars.series.push_back(
            {Message::tr("Step %1").with(step + 1), inOrder(byStep.col(step), ranked.columns), step});
    }
    return ranked;
}

ColumnBars comparedImportanceBars(const ColumnNames& names, const Importance& overall, const Importance& selected,
                                  const Importance& rest) {
    const Message caption = Message::tr("%1 selected, %2 not selected.");
    ColumnBars ranked =
        rankedColumns(names, overall.mean(), caption.with(rowCount(selected.rows), rowCount(rest.rows)));
    auto& [bars, order] = ranked;
    bars.style = BarStyle::Paired;
    bars.format = NumberStyle::WholePercent;
    bars.series = {{Message::tr("Selected"), inOrder(selected.mean(), order)},
                   {Message::tr("The rest"), inOrder(rest.mean(), order), neutralColour}};
    return ranked;
}

Cells maskGroupCells(const ColumnNames& names, const std::vector<int>& columns, const RowMatrix& masks,
                     bool isAttention, RunContext& context) {
    constexpr int mostGroups = 40;
    const int rows = static_cast<int>(masks.rows());
    const int groups = std::min(mostGroups, rows / fewestRowsInGroup);
    if (groups == 0) {
        return {};
    }
    const Message caption =
        isAttention ? Message::tr("Each vertical stripe is a group of about %1 similar rows. Brighter means that the "
                                  "model paid more attention to the column for those rows.")
                    : Message::tr("Each vertical stripe is a group of about %1 similar rows. Brighter means that "
                                  "changing the column would move their predictions more.");
    Cells cells{.title = isAttention ? Message::tr("What the model looked at")
                                     : Message::tr("What the predictions depend on"),
                .caption = caption.with(rows / groups),
                .rowTitle = Message::tr("Column"),
                .rowLabels = labelsInOrder(names, columns),
                .values = std::vector<std::vector<double>>(columns.size())};
    const Rows order = orderBySimilarity(masks, allRows(rows), context);
    for (int group = 0; group < groups; ++group) {
        const Rows members(order.begin() + group * rows / groups, order.begin() + (group + 1) * rows / groups);
        for (std::size_t line = 0; line < columns.size(); ++line) {
            cells.values[line].push_back(masks(members, columns[line]).mean());
        }
    }
    return cells;
}

} // namespace tabscope::plots
