#include "ui/controls/checks/check_row.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/controls/controls.h"
#include "ui/controls/icon_label.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tabscope::ui {

namespace {

QIcon iconFor(CheckLine::Kind kind) {
    switch (kind) {
    case CheckLine::Kind::Question:
    case CheckLine::Kind::Warning:
        return icon("warning", &Colours::warning);
    case CheckLine::Kind::Corrected:
        return icon("tick", &Colours::good);
    case CheckLine::Kind::TurnedOff:
        return icon("minus");
    case CheckLine::Kind::Note:
        break;
    }
    return icon("info");
}

} // namespace

CheckRow::CheckRow()
    : icon_(new IconLabel(spacing::large)), seen_(makeParagraph({}, TextStyle::Body)), done_(makeParagraph()) {
    setLook(this, "footer");
    QVBoxLayout* text = makeColumn(nullptr, 0);
    for (QLabel* label : {seen_, done_}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        // A long word in a user's name must not push the buttons out of view.
        label->setMinimumWidth(1);
        text->addWidget(label);
    }
    QHBoxLayout* row = makeRow(this, spacing::small);
    row->setContentsMargins(0, spacing::tiny, 0, spacing::tiny);
    row->addWidget(icon_);
    row->addLayout(text, 1);
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index] = makeButton({});
        row->addWidget(buttons_[index]);
        // The offer is copied, because acting on it may replace this row's line.
        connect(buttons_[index], &QPushButton::clicked, this, [this, index] { Offer(offers_[index]).act(); });
    }
}

void CheckRow::setLine(const CheckLine& line) {
    const bool isQuestion = line.kind == CheckLine::Kind::Question;
    icon_->setIcon(iconFor(line.kind));
    seen_->setText(line.seen);
    styleLabel(seen_, line.kind == CheckLine::Kind::TurnedOff ? TextStyle::Muted : TextStyle::Body);
    done_->setText(line.done);
    styleLabel(done_, isQuestion ? TextStyle::Strong : TextStyle::Muted);
    done_->setVisible(!line.done.isEmpty());
    offers_ = line.offers;
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        QPushButton* button = buttons_[index];
        button->setVisible(index < offers_.size());
        if (index < offers_.size()) {
            button->setText(withoutMnemonics(offers_[index].text));
            button->setAccessibleDescription(line.seen + ' ' + line.done);
            setLook(button, isQuestion ? "normal" : "quiet");
        }
    }
}

} // namespace tabscope::ui
