#include "ui/widgets/card.h"

#include "ui/common/theme.h"
#include "ui/widgets/elided_label.h"

#include <QBoxLayout>

namespace tabscope {

Card::Card(const QString& title, const QString& caption)
    : title_(new ElidedLabel({}, TextStyle::Heading)),
      caption_(makeParagraph({}, TextStyle::Caption)),
      header_(makeRow(nullptr, spacing::small)),
      body_(makeColumn(this, spacing::small)) {
    setLook(this, "card");
    body_->setContentsMargins(spacing::large, spacing::medium, spacing::large, spacing::medium);
    header_->addWidget(title_, 1);
    QVBoxLayout* top = makeColumn(nullptr, spacing::tiny / 2);
    top->addLayout(header_);
    top->addWidget(caption_);
    body_->addLayout(top);
    for (QLabel* label : {title_, caption_}) {
        QSizePolicy policy = label->sizePolicy();
        policy.setVerticalPolicy(QSizePolicy::Maximum);
        label->setSizePolicy(policy);
    }
    setTitle(title);
    setCaption(caption);
}

QString Card::title() const {
    return title_->text();
}

void Card::setTitle(const QString& title) {
    title_->setText(title);
    title_->setVisible(!title.isEmpty());
    setAccessibleName(title);
}

void Card::setCaption(const QString& caption) {
    caption_->setText(caption);
    caption_->setVisible(!caption.isEmpty());
    setAccessibleDescription(caption);
}

void Card::addHeaderWidget(QWidget* widget) {
    header_->insertWidget(1, widget);
}

} // namespace tabscope
