#include "ui/controls/columns/change_form.h"

#include "engine/workflows/decide/counterfactuals.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/columns/column_checklist.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QComboBox>

namespace tabscope::ui {

ChangeForm::ChangeForm()
    : wanted_(makeComboBox(tr("Wanted class"))), columns_(new ColumnChecklist(tr("Columns that may change"))) {
    QVBoxLayout* column = makeColumn(this, spacing::small);
    column->addWidget(makeField(tr("Wanted class"), wanted_));
    column->addWidget(columns_, 1);
    connect(wanted_, &QComboBox::activated, this, &ChangeForm::changed);
    connect(columns_, &ColumnChecklist::changed, this, &ChangeForm::changed);
}

void ChangeForm::setChoices(const std::vector<std::string>& classes, int wantedClass,
                            const std::vector<std::string>& columns) {
    wanted_->clear();
    for (const std::string& label : classes) {
        wanted_->addItem(toQString(label));
    }
    wanted_->setCurrentIndex(wantedClass);
    columns_->setColumns(columns);
}

CounterfactualSettings ChangeForm::settings() const {
    return {.wantedClass = wanted_->currentIndex(), .vary = columns_->ticked()};
}

} // namespace tabscope::ui
