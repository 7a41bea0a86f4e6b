#include "ui/controls/segmented_control.h"

#include "ui/common/text.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>

namespace tabscope::ui {

SegmentedControl::SegmentedControl(const QStringList& choices, const QString& accessibleName)
    : buttons_(new QButtonGroup(this)) {
    setLook(this, "segments");
    setAccessibleName(accessibleName);
    makeRow(this, 0)->setContentsMargins(2, 2, 2, 2);
    setChoices(choices);
    connect(buttons_, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked) {
            emit chosen(index);
        }
    });
}

void SegmentedControl::setChoices(const QStringList& choices) {
    if (std::exchange(choices_, choices) == choices) {
        return;
    }
    qDeleteAll(buttons_->buttons());
    for (const QString& choice : choices) {
        QPushButton* button = makeButton(withoutMnemonics(choice));
        setLook(button, "segment");
        button->setCheckable(true);
        buttons_->addButton(button, layout()->count());
        layout()->addWidget(button);
    }
    setCurrent(0);
}

int SegmentedControl::current() const {
    return buttons_->checkedId();
}

void SegmentedControl::setCurrent(int index) {
    const QSignalBlocker quiet(this);
    if (QAbstractButton* button = buttons_->button(index)) {
        button->setChecked(true);
    }
}

} // namespace tabscope::ui
