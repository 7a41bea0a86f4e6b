#include "ui/controls/tile.h"

#include "ui/common/icons.h"
#include "ui/controls/elided_label.h"
#include "ui/controls/icon_label.h"

#include <QBoxLayout>

namespace tabscope::ui {

Tile::Tile(const QString& iconName, const QString& title, const QString& description, bool wraps) {
    setLook(this, "tile");
    setAccessibleName(title);
    setAccessibleDescription(description);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* text = makeColumn(nullptr, spacing::tiny / 2);
    text->addWidget(new ElidedLabel(title, TextStyle::Strong));
    text->addWidget(wraps ? makeParagraph(description, TextStyle::Caption)
                          : new ElidedLabel(description, TextStyle::Caption));
    text->addStretch();
    QHBoxLayout* row = makeRow(this, spacing::medium);
    row->setContentsMargins(spacing::large, spacing::medium, spacing::large, spacing::medium);
    row->addWidget(new IconLabel(22, tabscope::ui::icon(iconName, &Colours::accent)), 0, Qt::AlignTop);
    row->addLayout(text, 1);
}

} // namespace tabscope::ui
