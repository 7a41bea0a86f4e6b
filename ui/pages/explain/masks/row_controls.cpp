#include "ui/pages/explain/masks/row_controls.h"

#include "engine/workflows/explain/explore.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/pages/explain/masks/filter_popup.h"
#include "ui/pages/explain/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace tabscope::ui {

RowControls::RowControls()
    : popup_(new FilterPopup(this)),
      filter_(makeButton({}, ButtonStyle::Normal, "filter")),
      clear_(makeIconButton("close", tr("Clear the filter"))),
      key_(makeComboBox(tr("Sort rows by"))),
      column_(makeComboBox(tr("Column to sort by"))),
      reverse_(makeIconButton("reverse", tr("Reverse the order"))) {
    filter_->setAccessibleName(tr("Filter"));
    filter_->setCheckable(true);
    key_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    reverse_->setCheckable(true);
    QHBoxLayout* row = makeRow(this, spacing::small);
    for (QWidget* control : std::initializer_list<QWidget*>{filter_, clear_, key_, column_, reverse_}) {
        row->addWidget(control);
    }
    connect(filter_, &QPushButton::clicked, this, [this] {
        showState();
        // It ends where the bar does, and so stays within the window.
        popup_->adjustSize();
        popup_->move(mapToGlobal(QPoint(width() - popup_->width(), height() + spacing::tiny)));
        popup_->show();
    });
    connect(clear_, &QToolButton::clicked, popup_, &FilterPopup::clear);
    connect(this, &RowControls::changed, this, &RowControls::showState);
    connect(popup_, &FilterPopup::changed, this, &RowControls::changed);
    connect(key_, &QComboBox::currentIndexChanged, this, &RowControls::changed);
    connect(column_, &QComboBox::currentIndexChanged, this, &RowControls::changed);
    connect(reverse_, &QToolButton::toggled, this, &RowControls::changed);
}

void RowControls::reset(const Exploration& first) {
    const std::shared_ptr<const ExplainData>& explained = first.request.data;
    const QSignalBlocker quiet(this);
    const bool classes = explained->classes() > 0;
    const bool labelled = !explained->labelledRows().empty();
    const bool attends = explained->subject.hasAttention();
    popup_->offerSegments(*first.summary);
    popup_->reset(explained, first.request.filter);
    key_->clear();
    const auto offer = [this](SortKey key, const QString& text, bool applies = true) {
        if (applies) {
            key_->addItem(text, static_cast<int>(key));
        }
    };
    offer(SortKey::Similarity, attends ? tr("Sort by similar masks") : tr("Sort by similar effects"));
    offer(SortKey::Position, tr("Sort by row number"));
    offer(SortKey::Actual, classes ? tr("Sort by actual class") : tr("Sort by actual value"), labelled);
    offer(SortKey::Predicted, classes ? tr("Sort by predicted class") : tr("Sort by prediction"));
    offer(SortKey::Output, tr("Sort by probability"), classes);
    offer(SortKey::Error, tr("Sort by error"), labelled);
    offer(SortKey::Attention, attends ? tr("Sort by attention on") : tr("Sort by the effect of"));
    offer(SortKey::Value, tr("Sort by the value of"));
    column_->clear();
    column_->addItems(Wording(*explained).columns());
    reverse_->setChecked(false);
    showState();
}

void RowControls::chooseSegment(int segment) {
    popup_->chooseSegment(segment);
}

RowFilter RowControls::filter() const {
    return popup_->filter();
}

RowSort RowControls::sort() const {
    return {.key = static_cast<SortKey>(key_->currentData().toInt()),
            .column = column_->currentIndex(),
            .reversed = reverse_->isChecked()};
}

void RowControls::showState() {
    const int conditions = popup_->conditionCount();
    filter_->setText(conditions > 0 ? tr("Filter (%1)").arg(conditions) : tr("Filter"));
    filter_->setChecked(conditions > 0);
    clear_->setVisible(conditions > 0);
    column_->setVisible(sort().key == SortKey::Attention || sort().key == SortKey::Value);
}

} // namespace tabscope::ui
