#include "ui/pages/evaluate/decide/stakes_form.h"

#include "ui/common/theme.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>
#include <QSpinBox>

#include <limits>

namespace tabscope::ui {

namespace {

/// Two fields, which can be edited while `box` is ticked.
void addOptionalFields(QVBoxLayout& column, QCheckBox* box, QWidget* left, QWidget* right) {
    auto* fields = new QWidget;
    QHBoxLayout* row = makeRow(fields, spacing::small);
    for (QWidget* field : {left, right}) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(field, 1);
    }
    fields->setEnabled(false);
    QObject::connect(box, &QCheckBox::toggled, fields, &QWidget::setEnabled);
    column.addWidget(box);
    column.addWidget(fields);
}

} // namespace

StakesForm::StakesForm()
    : hasCosts_(new QCheckBox(tr("Mistakes have costs"))),
      falseAlarm_(makeDecimalBox(0, ErrorCosts::largest)),
      miss_(makeDecimalBox(0, ErrorCosts::largest)),
      hasCapacity_(new QCheckBox(tr("Only so many rows can be handled"))),
      rows_(makeSpinBox(1, std::numeric_limits<int>::max())),
      outOf_(makeSpinBox(1, std::numeric_limits<int>::max())) {
    QPushButton* apply = makeButton(tr("Set the threshold"), ButtonStyle::Primary);
    QVBoxLayout* column = makeColumn(this, spacing::tiny);
    addOptionalFields(*column, hasCosts_,
                      makeField(tr("A false alarm costs"), falseAlarm_, tr("Acting on a row that did not need it.")),
                      makeField(tr("A miss costs"), miss_, tr("Not acting on a row that needed it.")));
    addOptionalFields(*column, hasCapacity_, makeField(tr("At most"), rows_), makeField(tr("Out of every"), outOf_));
    column->addSpacing(spacing::tiny);
    column->addWidget(apply, 0, Qt::AlignLeft);
    setStakes({});
    connect(apply, &QPushButton::clicked, this, [this] { emit chosen(stakes()); });
}

void StakesForm::setStakes(const Stakes& stakes) {
    const ErrorCosts costs = stakes.costs.value_or(ErrorCosts());
    const Capacity capacity = stakes.capacity.value_or(Capacity{.rows = 100, .outOf = 1000});
    hasCosts_->setChecked(stakes.costs.has_value());
    falseAlarm_->setValue(costs.falsePositive);
    miss_->setValue(costs.falseNegative);
    hasCapacity_->setChecked(stakes.capacity.has_value());
    rows_->setValue(capacity.rows);
    outOf_->setValue(capacity.outOf);
}

Stakes StakesForm::stakes() const {
    Stakes entered;
    if (hasCosts_->isChecked()) {
        entered.costs = {falseAlarm_->value(), miss_->value()};
    }
    if (hasCapacity_->isChecked()) {
        entered.capacity = {rows_->value(), outOf_->value()};
    }
    return entered;
}

} // namespace tabscope::ui
