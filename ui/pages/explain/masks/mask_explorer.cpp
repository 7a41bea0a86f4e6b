#include "ui/pages/explain/masks/mask_explorer.h"

#include "engine/workflows/explain/explore.h"
#include "ui/charts/heatmap/heatmap.h"
#include "ui/common/preferences.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/job_runner.h"
#include "ui/pages/explain/details/detail_pane.h"
#include "ui/pages/explain/masks/importance_figure.h"
#include "ui/pages/explain/masks/mask_figure.h"
#include "ui/pages/explain/masks/row_controls.h"

#include <QBoxLayout>
#include <QSplitter>

namespace tabscope::ui {
namespace {

QSplitter* makeSplitter(Qt::Orientation orientation, QWidget* first, QWidget* second) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(spacing::small);
    splitter->addWidget(first);
    splitter->addWidget(second);
    return splitter;
}

/// Where the rows at some positions of one exploration are in the next, as far as it has them.
std::vector<int> carryOver(const std::vector<int>& positions, const Exploration& from, const Exploration& to) {
    std::vector<bool> selected(from.data().rows());
    for (const int position : positions) {
        selected[from.rows[position]] = true;
    }
    std::vector<int> carried = allRows(static_cast<int>(to.rows.size()));
    std::erase_if(carried, [&](int position) { return !selected[to.rows[position]]; });
    return carried;
}

} // namespace

MaskExplorer::MaskExplorer(RowControls& controls)
    : controls_(controls),
      job_(new JobRunner(this)),
      masks_(new MaskFigure),
      importance_(new ImportanceFigure),
      details_(new DetailPane),
      upAndDown_(makeSplitter(Qt::Vertical, masks_, details_)) {
    QSplitter* sideBySide = makeSplitter(Qt::Horizontal, upAndDown_, importance_);
    sideBySide->setSizes({7400, 2600});
    remember(sideBySide, "explain/splitter");
    upAndDown_->setHandleWidth(spacing::tiny);
    makeRow(this, 0)->addWidget(sideBySide);

    Heatmap& heatmap = masks_->heatmap();
    connect(&controls, &RowControls::changed, this, [this] { explore(); });
    connect(masks_, &MaskFigure::allRowsWanted, this, [this] { explore(true); });
    connect(masks_, &MaskFigure::memberChosen, this, [this](int member) {
        member_ = member;
        explore();
    });
    connect(&heatmap, &Heatmap::selectionChanged, this,
            [this] { importance_->setSelection(masks_->heatmap().selection()); });
    connect(&heatmap, &Heatmap::selectionFinished, this, &MaskExplorer::showSelectedRow);
    connect(&heatmap, &Heatmap::groupChosen, &controls, &RowControls::chooseSegment);
    connect(&heatmap, &Heatmap::columnChosen, details_, &DetailPane::showColumn);
    connect(importance_, &ImportanceFigure::columnChosen, details_, &DetailPane::showColumn);
    connect(details_, &DetailPane::classChanged, this, [this] { explore(); });
    connect(details_, &DetailPane::opened, this, [this] { upAndDown_->setSizes({5600, 4400}); });
    connect(details_, &DetailPane::rowWanted, this, [this] {
        masks_->heatmap().setSelection({masks_->heatmap().places().firstRow});
        importance_->setSelection({});
        showSelectedRow();
    });
    connect(details_, &DetailPane::failed, this, &MaskExplorer::failed);
    connect(job_, &JobRunner::failed, this, &MaskExplorer::failed);
}

void MaskExplorer::start(std::shared_ptr<const Exploration> exploration) {
    job_->cancel();
    exploration_ = nullptr;
    member_ = exploration->request.member;
    contributions_ = exploration->request.contributions;
    controls_.reset(*exploration);
    importance_->setTrust(nullptr);
    draw(std::move(exploration));
}

void MaskExplorer::showContributions(bool shown) {
    if (std::exchange(contributions_, shown) != shown) {
        explore();
    }
}

void MaskExplorer::setTrust(std::shared_ptr<const TrustReport> trust) {
    importance_->setTrust(std::move(trust));
}

ColourScale MaskExplorer::scale() const {
    return masks_->heatmap().scale(false);
}

void MaskExplorer::explore(bool patient) {
    const ExploreRequest request{.data = exploration_->request.data,
                                 .filter = controls_.filter(),
                                 .sort = controls_.sort(),
                                 .member = member_,
                                 .chosenClass = details_->chosenClass(),
                                 .contributions = contributions_,
                                 .patient = patient};
    job_->start(
        [request, previous = exploration_](Job& job) {
            return std::make_shared<const Exploration>(tabscope::explore(request, previous.get(), job));
        },
        [this](std::shared_ptr<const Exploration> exploration) {
            draw(std::move(exploration));
            emit explored();
        });
}

void MaskExplorer::draw(std::shared_ptr<const Exploration> exploration) {
    Heatmap& heatmap = masks_->heatmap();
    const std::vector<int> selection =
        exploration_ ? carryOver(heatmap.selection(), *exploration_, *exploration) : std::vector<int>();
    exploration_ = std::move(exploration);
    masks_->setExploration(exploration_);
    heatmap.setSelection(selection);
    importance_->setExploration(exploration_, selection);
    details_->setExploration(exploration_, heatmap.scale(false));
}

void MaskExplorer::showSelectedRow() {
    if (const std::vector<int>& selection = masks_->heatmap().selection(); selection.size() == 1) {
        details_->showRow(exploration_->rows[selection.front()]);
    }
}

} // namespace tabscope::ui
