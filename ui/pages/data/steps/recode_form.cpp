#include "ui/pages/data/steps/recode_form.h"

#include "engine/preparation/common_values.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/tables/column_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace tabscope::ui {

RecodeForm::RecodeForm(const RecodeStep& recode, const Table& table)
    : kind_(recode.kind),
      table_(table),
      column_(makeColumnChoice(tr("Column"), table, recode.column)),
      values_(new QListWidget),
      typed_(new QLineEdit(toQString(recode.into), this)) {
    setLook(values_, "field");
    values_->setSpacing(spacing::tiny / 2);
    values_->setFixedHeight(11 * fontMetrics().lineSpacing());
    QVBoxLayout* choices = makeColumn(nullptr, spacing::small);
    choices->addWidget(makeField(tr("Column"), column_));
    if (isOrdering()) {
        values_->setDragDropMode(QAbstractItemView::InternalMove);
        choices->addWidget(makeMoveButtons());
        typed_->hide();
    } else {
        choices->addWidget(makeField(kind_ == RecodeStep::Kind::Merge ? tr("New name") : tr("Another code"), typed_));
    }
    choices->addStretch();
    QHBoxLayout* row = makeRow(this, spacing::large);
    row->addLayout(choices, 1);
    row->addWidget(makeField(isOrdering() ? tr("Levels, from the lowest to the highest") : tr("Values"), values_), 1);
    setFocusProxy(column_);
    listValues(recode.values);

    connect(column_, &QComboBox::activated, this, [this] { listValues({}); });
    connect(values_, &QListWidget::itemChanged, this, &StepForm::changed);
    connect(values_->model(), &QAbstractItemModel::rowsMoved, this, &StepForm::changed);
    connect(typed_, &QLineEdit::textChanged, this, &StepForm::changed);
}

std::optional<PreparationStep> RecodeForm::step() const {
    RecodeStep recode{kind_, chosenColumn(*column_)};
    for (int row = 0; row < values_->count(); ++row) {
        if (const QListWidgetItem& item = *values_->item(row); isOrdering() || item.checkState() == Qt::Checked) {
            recode.values.push_back(item.data(Qt::UserRole).toString().toStdString());
        }
    }
    const std::string typed = typed_->text().trimmed().toStdString();
    if (kind_ == RecodeStep::Kind::Merge) {
        recode.into = typed;
    } else if (!typed.empty()) {
        recode.values.push_back(typed);
    }
    if (recode.values.empty() || (kind_ == RecodeStep::Kind::Merge && typed.empty())) {
        return std::nullopt;
    }
    return recode;
}

QString RecodeForm::prompt() const {
    if (isOrdering()) {
        return tr("Choose a column that has levels.");
    }
    return kind_ == RecodeStep::Kind::Merge
               ? tr("Tick one value to rename it, or several to merge them, and give the new name.")
               : tr("Tick the values that stand for “missing”, such as -99.");
}

QWidget* RecodeForm::makeMoveButtons() {
    auto* buttons = new QWidget;
    QHBoxLayout* row = makeRow(buttons, spacing::small);
    row->addStretch();
    for (const int by : {-1, 1}) {
        QPushButton* button = makeButton(by < 0 ? tr("Move up") : tr("Move down"));
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, by] { moveValue(by); });
    }
    return buttons;
}

void RecodeForm::listValues(const std::vector<std::string>& chosen) {
    const auto add = [this](const CommonValue& value, bool isChosen) {
        const QString text = ColumnText::cell(value.text);
        auto* item =
            new QListWidgetItem(value.rows > 0 ? QString("%1  ·  %2").arg(text, formatRows(value.rows)) : text);
        item->setData(Qt::UserRole, toQString(value.text));
        if (!isOrdering()) {
            item->setCheckState(isChosen ? Qt::Checked : Qt::Unchecked);
        }
        values_->addItem(item);
    };
    values_->clear();
    const std::vector<CommonValue> common = commonValues(table_.column(chosenColumn(*column_)));
    for (const std::string& text : chosen) {
        const auto counted = std::ranges::find(common, text, &CommonValue::text);
        add(counted != common.end() ? *counted : CommonValue{text}, true);
    }
    for (const CommonValue& value : common) {
        if (std::ranges::count(chosen, value.text) == 0) {
            add(value, false);
        }
    }
    values_->setCurrentRow(0);
    emit changed();
}

void RecodeForm::moveValue(int by) {
    const int from = values_->currentRow();
    if (from >= 0 && from + by >= 0 && from + by < values_->count()) {
        values_->insertItem(from + by, values_->takeItem(from));
        values_->setCurrentRow(from + by);
        emit changed();
    }
}

} // namespace tabscope::ui
