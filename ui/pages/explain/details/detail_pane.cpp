#include "ui/pages/explain/details/detail_pane.h"

#include "engine/workflows/explain/explore.h"
#include "ui/common/icons.h"
#include "ui/controls/elided_label.h"
#include "ui/document/job_runner.h"
#include "ui/pages/explain/details/column_panel.h"
#include "ui/pages/explain/details/row_panel.h"
#include "ui/pages/explain/details/story_panel.h"
#include "ui/pages/explain/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace tabscope::ui {

DetailPane::DetailPane()
    : tabs_(new QTabBar),
      hint_(new ElidedLabel({}, TextStyle::Caption)),
      column_(makeComboBox(tr("Column to examine"))),
      class_(makeComboBox(tr("Class to explain"))),
      fold_(makeIconButton("right", tr("Show or hide the details"))),
      panels_(new QStackedWidget),
      rowPanel_(new RowPanel),
      columnPanel_(new ColumnPanel),
      storyPanel_(new StoryPanel) {
    tabs_->setAccessibleName(tr("Details"));
    tabs_->addTab(tr("One row"));
    tabs_->addTab(tr("One column"));
    tabs_->addTab(tr("Step by step"));
    column_->setMinimumContentsLength(14);
    class_->setMinimumContentsLength(18);
    panels_->addWidget(rowPanel_);
    panels_->addWidget(columnPanel_);
    panels_->addWidget(storyPanel_);
    QHBoxLayout* bar = makeRow(nullptr, spacing::small);
    bar->addWidget(fold_);
    bar->addWidget(tabs_);
    bar->addWidget(column_);
    bar->addWidget(hint_, 1);
    bar->addWidget(class_);
    QVBoxLayout* column = makeColumn(this, spacing::tiny);
    column->addLayout(bar);
    column->addWidget(panels_, 1);
    setOpen(false);

    const auto openTab = [this](int tab) { open(static_cast<Tab>(tab)); };
    connect(tabs_, &QTabBar::currentChanged, this, openTab);
    connect(tabs_, &QTabBar::tabBarClicked, this, [this, openTab](int tab) {
        if (tab == tabs_->currentIndex()) {
            openTab(tab);
        }
    });
    connect(fold_, &QToolButton::clicked, this,
            [this, openTab] { open_ ? setOpen(false) : openTab(tabs_->currentIndex()); });
    connect(column_, &QComboBox::currentIndexChanged, this, &DetailPane::draw);
    connect(class_, &QComboBox::currentIndexChanged, this, &DetailPane::classChanged);
    for (JobRunner* job : {&rowPanel_->job(), &columnPanel_->job(), &storyPanel_->job()}) {
        connect(job, &JobRunner::failed, this, &DetailPane::failed);
    }
}

void DetailPane::setExploration(std::shared_ptr<const Exploration> exploration, const ColourScale& scale) {
    const bool sameData = exploration_ && exploration_->request.data == exploration->request.data;
    exploration_ = std::move(exploration);
    scale_ = scale;
    if (!sameData) {
        const QSignalBlocker quietColumn(column_);
        const QSignalBlocker quietClass(class_);
        const ExplainData& explained = exploration_->data();
        const Wording words(explained);
        column_->clear();
        column_->addItems(words.columns());
        column_->setCurrentIndex(largestFirst(exploration_->importance.mean()).front());
        class_->clear();
        if (explained.classes() > 2) {
            class_->addItem(tr("The predicted class"));
        }
        for (int label = 0; label < explained.classes(); ++label) {
            class_->addItem(words.outputName(label), label);
        }
        class_->setCurrentIndex(explained.classes() == 2 ? 1 : 0);
        class_->setVisible(explained.classes() > 0);
        row_.reset();
        const bool hasStories = explained.subject.readingPlan() != nullptr;
        const QSignalBlocker quietTabs(tabs_);
        tabs_->setTabVisible(StoryTab, hasStories);
        tabForRows_ = hasStories ? StoryTab : RowTab;
        tabs_->setCurrentIndex(tabForRows_);
    }
    if (!sameData || exploration_->rows.empty()) {
        setOpen(false);
    }
    draw();
}

std::optional<int> DetailPane::chosenClass() const {
    return class_->currentData().isValid() ? std::optional(class_->currentData().toInt()) : std::nullopt;
}

void DetailPane::showRow(int row) {
    row_ = row;
    open(tabForRows_);
}

void DetailPane::showColumn(int column) {
    const QSignalBlocker quiet(column_);
    column_->setCurrentIndex(column);
    open(ColumnTab);
}

void DetailPane::open(Tab tab) {
    if (exploration_->rows.empty()) {
        return;
    }
    tabForRows_ = tab == ColumnTab ? tabForRows_ : tab;
    if (tab != ColumnTab && !row_) {
        emit rowWanted();
        return;
    }
    const QSignalBlocker quiet(tabs_);
    tabs_->setCurrentIndex(tab);
    panels_->setCurrentIndex(tab);
    setOpen(true);
    draw();
}

void DetailPane::setOpen(bool open) {
    const bool opening = open && !open_;
    const bool onColumn = open && tabs_->currentIndex() == ColumnTab;
    open_ = open;
    panels_->setVisible(open);
    column_->setVisible(onColumn);
    fold_->setIcon(icon(open ? "down" : "right"));
    const QString hintWhenOpen =
        tabs_->currentIndex() == RowTab ? tr("Double-click a value to try another.") : QString();
    hint_->setText(open ? hintWhenOpen : tr("Click a row to explain it, or drag over rows to compare them."));
    setSizePolicy(QSizePolicy::Preferred, open ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    if (opening) {
        emit opened();
    }
}

void DetailPane::draw() {
    if (open_ && tabs_->currentIndex() == RowTab) {
        rowPanel_->showRow(exploration_, *row_, scale_);
    } else if (open_ && tabs_->currentIndex() == StoryTab) {
        storyPanel_->showRow(exploration_->request.data, *row_, chosenClass());
    } else if (open_) {
        columnPanel_->showColumn(exploration_, column_->currentIndex());
    }
}

} // namespace tabscope::ui
