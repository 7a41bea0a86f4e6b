#include "ui/controls/page.h"

#include "ui/common/theme.h"
#include "ui/controls/elided_label.h"

#include <QBoxLayout>

namespace tabscope::ui {

Page::Page(const QString& title)
    : subtitle_(new ElidedLabel({}, TextStyle::Muted)),
      header_(makeRow(nullptr, spacing::small)),
      banner_(new Banner),
      state_(new StateView) {
    setAccessibleName(title);
    QVBoxLayout* column = makeColumn(this, spacing::medium);
    column->setContentsMargins(spacing::page, spacing::large, spacing::page, spacing::large);
    if (!title.isEmpty()) {
        header_->addWidget(makeLabel(title, TextStyle::Title));
        header_->addStrut(2 * spacing::large);
    }
    subtitle_->setContentsMargins(spacing::tiny, spacing::tiny, 0, 0);
    header_->addWidget(subtitle_, 1);
    column->addLayout(header_);
    column->addWidget(banner_);
    column->addWidget(state_, 1);
}

void Page::invalidate() {
    stale_ = !isVisible();
    if (!stale_) {
        refresh();
    }
}

void Page::setSubtitle(const QString& subtitle) {
    subtitle_->setText(subtitle);
}

void Page::addHeaderWidget(QWidget* widget) {
    header_->addWidget(widget);
}

Offer Page::goTo(const QString& text, PageId page) {
    return {text, [this, page] { emit pageRequested(page); }};
}

void Page::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (stale_) {
        invalidate();
    }
}

} // namespace tabscope::ui
