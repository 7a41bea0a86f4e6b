#pragma once

#include <QColor>
#include <QFont>

#include <array>

class QPainter;
class QRect;

namespace tabscope::ui {

/// The colours of a heatmap.
class ColourScale {
public:
    /// Unsigned values use viridis up to `top`, and black for exactly zero. Signed values run from blue to red.
    explicit ColourScale(float top = 1, bool isSigned = false);

    QRgb operator()(float value) const;
    /// An upright bar with its values at the right.
    void paintLegend(QPainter& painter, const QRect& area) const;

    static QColor raising() { return 0xd6453d; }
    static QColor lowering() { return 0x2f7fd1; }

private:
    static constexpr int shades = 256;

    float top_;
    bool signed_;
    QRgb zero_;
    std::array<QRgb, shades> above_{};
    std::array<QRgb, shades> below_{};
};

/// Black or white, whichever reads better on the colour.
QColor inkOn(QRgb colour);
/// The size of the labels in pictures.
QFont smallFont(QFont font);

} // namespace tabscope::ui
