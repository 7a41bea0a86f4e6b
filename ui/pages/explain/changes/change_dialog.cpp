#include "ui/pages/explain/changes/change_dialog.h"

#include "engine/workflows/decide/counterfactuals.h"
#include "engine/workflows/explain/explain.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/card.h"
#include "ui/controls/columns/change_form.h"
#include "ui/controls/controls.h"
#include "ui/controls/state_view.h"
#include "ui/document/job_runner.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QStandardItemModel>
#include <QTableView>

namespace tabscope::ui {

namespace {

/// The likeliest class other than the predicted one.
int runnerUp(const ExplainData& explained, int row) {
    Eigen::RowVectorXd probabilities = explained.predictions.row(row);
    probabilities[static_cast<int>(explained.predicted(row))] = -1;
    int label = 0;
    probabilities.maxCoeff(&label);
    return label;
}

} // namespace

ChangeDialog::ChangeDialog(QWidget* parent)
    : QDialog(parent),
      job_(new JobRunner(this)),
      headline_(makeParagraph({}, TextStyle::Heading)),
      form_(new ChangeForm),
      state_(new StateView),
      sentence_(makeParagraph({}, TextStyle::Body)),
      edits_(new QStandardItemModel(this)),
      view_(makeTableView(tr("Changes"))) {
    setWindowTitle(tr("What would change the answer?"));
    setAccessibleName(windowTitle());
    resize(860, 520);
    QHBoxLayout* row = makeRow(nullptr, spacing::large);
    row->addWidget(form_, 2);
    row->addWidget(makeAnswer(), 3);
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    QVBoxLayout* column = makeColumn(this, spacing::medium);
    column->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::large);
    column->addWidget(headline_);
    column->addLayout(row, 1);
    column->addWidget(close);

    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, job_, &JobRunner::cancel);
    connect(form_, &ChangeForm::changed, this, &ChangeDialog::search);
    connect(job_, &JobRunner::failed, this,
            [this](const QString& text) { state_->showError(tr("No change can be searched for"), text); });
}

QWidget* ChangeDialog::makeAnswer() {
    edits_->setHorizontalHeaderLabels({tr("Column"), tr("Now"), tr("Changed to")});
    view_->setModel(edits_);
    view_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, spacing::small);
    column->addWidget(sentence_);
    column->addWidget(view_, 1);
    column->addWidget(
        makeParagraph(tr("This is what the model would answer. Making the change need not change the real outcome."),
                      TextStyle::Caption));
    state_->setContent(content);
    auto* card = new Card;
    card->body()->addWidget(state_);
    return card;
}

void ChangeDialog::openFor(std::shared_ptr<const ExplainData> explained, int row, const QString& rowName) {
    explained_ = std::move(explained);
    tableRow_ = explained_->tableRows[row];
    const std::vector<std::string>& classes = explained_->model.target().classes;
    headline_->setText(tr("What would change the answer for %1, which is now “%2”?")
                           .arg(rowName, toQString(classes[static_cast<int>(explained_->predicted(row))])));
    form_->setChoices(classes, runnerUp(*explained_, row),
                      CounterfactualFinder::changeableColumns(explained_->model, explained_->source.table.names(),
                                                              explained_->source.mapping));
    search();
    open();
}

void ChangeDialog::search() {
    CounterfactualSettings settings = form_->settings();
    settings.mapping = explained_->source.mapping;
    settings.undone = explained_->source.undone;
    if (settings.vary.empty()) {
        job_->cancel();
        state_->showEmpty("explain", tr("Tick the columns that may change"),
                          tr("The smallest plausible change of those that gives the wanted class appears here."));
        return;
    }
    state_->showBusy(tr("Searching"), [this] { reject(); });
    job_->start(
        [explained = explained_, row = tableRow_, settings](Job& job) {
            return CounterfactualFinder(explained->model, explained->source.table, settings).find(row, job);
        },
        [this, wanted = settings.wantedClass](const Counterfactual& answer) { draw(answer, wanted); });
}

void ChangeDialog::draw(const Counterfactual& answer, int wantedClass) {
    const QString sentence =
        translated(describeCounterfactual(answer, explained_->model.target().classes[wantedClass]));
    if (answer.edits.empty()) {
        state_->showEmpty("explain", answer.found ? tr("Nothing needs to change") : tr("No change was found"),
                          sentence);
        return;
    }
    sentence_->setText(sentence);
    edits_->setRowCount(0);
    for (const auto& [place, text] : answer.edits) {
        const Column& column = explained_->source.table.column(place);
        edits_->appendRow({new QStandardItem(toQString(column.name())),
                           new QStandardItem(toQString(column.text(tableRow_))), new QStandardItem(toQString(text))});
    }
    state_->showContent();
}

} // namespace tabscope::ui
