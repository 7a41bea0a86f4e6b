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
      sort_(makeButton(tr("Sort"), ButtonStyle::Normal, "reverse")),
      sortPopup_(new QFrame(this, Qt::Popup)),
      key_(makeComboBox(tr("Sort rows by"))),
      column_(makeComboBox(tr("Column to sort by"))),
      reverse_(makeIconButton("reverse", tr("Reverse the order"))) {
    filter_->setAccessibleName(tr("Filter"));
    filter_->setCheckable(true);
    key_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    reverse_->setCheckable(true);
    column_->setMinimumContentsLength(16);
    setLook(sortPopup_, "card");
    sortPopup_->setAttribute(Qt::WA_NoMouseReplay);
    sortPopup_->setAccessibleName(tr("Order of the rows"));
    QHBoxLayout* order = makeRow(sortPopup_, spacing::small);
    order->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, spacing::medium);
    order->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* control : std::initializer_list<QWidget*>{key_, column_, reverse_}) {
        order->addWidget(control);
    }
    QHBoxLayout* row = makeRow(this, spacing::small);
    for (QWidget* control : std::initializer_list<QWidget*>{filter_, clear_, sort_}) {
        row->addWidget(control);
    }

    connect(filter_, &QPushButton::clicked, this, [this] { showBelow(*popup_); });
    connect(sort_, &QPushButton::clicked, this, [this] { showBelow(*sortPopup_); });
    connect(clear_, &QToolButton::clicked, this, [this] { setFilter({}); });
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

void RowControls::setFilter(const RowFilter& filter) {
    popup_->setFilter(filter);
}

void RowControls::chooseSegment(int segment) {
    setFilter({.segment = segment});
}

void RowControls::setSortable(bool sortable) {
    sort_->setVisible(sortable);
}

RowFilter RowControls::filter() const {
    return popup_->filter();
}

RowSort RowControls::sort() const {
    return {.key = static_cast<SortKey>(key_->currentData().toInt()),
            .column = column_->currentIndex(),
            .reversed = reverse_->isChecked()};
}

void RowControls::showBelow(QWidget& popup) {
    showState();
    placePopup(popup);
    popup.show();
}

/// It ends where the bar does, and so stays within the window.
void RowControls::placePopup(QWidget& popup) {
    popup.adjustSize();
    popup.move(mapToGlobal(QPoint(width() - popup.width(), height() + spacing::tiny)));
}

void RowControls::showState() {
    const int conditions = popup_->conditionCount();
    filter_->setText(conditions > 0 ? tr("Filter (%1)").arg(conditions) : tr("Filter"));
    filter_->setChecked(conditions > 0);
    clear_->setVisible(conditions > 0);
    column_->setVisible(sort().key == SortKey::Attention || sort().key == SortKey::Value);
    placePopup(*sortPopup_);
}

} // namespace tabscope::ui
