#include "ui/pages/data/steps/step_dialog.h"

#include "ui/common/keyboard_focus.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/banner.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/document/job_runner.h"
#include "ui/pages/data/steps/derive_form.h"
#include "ui/pages/data/steps/filter_form.h"
#include "ui/pages/data/steps/join_form.h"
#include "ui/pages/data/steps/recode_form.h"
#include "ui/pages/data/steps/source_rows_model.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QTimer>

#include <array>
#include <variant>

namespace tabscope::ui {
namespace {

StepForm* makeStepForm(const PreparationStep& step, const StepInputs& inputs) {
    const Table& table = inputs.before->table;
    if (const auto* filter = std::get_if<FilterStep>(&step)) {
        return new FilterForm(*filter, table);
    }
    if (const auto* derive = std::get_if<DeriveStep>(&step)) {
        return new DeriveForm(*derive, table);
    }
    if (const auto* recode = std::get_if<RecodeStep>(&step)) {
        return new RecodeForm(*recode, table);
    }
    return new JoinForm(std::get<JoinStep>(step), table, inputs.secondTable);
}

/// A formula's problem is a result, since its place must reach the form.
using PreviewOrProblem = std::variant<StepPreview, FormulaError>;

PreviewOrProblem tryStep(const StepInputs& inputs, const PreparationStep& step, Job& job) {
    try {
        return previewStep(*inputs.before, step, [&](const SecondTable&) { return inputs.secondTable; }, job);
    } catch (const FormulaError& problem) {
        return problem;
    }
}

} // namespace

StepDialog::StepDialog(QWidget* parent, const PreparationStep& step, StepInputs inputs)
    : QDialog(parent),
      inputs_(std::move(inputs)),
      previewing_(new JobRunner(this)),
      pause_(new QTimer(this)),
      form_(makeStepForm(step, inputs_)),
      status_(new Banner),
      rows_(new SourceRowsModel(this)),
      rowsView_(makeTableView(tr("Preview"))),
      apply_(makeButton(tr("Apply"), ButtonStyle::Primary)) {
    setWindowTitle(titleOf(step));
    setAccessibleName(titleOf(step));
    status_->setDismissible(false);
    rowsView_->setModel(rows_);
    rowsView_->setSelectionMode(QAbstractItemView::NoSelection);
    rowsView_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    rowsView_->verticalHeader()->show();
    rows_->setRows(inputs_.before->table, inputs_.before->sourceRows);
    fitColumns(*rowsView_);
    auto* preview = new Card;
    preview->body()->setContentsMargins(spacing::small, 0, spacing::small, spacing::small);
    preview->body()->addWidget(rowsView_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(apply_, QDialogButtonBox::AcceptRole);

    QVBoxLayout* column = makeColumn(this, spacing::medium);
    column->setContentsMargins(spacing::page, spacing::large, spacing::page, spacing::large);
    column->addWidget(makeLabel(titleOf(step), TextStyle::Heading));
    column->addWidget(form_);
    column->addWidget(status_);
    column->addWidget(preview, 1);
    column->addWidget(buttons);
    resize(840, 620);
    apply_->setDefault(true);
    form_->setFocus();

    pause_->setSingleShot(true);
    pause_->setInterval(200);
    connect(pause_, &QTimer::timeout, this, &StepDialog::startPreview);
    connect(form_, &StepForm::changed, this, [this] {
        previewing_->cancel();
        previewed_.reset();
        apply_->setEnabled(false);
        pause_->start();
    });
    connect(previewing_, &JobRunner::failed, this, [this](const QString& message) { showProblem(message, true); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (previewed_) {
            emit stepChosen(*previewed_);
            accept();
        }
    });
    startPreview();
}

QString StepDialog::titleOf(const PreparationStep& step) {
    if (const auto* recode = std::get_if<RecodeStep>(&step)) {
        return std::array{tr("Merge or rename levels"), tr("Order levels"), tr("Declare codes for missing")}.at(
            static_cast<std::size_t>(recode->kind));
    }
    if (const auto* join = std::get_if<JoinStep>(&step)) {
        return join->kind == JoinStep::Kind::Lookup ? tr("Look up columns in a second table")
                                                    : tr("Summarise a second table by key");
    }
    if (std::holds_alternative<AppendStep>(step)) {
        return tr("Append the rows of a file");
    }
    return std::holds_alternative<FilterStep>(step) ? tr("Filter rows") : tr("Derive a column");
}

bool StepDialog::focusNextPrevChild(bool next) {
    moveFocus(*this, next);
    return true;
}

void StepDialog::startPreview() {
    apply_->setEnabled(false);
    const std::optional<PreparationStep> step = form_->step();
    if (!step) {
        showProblem(form_->prompt(), false);
        return;
    }
    if (status_->isHidden()) {
        status_->showMessage(Tone::Note, tr("Working out the preview…"));
    }
    previewing_->start([inputs = inputs_, step = *step](Job& job) { return tryStep(inputs, step, job); },
                       [this](PreviewOrProblem result) {
                           if (const auto* problem = std::get_if<FormulaError>(&result)) {
                               form_->markProblem(problem->place());
                               showProblem(translated(problem->problem()), true);
                           } else {
                               showPreview(std::get<StepPreview>(std::move(result)));
                           }
                       });
}

void StepDialog::showPreview(StepPreview preview) {
    constexpr std::size_t mostWarnings = 4;
    QStringList lines{translated(preview.outcome)};
    preview.warnings.resize(std::min(preview.warnings.size(), mostWarnings));
    std::ranges::transform(preview.warnings, std::back_inserter(lines), translated);
    status_->showMessage(preview.warnings.empty() ? Tone::Good : Tone::Warning, lines.join('\n'));
    rows_->setRows(preview.table, std::move(preview.sourceRows));
    fitColumns(*rowsView_);
    previewed_ = std::move(preview.step);
    apply_->setEnabled(true);
}

/// The last good preview stays in view, greyed out.
void StepDialog::showProblem(const QString& text, bool isError) {
    status_->showMessage(isError ? Tone::Bad : Tone::Note, text);
    rows_->setRoles(std::vector<ColumnRole>(rows_->columnCount({}), {Role::Ignored}));
}

} // namespace tabscope::ui
