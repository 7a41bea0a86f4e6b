#pragma once

#include <QIcon>
#include <QWidget>

namespace tabscope::ui {

/// An icon that stays sharp at any scale and follows the theme.
class IconLabel : public QWidget {
public:
    explicit IconLabel(int side, const QIcon& icon = {});

    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon icon_;
};

} // namespace tabscope::ui
