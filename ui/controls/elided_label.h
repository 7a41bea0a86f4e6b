#pragma once

#include "ui/controls/controls.h"

#include <QLabel>

namespace tabscope::ui {

/// One line of plain text that ends in "…" when it does not fit, and then shows in full as a tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, TextStyle style = TextStyle::Body);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace tabscope::ui
