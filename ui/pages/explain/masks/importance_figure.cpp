#include "ui/pages/explain/masks/importance_figure.h"

#include "engine/plots/importance_plots.h"
#include "engine/workflows/explain/explore.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace tabscope::ui {

ImportanceFigure::ImportanceFigure() : byStep_(new QCheckBox(tr("Stack by step"))) {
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
        setBars({.title = Message::tr("Importance"), .caption = Message::tr("There are no rows.")});
        return;
    }
    const bool stacking = hasSteps && byStep_->isChecked();
    const auto unselected = [&] { return stacking ? stacked() : overall(); };
    const plots::ColumnBars ranked = comparing ? compared() : unselected();
    order_ = ranked.columns;
    setBars(ranked.bars);
}

plots::ColumnBars ImportanceFigure::overall() const {
    // Permutation importance is measured on all rows, so it would mislead beside the bars of filtered rows.
    const bool showsPermutation = trust_ && exploration_->matching() == exploration_->data().rows();
    return plots::importanceBars(exploration_->data().table.names(), exploration_->importance,
                                 showsPermutation ? trust_->permutation : Eigen::VectorXd());
}

plots::ColumnBars ImportanceFigure::stacked() const {
    return plots::stepImportanceBars(exploration_->data().table.names(), exploration_->importanceByStep,
                                     exploration_->request.member, exploration_->importance.rows);
}

plots::ColumnBars ImportanceFigure::compared() const {
    Rows selected;
    Rows rest;
    for (int position = 0; position < std::ssize(exploration_->rows); ++position) {
        (std::ranges::binary_search(selection_, position) ? selected : rest).push_back(exploration_->rows[position]);
    }
    return plots::comparedImportanceBars(exploration_->data().table.names(), exploration_->importance,
                                         exploration_->importanceOf(selected), exploration_->importanceOf(rest));
}

} // namespace tabscope::ui
