#include "ui/controls/state_view.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/controls/controls.h"
#include "ui/controls/icon_label.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace tabscope::ui {

StateView::StateView()
    : icon_(new IconLabel(40)),
      title_(makeParagraph({}, TextStyle::Heading)),
      text_(makeParagraph()),
      progress_(makeProgressBar()),
      button_(makeButton({})) {
    auto* notice = new QWidget;
    notice->setMaximumWidth(440);
    QVBoxLayout* column = makeColumn(notice, spacing::small);
    column->addStretch(4);
    column->addWidget(icon_, 0, Qt::AlignHCenter);
    for (QLabel* label : {title_, text_}) {
        label->setAlignment(Qt::AlignHCenter);
        column->addWidget(label);
    }
    column->addWidget(progress_);
    column->addSpacing(spacing::small);
    column->addWidget(button_, 0, Qt::AlignHCenter);
    column->addStretch(5);

    auto* centred = new QWidget;
    QHBoxLayout* row = makeRow(centred, 0);
    row->addStretch();
    row->addWidget(notice, 100);
    row->addStretch();
    addWidget(centred);
    showNotice({}, {}, {}, {});
    connect(button_, &QPushButton::clicked, this, [this] { Offer(offer_).act(); });
}

void StateView::setContent(QWidget* content) {
    addWidget(content);
    showContent();
}

void StateView::showContent() {
    setCurrentIndex(count() - 1);
}

void StateView::showEmpty(const QString& iconName, const QString& title, const QString& text, const Offer& offer) {
    showNotice(icon(iconName, &Colours::accent), title, text, offer);
    setLook(button_, "primary");
}

void StateView::showBusy(const QString& title, const std::function<void()>& cancel) {
    showNotice({}, title, {}, {cancel ? tr("Cancel") : QString(), cancel});
    progress_->setValue(0);
    progress_->show();
}

void StateView::showError(const QString& title, const QString& text, const Offer& offer) {
    showNotice(icon("error", &Colours::bad), title, text, offer);
}

void StateView::setProgress(const QString& stage, double fraction) {
    if (!progress_->isHidden()) {
        text_->setText(stage);
        progress_->setValue(qRound(fraction * progress_->maximum()));
    }
}

void StateView::showNotice(const QIcon& icon, const QString& title, const QString& text, const Offer& offer) {
    icon_->setIcon(icon);
    icon_->setVisible(!icon.isNull());
    title_->setText(title);
    text_->setText(text);
    progress_->hide();
    offer_ = offer;
    setLook(button_, "normal");
    constexpr int widestText = 360;
    button_->setText(withoutMnemonics(fontMetrics().elidedText(offer.text, Qt::ElideMiddle, widestText)));
    button_->setVisible(!offer.text.isEmpty());
    setCurrentIndex(0);
}

} // namespace tabscope::ui
