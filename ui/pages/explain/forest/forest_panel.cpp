#include "ui/pages/explain/forest/forest_panel.h"

#include "engine/plots/tree_plots.h"
#include "engine/workflows/explain/explain_parts.h"
#include "ui/charts/bar_figure.h"
#include "ui/charts/heatmap/heatmap.h"
#include "ui/charts/heatmap/heatmap_figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/job_runner.h"
#include "ui/pages/explain/forest/tree_view.h"
#include "ui/pages/explain/wording.h"

#include <QBoxLayout>
#include <QComboBox>

namespace tabscope::ui {

ForestPanel::ForestPanel(QWidget& controls)
    : job_(new JobRunner(this)),
      member_(makeComboBox(tr("Member of the trees"))),
      layer_(makeComboBox(tr("Layer"))),
      tree_(makeComboBox(tr("Tree"))),
      views_(new QStackedWidget),
      choices_(new HeatmapFigure(tr("Choice of columns by layer and level"),
                                 tr("The mean weight that the trees give each column. These choices are fixed: they "
                                    "are the same for every row."))),
      roles_(new BarFigure),
      treeView_(new TreeView) {
    choices_->explain({Term::Layer});
    roles_->explain({Term::Layer, Term::Permutation});
    tree_->setToolTip(tr("The trees with the strongest effect come first."));
    QHBoxLayout* bar = makeRow(&controls, spacing::small);
    for (QComboBox* box : {member_, layer_, tree_}) {
        // The bar shares one line with the views, and has no width to spare.
        box->setMinimumContentsLength(0);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        bar->addWidget(box);
    }
    auto* layers = new QWidget;
    QHBoxLayout* row = makeRow(layers, spacing::small);
    row->addWidget(choices_, 7);
    row->addWidget(roles_, 3);
    views_->addWidget(layers);
    views_->addWidget(treeView_);
    setContent(views_);

    connect(member_, &QComboBox::currentIndexChanged, this, &ForestPanel::load);
    connect(layer_, &QComboBox::currentIndexChanged, this, &ForestPanel::offerTrees);
    connect(tree_, &QComboBox::currentIndexChanged, this, &ForestPanel::drawTree);
    connect(job_, &JobRunner::failed, this,
            [this](const QString& text) { showError(tr("The trees could not be read"), text); });
}

void ForestPanel::showLayers(std::shared_ptr<const ExplainData> explained) {
    show(std::move(explained), false);
}

void ForestPanel::showTrees(std::shared_ptr<const ExplainData> explained) {
    show(std::move(explained), true);
}

void ForestPanel::show(std::shared_ptr<const ExplainData> explained, bool trees) {
    views_->setCurrentIndex(trees ? 1 : 0);
    layer_->setVisible(trees);
    tree_->setVisible(trees);
    if (explained != data_) {
        data_ = std::move(explained);
        const QSignalBlocker quiet(member_);
        member_->clear();
        member_->addItems(Wording(*data_).members());
        member_->setVisible(member_->count() > 1);
        showBusy(tr("Reading the trees"));
        load();
    }
}

void ForestPanel::load() {
    forest_ = nullptr;
    job_->start(
        [explained = data_, member = member_->currentIndex()](Job& /*job*/) {
            return std::make_shared<const ForestExplanation>(explainForest(*explained, member));
        },
        [this](std::shared_ptr<const ForestExplanation> forest) {
            forest_ = std::move(forest);
            drawLayers();
            offerTrees();
            showContent();
        });
}

void ForestPanel::drawLayers() {
    const QSignalBlocker quiet(layer_);
    layer_->clear();
    QStringList levels;
    const auto cells = std::make_shared<RowMatrix>();
    for (int layer = 0; layer < std::ssize(forest_->layers); ++layer) {
        const Matrix choices = choicesByLevel(forest_->layers[layer]);
        cells->conservativeResize(cells->rows() + choices.rows(), choices.cols());
        cells->bottomRows(choices.rows()) = choices;
        for (int level = 0; level < choices.rows(); ++level) {
            levels << tr("Layer %1, level %2").arg(layer + 1).arg(level + 1);
        }
        layer_->addItem(tr("Layer %1").arg(layer + 1));
    }
    roles_->setBars(plots::layerRoleBars(forest_->roles));

    const QStringList names = Wording(*data_).columns() << translated(plots::earlierLayersName());
    std::vector<int> order = largestFirst(cells->colwise().sum().cast<double>());
    if (forest_->layers.size() == 1) {
        std::erase(order, data_->subject.columns());
    }
    // The earlier layers' lane sums many inputs, and on its scale all columns would look alike.
    const float largestOfColumn = cells->leftCols(data_->subject.columns()).maxCoeff();
    choices_->heatmap().setContent(
        {.panels = {{.title = tr("Weight"),
                     .cells = std::make_shared<RowBands>(cells, allRows(static_cast<int>(levels.size()))),
                     .scaleEnd = largestOfColumn}},
         .columnNames = names,
         .rowLabel = [levels](int position) { return levels[position]; },
         .describe = [levels, names](int position,
                                     int column) { return (levels[position] + '\n' + names.value(column)).trimmed(); }},
        {.order = order, .priority = order});
}

void ForestPanel::offerTrees() {
    if (forest_) {
        const QSignalBlocker quiet(tree_);
        tree_->clear();
        for (const int tree : treesByStrength(forest_->layers[layer_->currentIndex()])) {
            tree_->addItem(tr("Tree %1").arg(tree + 1), tree);
        }
        drawTree();
    }
}

void ForestPanel::drawTree() {
    if (!forest_) {
        return;
    }
    const int layer = layer_->currentIndex();
    const int tree = tree_->currentData().toInt();
    job_->start([explained = data_, member = member_->currentIndex(), forest = forest_, layer,
                 tree](Job& /*job*/) { return explainTree(*explained, member, *forest, layer, tree); },
                [this](const TreeExplanation& explanation) { treeView_->showTree(*data_, explanation); });
}

} // namespace tabscope::ui
