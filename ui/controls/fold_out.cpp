#include "ui/controls/fold_out.h"

#include "ui/common/icons.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tabscope::ui {

FoldOut::FoldOut(const QString& title, QWidget* content) : heading_(makeButton({}, ButtonStyle::Normal, "right")) {
    setTitle(title);
    heading_->setAccessibleName(title);
    setLook(heading_, "fold");
    heading_->setCheckable(true);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* column = makeColumn(this, spacing::tiny);
    column->addWidget(heading_);
    column->addWidget(content);
    content->hide();
    connect(heading_, &QPushButton::toggled, this, [this, content](bool open) {
        heading_->setIcon(icon(open ? "down" : "right"));
        content->setVisible(open);
    });
}

void FoldOut::setTitle(const QString& title) {
    heading_->setText(withoutMnemonics(title));
}

void FoldOut::rememberAs(const QString& key) {
    remember(heading_, key);
}

void FoldOut::setOpen(bool open) {
    heading_->setChecked(open);
}

} // namespace tabscope::ui
