#include "ui/controls/card.h"

#include "ui/common/theme.h"
#include "ui/controls/elided_label.h"
#include "ui/controls/help_button.h"

#include <QBoxLayout>

namespace tabscope::ui {

Card::Card(const QString& title, const QString& caption)
    : title_(new ElidedLabel({}, TextStyle::Heading)),
      help_(new HelpButton),
      caption_(makeParagraph({}, TextStyle::Caption)),
      header_(makeRow(nullptr, spacing::small)),
      body_(makeColumn(this, spacing::small)) {
    setLook(this, "card");
    body_->setContentsMargins(spacing::large, spacing::medium, spacing::large, spacing::medium);
    QHBoxLayout* heading = makeRow(nullptr, spacing::tiny / 2);
    heading->addWidget(title_);
    heading->addWidget(help_);
    heading->addStretch();
    header_->addLayout(heading, 1);
    QVBoxLayout* top = makeColumn(nullptr, spacing::tiny / 2);
    top->addLayout(header_);
    top->addWidget(caption_);
    body_->addLayout(top);
    title_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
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

void Card::explain(const QList<Term>& terms) {
    QList<Definition> definitions;
    std::ranges::transform(terms, std::back_inserter(definitions), define);
    help_->setDefinitions(definitions);
}

void Card::makeCompact() {
    body_->setContentsMargins(spacing::medium, spacing::small, spacing::medium, spacing::small);
    body_->setSpacing(spacing::tiny);
}

void Card::addHeaderWidget(QWidget* widget) {
    header_->insertWidget(1, widget);
}

} // namespace tabscope::ui
