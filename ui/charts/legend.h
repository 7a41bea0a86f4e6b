#pragma once

#include "engine/plots/plot.h"

#include <QWidget>

namespace tabscope::ui {

/// The names of a plot's series, wrapped over as many lines as they need. Qt Charts' own legend cuts them short.
class Legend : public QWidget {
public:
    Legend();

    void setEntries(std::vector<plots::Series> entries);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<QRect> places(int width) const;

    std::vector<plots::Series> entries_;
    std::vector<int> widths_; ///< Measured once, since a layout asks for the height many times.
};

QColor plotColour(int colour);
QPen plotPen(const plots::Series& series);

} // namespace tabscope::ui
