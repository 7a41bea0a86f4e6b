#pragma once

#include <QLayout>
#include <QPushButton>

namespace tabscope::ui {

/// A large button with an icon, a title and a line or two of description.
class Tile : public QPushButton {
public:
    /// Without `wraps`, the description is cut to one line.
    Tile(const QString& iconName, const QString& title, const QString& description, bool wraps);

    QSize sizeHint() const override { return layout()->totalSizeHint(); }
    QSize minimumSizeHint() const override { return layout()->totalMinimumSize(); }
};

} // namespace tabscope::ui
