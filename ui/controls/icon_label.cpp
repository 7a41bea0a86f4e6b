#include "ui/controls/icon_label.h"

#include <QPainter>

namespace tabscope::ui {

IconLabel::IconLabel(int side, const QIcon& icon) : icon_(icon) {
    setFixedSize(side, side);
}

void IconLabel::setIcon(const QIcon& icon) {
    icon_ = icon;
    update();
}

void IconLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    icon_.paint(&painter, rect());
}

} // namespace tabscope::ui
