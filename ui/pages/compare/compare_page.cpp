#include "ui/pages/compare/compare_page.h"

#include "engine/plots/training_plots.h"
#include "engine/workflows/evaluate/compare.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/run.h"
#include "ui/pages/compare/comparison_table.h"

#include <QBoxLayout>
#include <QListWidget>

namespace tabscope::ui {

ComparePage::ComparePage(Document& document)
    : Page(tr("Compare")),
      document_(document),
      choice_(new QListWidget),
      curves_(new PlotFigure),
      table_(new ComparisonTable) {
    choice_->setAccessibleName(tr("Runs to compare"));
    choice_->setSelectionMode(QAbstractItemView::NoSelection);
    choice_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    curves_->explain({Term::Loss, Term::Member, Term::Epoch});
    auto* choiceCard = new Card(tr("Runs to compare"));
    choiceCard->body()->addWidget(choice_, 1);
    QVBoxLayout* side = makeColumn(nullptr, spacing::medium);
    side->addWidget(curves_, 2);
    side->addWidget(choiceCard, 1);
    auto* content = new QWidget;
    QHBoxLayout* row = makeRow(content, spacing::medium);
    row->addWidget(table_, 3);
    row->addLayout(side, 2);
    state().setContent(content);

    connect(&document_, &Document::runsChanged, this, &ComparePage::invalidate);
    connect(choice_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const int id = document_.runs()[choice_->row(item)]->id;
        if (item->checkState() == Qt::Checked) {
            leftOut_.erase(id);
        } else {
            leftOut_.insert(id);
        }
        compare();
    });
}

void ComparePage::refresh() {
    choice_->clear();
    for (const RunPtr& run : document_.runs()) {
        auto* item = new QListWidgetItem(run->name);
        item->setCheckState(leftOut_.contains(run->id) ? Qt::Unchecked : Qt::Checked);
        choice_->addItem(item);
    }
    compare();
    if (document_.runs().empty()) {
        state().showEmpty("runs", tr("No runs to compare yet"),
                          tr("Train a few models, then compare their scores, curves and settings here."),
                          goTo(tr("Go to Train"), PageId::Train));
    } else {
        state().showContent();
    }
}

void ComparePage::compare() {
    std::vector<RunPtr> runs;
    std::vector<plots::NamedCurves> curves;
    bool alike = true;
    for (int index = 0; const RunPtr& run : document_.runs()) {
        if (!leftOut_.contains(run->id)) {
            runs.push_back(run);
            alike = alike && testedAlike(runs.front()->model, run->model) &&
                    runs.front()->recipe.testTable.value_or(TableOrigin()).fingerprint ==
                        run->recipe.testTable.value_or(TableOrigin()).fingerprint;
            curves.push_back({run->name.toStdString(), index, plots::curvesOf(run->model).members});
        }
        ++index;
    }
    curves_->setPlot(plots::comparedLossPlot(curves));
    table_->showRuns(runs, alike && runs.size() > 1);
    if (alike || runs.size() < 2) {
        banner().hide();
    } else {
        banner().showMessage(Tone::Warning, tr("These runs were not tested on the same rows, so their scores cannot be "
                                               "compared directly."));
    }
}

} // namespace tabscope::ui
