#include "ui/pages/train/objective/column_picker.h"

#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/elided_label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

#include <algorithm>

namespace tabscope::ui {

ColumnPicker::ColumnPicker(const QString& caption, const QString& help, QStringList choices)
    : choices_(std::move(choices)), add_(makeComboBox({})), list_(makeColumn(nullptr, spacing::tiny)) {
    QVBoxLayout* column = makeColumn(this, spacing::tiny);
    column->addWidget(makeField(caption, add_, help));
    column->addLayout(list_);
    connect(add_, &QComboBox::activated, this, [this](int index) {
        if (index > 0) {
            emit picked(add_->itemText(index), 0);
        }
    });
}

void ColumnPicker::showColumns(const std::vector<Entry>& entries, const QStringList& offered) {
    add_->clear();
    add_->addItem(tr("Add a column…"));
    add_->addItems(offered);
    if (!std::ranges::equal(entries, lines_, {}, &Entry::column, &Line::column)) {
        rebuild(entries);
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        lines_[index].choice->setCurrentIndex(entries[index].choice);
    }
}

void ColumnPicker::rebuild(const std::vector<Entry>& entries) {
    // A line's own button may be the cause of this call.
    for (const Line& line : lines_) {
        line.widget->hide();
        line.widget->deleteLater();
    }
    lines_.clear();
    QWidget* previous = add_;
    for (const Entry& entry : entries) {
        const QString name = entry.column;
        const Line& line = lines_.emplace_back(Line{name, new QWidget, makeComboBox(tr("Direction of %1").arg(name))});
        QToolButton* remove = makeIconButton("close", tr("Remove %1").arg(name));
        QHBoxLayout* row = makeRow(line.widget, spacing::tiny);
        row->addWidget(new ElidedLabel(name), 1);
        row->addWidget(line.choice, 1);
        row->addWidget(remove);
        list_->addWidget(line.widget);
        line.choice->addItems(choices_);
        line.choice->setVisible(!choices_.isEmpty());
        setTabOrder(previous, line.choice);
        setTabOrder(line.choice, remove);
        previous = remove;
        connect(line.choice, &QComboBox::activated, this, [this, name](int choice) { emit picked(name, choice); });
        connect(remove, &QToolButton::clicked, this, [this, name] {
            add_->setFocus();
            emit removed(name);
        });
    }
}

} // namespace tabscope::ui
