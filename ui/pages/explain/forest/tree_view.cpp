#include "ui/pages/explain/forest/tree_view.h"

#include "engine/plots/tree_plots.h"
#include "engine/workflows/explain/explain_parts.h"
#include "ui/charts/heatmap/heatmap.h"
#include "ui/charts/heatmap/heatmap_figure.h"
#include "ui/charts/plot_or_bars_figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/pages/explain/wording.h"

#include <QGridLayout>
#include <QScrollArea>

namespace tabscope::ui {
namespace {

/// Names a leaf by its gates, from the first level to the last.
QString leafName(int leaf, int depth) {
    QString name;
    for (int level = 0; level < depth; ++level) {
        name += (leaf >> level) % 2 == 0 ? "●" : "○";
    }
    return name;
}

HeatmapContent leavesOf(const ExplainData& data, const TreeExplanation& tree) {
    const Wording words(data);
    const QStringList outputs =
        data.classes() > 2 ? words.classes() : QStringList{data.classes() == 2 ? words.target(1) : words.outputName(0)};
    const auto cells = std::make_shared<RowMatrix>(tree.leaves);
    const auto name = [depth = static_cast<int>(tree.levels.size())](int leaf) { return leafName(leaf, depth); };
    return {.panels = {{.title = TreeView::tr("Response"),
                        .cells = std::make_shared<RowBands>(cells, allRows(static_cast<int>(cells->rows()))),
                        .isSigned = true}},
            .columnNames = outputs,
            .rowLabel = name,
            .describe = [name, outputs](int leaf, int output) {
                return (name(leaf) + '\n' + outputs.value(output)).trimmed();
            }};
}

} // namespace

TreeView::TreeView() : levels_(new QGridLayout), leaves_(new HeatmapFigure(tr("Leaves"))) {
    leaves_->explain({Term::Leaf, Term::Gate});
    auto* cards = new QWidget;
    cards->setLayout(levels_);
    levels_->setContentsMargins({});
    levels_->setSpacing(spacing::small);
    QHBoxLayout* row = makeRow(this, spacing::small);
    row->addWidget(makeScrollArea(cards), 3);
    row->addWidget(leaves_, 1);
}

void TreeView::showTree(const ExplainData& explained, const TreeExplanation& tree) {
    const int cardsInRow = tree.levels.size() == 4 ? 2 : 3;
    while (const std::unique_ptr<QLayoutItem> item{levels_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (int index = 0; index < std::ssize(tree.levels); ++index) {
        auto* card = new PlotOrBarsFigure;
        card->setFigure(
            plots::treeLevelPlot(explained.table.names(), index + 1, tree.levels[index], tree.gates[index]));
        card->explain({Term::Layer, Term::Gate});
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        card->setMinimumHeight(13 * fontMetrics().height());
        levels_->addWidget(card, index / cardsInRow, index % cardsInRow);
    }
    leaves_->setCaption(
        explained.classes() > 0
            ? tr("What each leaf adds to a class's logit. ● is an open gate, from the first level on.")
            : tr("What each leaf adds, in standard deviations. ● is an open gate, from the first level on."));
    leaves_->heatmap().setContent(leavesOf(explained, tree), {.order = allRows(static_cast<int>(tree.leaves.cols()))});
    leaves_->heatmap().zoomToLabels();
}

} // namespace tabscope::ui
