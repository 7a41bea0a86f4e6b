#include "ui/pages/predict/query_bar.h"

#include "engine/workflows/predict/row_query.h"
#include "engine/workflows/predict/scored_table.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/pages/predict/predictions_model.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace tabscope::ui {
namespace {

enum KindOfRows { EveryRow, RowsWithWarnings, FirstClassOfRows };

} // namespace

QueryBar::QueryBar(PredictionsModel& cells)
    : cells_(cells),
      text_(new QLineEdit),
      column_(makeComboBox(tr("Column to search"))),
      kind_(makeComboBox(tr("Rows to show"))),
      order_(makeComboBox(tr("Sort rows by"))),
      reverse_(makeIconButton("reverse", tr("Reverse the order"))) {
    text_->setAccessibleName(tr("Find rows"));
    text_->setClearButtonEnabled(true);
    reverse_->setCheckable(true);
    QHBoxLayout* row = makeRow(this, spacing::small);
    row->addWidget(text_, 5);
    for (QComboBox* box : {column_, kind_, order_}) {
        row->addWidget(box, 4);
        connect(box, &QComboBox::activated, this, &QueryBar::changed);
    }
    row->addWidget(reverse_);
    connect(text_, &QLineEdit::textChanged, this, &QueryBar::changed);
    connect(reverse_, &QToolButton::clicked, this, &QueryBar::changed);
    connect(this, &QueryBar::changed, this, &QueryBar::showState);
}

void QueryBar::offer(const ScoredTable& scored) {
    const std::array boxes{column_, kind_, order_};
    const std::array before{column_->currentText(), kind_->currentText(), order_->currentText()};
    std::ranges::for_each(boxes, &QComboBox::clear);
    column_->addItem(tr("In any column"), -1);
    order_->addItem(tr("In the file's order"), -1);
    for (int section = 0; section < cells_.columnCount({}); ++section) {
        if (cells_.columnAt(section) != nullptr) {
            column_->addItem(tr("In %1").arg(cells_.nameAt(section)), section);
            order_->addItem(tr("Sort by %1").arg(cells_.nameAt(section)), section);
        }
    }
    kind_->addItems({tr("All rows"), tr("With a warning")});
    for (const std::string& label : scored.classes) {
        kind_->addItem(tr("Predicted %1").arg(toQString(label)), toQString(label));
    }
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        boxes[box]->setCurrentIndex(std::max(0, boxes[box]->findText(before[box])));
    }
    showState();
}

void QueryBar::clear() {
    const QSignalBlocker quiet(this);
    text_->clear();
    reverse_->setChecked(false);
    for (QComboBox* box : {column_, kind_, order_}) {
        box->setCurrentIndex(0);
    }
}

void QueryBar::sortBy(int section) {
    if (section != sectionIn(order_)) {
        order_->setCurrentIndex(std::max(0, order_->findData(section)));
        reverse_->setChecked(false);
    } else {
        order_->setCurrentIndex(reverse_->isChecked() ? 0 : order_->currentIndex());
        reverse_->toggle();
    }
    emit changed();
}

RowQuery QueryBar::query() const {
    RowQuery query{.text = text_->text().toStdString(), .onlyWarnings = kind_->currentIndex() == RowsWithWarnings};
    if (const int section = sectionIn(column_); section >= 0) {
        query.column = *cells_.columnAt(section);
    }
    if (kind_->currentIndex() >= FirstClassOfRows) {
        query.prediction = kind_->currentData().toString().toStdString();
    }
    if (const int section = sectionIn(order_); section >= 0) {
        query.sortedBy = *cells_.columnAt(section);
        query.descending = startsDescending(section) != reverse_->isChecked();
    }
    return query;
}

int QueryBar::sectionIn(const QComboBox* box) {
    return box->currentIndex() > 0 ? box->currentData().toInt() : -1;
}

/// Of a probability or an amount, the highest are the ones that people look for.
bool QueryBar::startsDescending(int section) const {
    return cells_.columnAt(section)->isNumeric();
}

void QueryBar::showState() {
    const RowQuery wanted = query();
    text_->setPlaceholderText(wanted.column && wanted.column->isNumeric() ? tr("Compare, as in > 0.5")
                                                                          : tr("Find rows"));
    reverse_->setEnabled(wanted.sortedBy.has_value());
    cells_.markSorted(sectionIn(order_), wanted.descending);
}

} // namespace tabscope::ui
