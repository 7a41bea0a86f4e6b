#include "ui/pages/data/steps/filter_line_row.h"

#include "engine/preparation/common_values.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/tables/column_text.h"
#include "ui/pages/data/steps/step_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace tabscope::ui {

FilterLineRow::FilterLineRow(const FilterLine& line, Table table)
    : table_(std::move(table)),
      column_(makeColumnChoice(tr("Column"), table_, line.column)),
      test_(makeComboBox(tr("Comparison"))),
      value_(makeComboBox(tr("Value"))) {
    value_->setEditable(true);
    value_->setInsertPolicy(QComboBox::NoInsert);
    value_->setCompleter(nullptr);
    QToolButton* remove = makeIconButton("close", tr("Remove this condition"));
    QHBoxLayout* row = makeRow(this, spacing::small);
    row->addWidget(column_, 3);
    row->addWidget(test_, 2);
    row->addWidget(value_, 3);
    row->addWidget(remove);
    setFocusProxy(column_);

    followColumn();
    if (!line.column.empty()) {
        test_->setCurrentIndex(std::max(0, test_->findData(static_cast<int>(line.test))));
    }
    value_->setEditText(toQString(line.value));
    value_->setEnabled(this->line().needsValue());

    connect(column_, &QComboBox::activated, this, &FilterLineRow::followColumn);
    connect(column_, &QComboBox::activated, this, &FilterLineRow::changed);
    connect(test_, &QComboBox::activated, this, &FilterLineRow::changed);
    connect(value_, &QComboBox::editTextChanged, this, &FilterLineRow::changed);
    connect(this, &FilterLineRow::changed, this, [this] { value_->setEnabled(this->line().needsValue()); });
    connect(remove, &QToolButton::clicked, this, &FilterLineRow::removalWanted);
}

FilterLine FilterLineRow::line() const {
    return {chosenColumn(*column_), static_cast<FilterLine::Test>(test_->currentData().toInt()),
            value_->currentText().trimmed().toStdString()};
}

QString FilterLineRow::nameOf(FilterLine::Test test, ColumnType type) {
    const bool isDate = type == ColumnType::Date;
    const std::array names{tr("is"),
                           tr("is not"),
                           isDate ? tr("is on or after") : tr("is at least"),
                           isDate ? tr("is on or before") : tr("is at most"),
                           isDate ? tr("is after") : tr("is above"),
                           isDate ? tr("is before") : tr("is below"),
                           tr("contains"),
                           tr("is not missing"),
                           tr("is missing")};
    return names.at(static_cast<std::size_t>(test));
}

void FilterLineRow::followColumn() {
    const Column& column = table_.column(chosenColumn(*column_));
    test_->clear();
    for (const FilterLine::Test test : testsFor(column.type())) {
        test_->addItem(nameOf(test, column.type()), static_cast<int>(test));
    }
    value_->clear();
    if (!column.isNumeric()) {
        for (const CommonValue& value : commonValues(column)) {
            value_->addItem(toQString(value.text));
        }
    }
    value_->setCurrentIndex(-1);
    value_->lineEdit()->setPlaceholderText(ColumnText::extent(column));
}

} // namespace tabscope::ui
