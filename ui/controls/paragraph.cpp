#include "ui/controls/paragraph.h"

namespace tabscope::ui {

int Paragraph::heightForWidth(int width) const {
    if (Content now{text(), font(), contentsMargins(), minimumSize()}; now != measured_) {
        measured_ = std::move(now);
        heights_.clear();
    }
    if (!heights_.contains(width)) {
        heights_.insert(width, QLabel::heightForWidth(width));
    }
    return heights_.value(width);
}

} // namespace tabscope::ui
