#include "ui/pages/explain/details/row_panel.h"

#include "engine/plots/effect_plots.h"
#include "engine/workflows/explain/explain_parts.h"
#include "ui/charts/colour_scale.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/job_runner.h"
#include "ui/pages/explain/changes/change_dialog.h"
#include "ui/pages/explain/details/row_table.h"
#include "ui/pages/explain/details/waterfall_figure.h"
#include "ui/pages/explain/wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

namespace tabscope::ui {

RowPanel::RowPanel(Steps steps)
    : steps_(steps),
      job_(new JobRunner(this)),
      table_(new RowTable(this)),
      view_(makeTableView(tr("The row's values and masks"))),
      waterfall_(new WaterfallFigure),
      undo_(makeIconButton("undo", tr("Undo the edits"))),
      change_(makeButton(tr("What would change it?"), ButtonStyle::Quiet)) {
    view_->setModel(table_);
    view_->setFont(smallFont(font()));
    setLook(view_, "shaded");
    view_->setTextElideMode(Qt::ElideMiddle);
    view_->setItemDelegateForColumn(RowTable::ValueSection, table_->makeValueDelegate());
    view_->setSelectionBehavior(QAbstractItemView::SelectItems);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->setEditTriggers(view_->editTriggers() | QAbstractItemView::SelectedClicked);
    view_->verticalHeader()->setMinimumSectionSize(0);
    view_->verticalHeader()->setDefaultSectionSize(view_->fontMetrics().height() + spacing::small);
    view_->horizontalHeader()->setFont(view_->font());
    auto* values = new Card;
    values->makeCompact();
    values->body()->addWidget(view_);
    if (steps == Steps::Hidden) {
        values->body()->addWidget(makeParagraph(tr("Double-click a value to try another."), TextStyle::Caption));
    }
    undo_->hide();
    change_->hide();
    waterfall_->addHeaderWidget(change_);
    waterfall_->addHeaderWidget(undo_);
    QHBoxLayout* row = makeRow(this, spacing::small);
    for (QWidget* part : std::initializer_list<QWidget*>{values, waterfall_}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        row->addWidget(part, part == waterfall_ && steps == Steps::Hidden ? 3 : 2);
    }

    connect(table_, &RowTable::edited, this, [this](int column, const QString& text) {
        edits_[column] = text.toStdString();
        explain();
    });
    connect(change_, &QPushButton::clicked, this, &RowPanel::askWhatWouldChangeIt);
    connect(undo_, &QToolButton::clicked, this, [this] {
        edits_.clear();
        explain();
    });
}

void RowPanel::showRow(std::shared_ptr<const Exploration> exploration, int row, const ColourScale& scale) {
    if (row != row_ || exploration->request.data != exploration_->request.data) {
        edits_.clear();
    }
    exploration_ = std::move(exploration);
    row_ = row;
    scale_ = scale;
    explain();
}

void RowPanel::explain() {
    job_->start(
        [request = exploration_->request, row = row_, edits = edits_](Job& /*job*/) {
            return std::make_shared<const RowExplanation>(explainRow(*request.data, row, edits, request.chosenClass));
        },
        [this](const std::shared_ptr<const RowExplanation>& explanation) { draw(explanation); });
}

void RowPanel::askWhatWouldChangeIt() {
    if (changeDialog_ == nullptr) {
        changeDialog_ = new ChangeDialog(this);
    }
    changeDialog_->openFor(exploration_->request.data, row_, Wording(exploration_->data()).row(row_));
}

void RowPanel::draw(const std::shared_ptr<const RowExplanation>& explanation) {
    const std::shared_ptr<const ExplainData> explained = exploration_->request.data;
    const Wording words(*explained);
    table_->show(explained, explanation, exploration_->request.member, scale_);
    QHeaderView* header = view_->horizontalHeader();
    for (int section = 0; section < header->count(); ++section) {
        const bool isMask = section >= RowTable::FirstMaskSection;
        header->setSectionResizeMode(section, isMask ? QHeaderView::ResizeToContents : QHeaderView::Stretch);
        header->setSectionHidden(section, steps_ == Steps::Hidden && section > RowTable::FirstMaskSection);
    }

    waterfall_->setBars(plots::contributionBars(explained->table.names(), explanation->values,
                                                explanation->contributions, explained->model.target(),
                                                explanation->explainedClass));
    const QString outcome = words.outcome(explanation->predicted, explained->actual[row_]);
    waterfall_->setTitle(edits_.empty() ? words.row(row_) : tr("%1, edited").arg(words.row(row_)));
    waterfall_->setCaption(tr("%1. %2").arg(outcome, translated(waterfall_->bars().caption)));
    undo_->setVisible(!edits_.empty());
    change_->setVisible(edits_.empty() && explained->classes() > 0);
}

} // namespace tabscope::ui
