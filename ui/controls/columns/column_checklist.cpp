#include "ui/controls/columns/column_checklist.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace tabscope::ui {

ColumnChecklist::ColumnChecklist(const QString& caption) : list_(new QListWidget) {
    list_->ensurePolished(); // Lines that are added before the list is shown would lack the theme's padding.
    list_->setAccessibleName(caption);
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QHBoxLayout* header = makeRow(nullptr, 0);
    header->addWidget(makeLabel(caption, TextStyle::Caption), 1);
    for (const bool ticks : {true, false}) {
        QPushButton* button = makeButton(ticks ? tr("All") : tr("None"), ButtonStyle::Quiet);
        button->setAutoDefault(false);
        header->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, ticks] { tickAll(ticks); });
    }
    QVBoxLayout* column = makeColumn(this, spacing::tiny);
    column->addLayout(header);
    column->addWidget(list_, 1);
    connect(list_, &QListWidget::itemChanged, this, &ColumnChecklist::changed);
}

void ColumnChecklist::setColumns(const std::vector<std::string>& names) {
    const std::vector<std::string> before = ticked();
    list_->clear();
    for (const std::string& name : names) {
        auto* item = new QListWidgetItem(toQString(name));
        item->setToolTip(plainToolTip(item->text()));
        item->setCheckState(std::ranges::count(before, name) > 0 ? Qt::Checked : Qt::Unchecked);
        list_->addItem(item);
    }
}

void ColumnChecklist::tickAll(bool ticked) {
    QSignalBlocker quiet(list_);
    for (int line = 0; line < list_->count(); ++line) {
        list_->item(line)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    }
    quiet.unblock();
    emit changed();
}

std::vector<std::string> ColumnChecklist::ticked() const {
    std::vector<std::string> names;
    for (int line = 0; line < list_->count(); ++line) {
        if (list_->item(line)->checkState() == Qt::Checked) {
            names.push_back(list_->item(line)->text().toStdString());
        }
    }
    return names;
}

} // namespace tabscope::ui
