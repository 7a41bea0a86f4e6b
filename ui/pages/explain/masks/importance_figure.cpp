#include "ui/pages/explain/masks/importance_figure.h"

#include "engine/workflows/explain/explore.h"
#include "ui/charts/plot.h"
#include "ui/charts/series_order.h"
#include "ui/common/text.h"
#include "ui/pages/explain/wording.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace tabscope::ui {

ImportanceFigure::ImportanceFigure() : BarFigure(tr("Importance")), byStep_(new QCheckBox(tr("Stack by step"))) {
    explain({Term::Importance, Term::Permutation, Term::Member});
    body()->addWidget(byStep_);
    connect(byStep_, &QCheckBox::toggled, this, &ImportanceFigure::draw);
    connect(&chart(), &BarChart::lineClicked, this, [this](int line) { emit columnChosen(order_[line]); });
}

void ImportanceFigure::setExploration(std::shared_ptr<const Exploration> exploration, std::vector<int> selection) {
    exploration_ = std::move(exploration);
    setSelection(std::move(selection));
}

void ImportanceFigure::setSelection(std::vector<int> positions) {
    selection_ = std::move(positions);
    draw();
}

void ImportanceFigure::setTrust(std::shared_ptr<const TrustReport> trust) {
    trust_ = std::move(trust);
    draw();
}

void ImportanceFigure::draw() {
    if (!exploration_) {
        return;
    }
    const bool hasSteps = exploration_->importanceByStep.size() > 0;
    const bool comparing = selection_.size() > 1 && selection_.size() < exploration_->rows.size();
    byStep_->setVisible(hasSteps);
    byStep_->setEnabled(!comparing);
    if (exploration_->rows.empty()) {
        setCaption(tr("There are no rows."));
        setBars({});
        return;
    }
    Bars bars = comparing ? compared() : hasSteps && byStep_->isChecked() ? stacked() : overall();
    bars.labelTitle = tr("Column");
    bars.labels = inOrder(Wording(exploration_->data()).columns(), order_);
    bars.format = comparing ? [](double share) { return formatPercent(share, 0); } : formatShare;
    setBars(bars);
}

Bars ImportanceFigure::overall() {
    const Importance& importance = exploration_->importance;
    setCaption(tr("Over %1.").arg(formatRows(importance.rows)));
    order_ = largestFirst(importance.mean());
    Bars bars{.series = {{tr("Importance"), inOrder(importance.mean(), order_)}}};
    if (importance.members.cols() > 1) {
        bars.low = {tr("Lowest member"), inOrder(importance.lowest(), order_)};
        bars.high = {tr("Highest member"), inOrder(importance.highest(), order_)};
        bars.whiskerName = tr("Members");
    }
    // It is measured on all rows, so it would mislead beside the bars of a few.
    if (trust_ && trust_->permutation.size() > 0 && exploration_->matching == exploration_->data().rows()) {
        bars.dots = {tr("By permutation"), inOrder(permutationShares(trust_->permutation), order_), 1};
    }
    return bars;
}

Bars ImportanceFigure::stacked() {
    const Eigen::MatrixXd& byStep = exploration_->importanceByStep;
    setCaption(tr("Of member %1, over %2.")
                   .arg(formatCount(exploration_->request.member + 1), formatRows(exploration_->importance.rows)));
    order_ = largestFirst(byStep.rowwise().sum());
    Bars bars;
    for (int step = 0; step < byStep.cols(); ++step) {
        bars.series.push_back({tr("Step %1").arg(step + 1), inOrder(byStep.col(step), order_), step});
    }
    return bars;
}

Bars ImportanceFigure::compared() {
    Rows selected;
    Rows rest;
    for (int position = 0; position < std::ssize(exploration_->rows); ++position) {
        (std::ranges::binary_search(selection_, position) ? selected : rest).push_back(exploration_->rows[position]);
    }
    setCaption(tr("%1 selected rows against %2 others.")
                   .arg(formatCount(std::ssize(selected)), formatCount(std::ssize(rest))));
    order_ = largestFirst(exploration_->importance.mean());
    return {.style = BarStyle::Paired,
            .series = {{tr("Selected"), inOrder(exploration_->importanceOf(selected).mean(), order_)},
                       {tr("The rest"), inOrder(exploration_->importanceOf(rest).mean(), order_), neutralColour}}};
}

} // namespace tabscope::ui
