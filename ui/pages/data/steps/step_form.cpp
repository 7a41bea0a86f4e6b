#include "ui/pages/data/steps/step_form.h"

#include "ui/common/text.h"
#include "ui/controls/controls.h"
#include "ui/controls/tables/column_text.h"

#include <QComboBox>

#include <algorithm>

namespace tabscope::ui {

QComboBox* makeColumnChoice(const QString& name, const Table& table, const std::string& chosen,
                            std::optional<ColumnType> type, const QString& none) {
    QComboBox* choice = makeComboBox(name);
    if (!none.isEmpty()) {
        choice->addItem(none, QString());
    }
    for (const Column& column : table.columns()) {
        if (!type || column.type() == type || column.name() == chosen) {
            choice->addItem(ColumnText::cell(column.name()), toQString(column.name()));
        }
    }
    choice->setCurrentIndex(std::max(0, choice->findData(toQString(chosen))));
    return choice;
}

std::string chosenColumn(const QComboBox& choice) {
    return choice.currentData().toString().toStdString();
}

} // namespace tabscope::ui
