#include "ui/controls/elided_label.h"

#include "ui/common/text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace tabscope::ui {

ElidedLabel::ElidedLabel(const QString& text, TextStyle style) {
    styleLabel(this, style);
    setText(text);
}

QSize ElidedLabel::sizeHint() const {
    // QLabel rounds the width down, which would be enough to elide the text.
    return QLabel::sizeHint() + QSize(2, 0);
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && fontMetrics().horizontalAdvance(text()) > width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
}

} // namespace tabscope::ui
