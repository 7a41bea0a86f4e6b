#include "ui/pages/data/steps/join_form.h"

#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/tables/column_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>

#include <algorithm>
#include <array>

namespace tabscope::ui {

JoinForm::JoinForm(const JoinStep& join, const Table& own, const Table& theirs)
    : join_(join),
      ownKey_(makeColumnChoice({}, own, join.ownKey)),
      theirKey_(makeColumnChoice({}, theirs, join.theirKey)),
      ownDate_(makeColumnChoice({}, own, join.ownDate, ColumnType::Date, tr("No date"))),
      theirDate_(makeColumnChoice({}, theirs, join.theirDate, ColumnType::Date, tr("No date"))),
      outputs_(new QListWidget) {
    setLook(outputs_, "field");
    outputs_->setSpacing(spacing::tiny / 2);
    outputs_->setFixedHeight(10 * fontMetrics().lineSpacing());
    auto* ties = new QGridLayout;
    ties->setSpacing(spacing::small);
    ties->addWidget(makeField(tr("Key in this table"), ownKey_), 0, 0);
    ties->addWidget(makeField(tr("Key in the second table"), theirKey_), 0, 1);
    ties->addWidget(makeField(tr("Date in this table"), ownDate_), 1, 0);
    ties->addWidget(makeField(tr("Date in the second table"), theirDate_), 1, 1);
    ties->addWidget(makeParagraph(tr("With a date on both sides, a row gets only what came before its own date, so the "
                                     "model cannot learn from the future."),
                                  TextStyle::Caption),
                    2, 0, 1, 2);
    ties->setRowStretch(3, 1);
    QHBoxLayout* row = makeRow(this, spacing::large);
    row->addLayout(ties, 3);
    row->addWidget(makeField(tr("Columns to add"), outputs_), 2);
    setFocusProxy(ownKey_);
    listOutputs(theirs);

    for (const QComboBox* choice : {ownKey_, theirKey_, ownDate_, theirDate_}) {
        connect(choice, &QComboBox::activated, this, &StepForm::changed);
    }
    connect(outputs_, &QListWidget::itemChanged, this, &StepForm::changed);
}

std::optional<PreparationStep> JoinForm::step() const {
    JoinStep join = join_;
    join.ownKey = chosenColumn(*ownKey_);
    join.theirKey = chosenColumn(*theirKey_);
    join.theirDate = chosenColumn(*theirDate_);
    join.ownDate = join.theirDate.empty() ? "" : chosenColumn(*ownDate_);
    join.isUndated = join.ownDate.empty();
    join.outputs.clear();
    for (int row = 0; row < outputs_->count(); ++row) {
        if (outputs_->item(row)->checkState() == Qt::Checked) {
            join.outputs.push_back(offered_[row]);
        }
    }
    if (join.outputs.empty()) {
        return std::nullopt;
    }
    return join;
}

QString JoinForm::prompt() const {
    return tr("Tick at least one column to add.");
}

QString JoinForm::nameOf(const JoinStep::Output& output) {
    if (output.take == JoinStep::Take::Count) {
        return tr("Number of rows");
    }
    const std::array patterns{QString("%1"), QString(), tr("Sum of %1"), tr("Mean of %1"), tr("Latest %1")};
    return patterns.at(static_cast<std::size_t>(output.take)).arg(ColumnText::cell(output.column));
}

void JoinForm::listOutputs(const Table& theirs) {
    using Take = JoinStep::Take;
    const bool summarises = join_.kind == JoinStep::Kind::Summary;
    if (summarises) {
        offered_.push_back({Take::Count});
    }
    for (const Column& column : theirs.columns()) {
        if (summarises && column.type() == ColumnType::Number) {
            offered_.insert(offered_.end(), {{Take::Sum, column.name()}, {Take::Mean, column.name()}});
        }
        offered_.push_back({summarises ? Take::Latest : Take::Value, column.name()});
    }
    std::ranges::stable_partition(offered_,
                                  [this](const JoinStep::Output& output) { return output.column != join_.theirKey; });
    for (const JoinStep::Output& output : offered_) {
        auto* item = new QListWidgetItem(nameOf(output), outputs_);
        item->setCheckState(std::ranges::count(join_.outputs, output) > 0 ? Qt::Checked : Qt::Unchecked);
    }
}

} // namespace tabscope::ui
