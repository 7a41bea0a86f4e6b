#include "ui/widgets/segments.h"

#include "ui/common/text.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>

namespace tabscope {

Segments::Segments(const QStringList& choices, const QString& accessibleName) : buttons_(new QButtonGroup(this)) {
    setLook(this, "segments");
    setAccessibleName(accessibleName);
    QHBoxLayout* row = makeRow(this, 0);
    row->setContentsMargins(2, 2, 2, 2);
    for (const QString& choice : choices) {
        QPushButton* button = makeButton(withoutMnemonics(choice));
        setLook(button, "segment");
        button->setCheckable(true);
        buttons_->addButton(button, row->count());
        row->addWidget(button);
    }
    setCurrent(0);
    connect(buttons_, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked) {
            emit chosen(index);
        }
    });
}

int Segments::current() const {
    return buttons_->checkedId();
}

void Segments::setCurrent(int index) {
    const QSignalBlocker quiet(this);
    if (QAbstractButton* button = buttons_->button(index)) {
        button->setChecked(true);
    }
}

} // namespace tabscope
