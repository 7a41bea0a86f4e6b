#include "ui/controls/banner.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/controls/controls.h"
#include "ui/controls/icon_label.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <array>

namespace tabscope::ui {

Banner::Banner()
    : icon_(new IconLabel(18)),
      text_(makeParagraph({}, TextStyle::Body)),
      offerButton_(makeButton({}, ButtonStyle::Quiet)),
      closeButton_(makeIconButton("close", tr("Dismiss"))) {
    QHBoxLayout* row = makeRow(this, spacing::small);
    row->setContentsMargins(spacing::medium, spacing::tiny, spacing::small, spacing::tiny);
    row->addWidget(icon_);
    row->addWidget(text_, 1);
    row->addWidget(offerButton_);
    row->addWidget(closeButton_);
    text_->setContentsMargins(0, spacing::small, 0, spacing::small);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(closeButton_, &QToolButton::clicked, this, &QWidget::hide);
    connect(offerButton_, &QPushButton::clicked, this, [this] { Offer(offer_).act(); });
    hide();
}

void Banner::showMessage(Tone tone, const QString& text, const Offer& offer) {
    constexpr std::array looks = {"note", "good", "warning", "bad"};
    constexpr std::array icons = {"info", "evaluate", "warning", "error"};
    constexpr std::array iconColours = {&Colours::accent, &Colours::good, &Colours::warning, &Colours::bad};
    const int index = static_cast<int>(tone);
    setLook(this, looks.at(index));
    icon_->setIcon(icon(icons.at(index), iconColours.at(index)));
    text_->setText(text);
    setAccessibleName(text);
    offer_ = offer;
    offerButton_->setText(withoutMnemonics(offer.text));
    offerButton_->setVisible(!offer.text.isEmpty());
    show();
}

QString Banner::text() const {
    return text_->text();
}

void Banner::setDismissible(bool dismissible) {
    closeButton_->setVisible(dismissible);
}

} // namespace tabscope::ui
