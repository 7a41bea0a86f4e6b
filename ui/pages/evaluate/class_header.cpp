#include "ui/pages/evaluate/class_header.h"

#include "ui/common/theme.h"

#include <QPainter>

namespace tabscope::ui {

ClassHeader::ClassHeader(Qt::Orientation orientation) : QHeaderView(orientation) {
    setSectionResizeMode(Stretch);
}

QSize ClassHeader::sizeHint() const {
    const int line = fontMetrics().height() + spacing::small;
    if (orientation() == Qt::Vertical) {
        return {nameLength(), line};
    }
    return {line, isTurned() ? nameLength() : line};
}

void ClassHeader::paintSection(QPainter* painter, const QRect& area, int section) const {
    painter->save();
    painter->fillRect(area, colours().surface);
    painter->setFont(font());
    painter->setPen(colours().muted);
    QRect box = area;
    Qt::Alignment alignment = Qt::AlignCenter;
    if (orientation() == Qt::Vertical) {
        box.adjust(0, 0, -spacing::small, 0);
        alignment = Qt::AlignRight | Qt::AlignVCenter;
    } else if (isTurned()) {
        painter->translate(area.bottomLeft());
        painter->rotate(-90);
        box = QRect(spacing::tiny, 0, area.height() - spacing::tiny, area.width());
        alignment = Qt::AlignLeft | Qt::AlignVCenter;
    }
    painter->drawText(box, static_cast<int>(alignment) | Qt::TextSingleLine,
                      fontMetrics().elidedText(name(section), Qt::ElideMiddle, box.width()));
    painter->restore();
}

void ClassHeader::resizeEvent(QResizeEvent* event) {
    QHeaderView::resizeEvent(event);
    if (orientation() == Qt::Horizontal && height() != sizeHint().height()) {
        // Queued, because the table ignores this signal while it lays out its headers.
        QMetaObject::invokeMethod(this, &QHeaderView::geometriesChanged, Qt::QueuedConnection);
    }
}

QString ClassHeader::name(int section) const {
    return model()->headerData(section, orientation()).toString();
}

int ClassHeader::nameLength() const {
    constexpr int longestShown = 180;
    int longest = 0;
    for (int section = 0; section < count(); ++section) {
        longest = std::max(longest, fontMetrics().horizontalAdvance(name(section)));
    }
    return std::min(longest, longestShown) + spacing::medium;
}

bool ClassHeader::isTurned() const {
    constexpr int roomyColumn = 120; // From this width on, a shortened name is easier to read than a turned one.
    const int columnWidth = std::max(minimumSectionSize(), width() / std::max(1, count()));
    return columnWidth < std::min(nameLength() - spacing::small, roomyColumn);
}

} // namespace tabscope::ui
